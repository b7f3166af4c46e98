import { waitFor } from 'xstate';
import { localize } from '../../../i18n/catalogue.ts';
import { quote } from '../../../i18n/format.ts';
import type { Lab } from '../../../lab/lab.ts';
import { placeFor } from '../../../lab/opening.ts';
import type { ReadFiles, Stored, TraceFile } from '../../../lab/state.ts';
import { pageMessages } from '../messages.ts';
import { readFiles } from './read-files.ts';

/** Shows what a file held. If it has no pinned run, one that is pinned stays to compare with. */
export function restore(lab: Lab, stored: Stored | TraceFile): void {
  if (!stored.scenario) {
    lab.openTrace(stored);
    const [first, ...others] = stored.warnings ?? [];
    if (!first) return;
    const text = localize(
      pageMessages,
      (m, locale) => first[locale] + m.moreWarnings(others.length),
    );
    return lab.notify({ tone: 'warning', text, passing: true });
  }
  const { scenario, place, pinned = lab.pinnedScenario } = stored;
  lab.change({ source: scenario, pin: pinned }, { host: 0, ...placeFor(scenario, place) });
}

export function openFiles(lab: Lab, files: File[]): void {
  lab.actor.send({ type: 'reading.start', read: (signal) => readFiles(files, signal) });
}

/** Answers the machine's `files.read`. */
export async function showFiles(lab: Lab, { contents, leftOut }: ReadFiles): Promise<void> {
  // The machine emits in the middle of a step, and would hold back what is sent to it until its end.
  await Promise.resolve();
  for (const content of contents) {
    if ('panel' in content) {
      // A config changes a scenario, so it goes to the one that a trace file took the place of.
      if (content.panel === 'config') lab.closeTrace();
      lab.actor.send({ type: 'delivery.offer', delivery: content });
      await waitFor(lab.actor, ({ context }) => context.delivery === null);
    } else restore(lab, content);
  }
  const [first] = leftOut;
  if (!first || lab.state.notice) return;
  lab.notify({
    tone: 'warning',
    text: localize(pageMessages, (m) => m.leftOut(quote(first.name), leftOut.length - 1)),
  });
}
