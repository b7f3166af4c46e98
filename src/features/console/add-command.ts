import { waitFor } from 'xstate';
import { localize, type Locale } from '../../i18n/catalogue.ts';
import { formatFixed, quote } from '../../i18n/format.ts';
import type { ScenarioInput } from '../../sim/scenario/schema.ts';
import type { Lab } from '../../lab/lab.ts';
import type { LabNotice, Run } from '../../lab/state.ts';
import { mapChangedLevel } from '../host-state/map-request.ts';
import { commandMessages } from './messages.ts';
import { hostIndexFor, outcomeOf, remedyFor } from './outcome.ts';

type Wording = (messages: (typeof commandMessages)['en'], locale: Locale) => string;

/** The playhead to a tenth of a millisecond, which reads well in a script. */
export function scriptTime(lab: Lab): number {
  return Math.max(0, Math.floor(lab.playhead.get() * 1e4 + 1e-6) / 1e4);
}

/** Adds a command at the playhead, and says what the engine made of it. */
export async function addCommand(lab: Lab, command: string): Promise<void> {
  const { scenario } = lab;
  const { run, driver } = lab.state;
  const time = scriptTime(lab);
  if (!scenario || !run.scenario) return;
  if (!driver) return runWith(lab, { scenario, trace: run.trace }, {}, command, time);
  driver.onCommand(command);
  const hostIndex = hostIndexFor(command);
  if (scenario.remoteServer && hostIndex !== undefined) lab.show({ host: hostIndex });
}

async function runWith(
  lab: Lab,
  before: Run,
  changes: ScenarioInput,
  command: string,
  time: number,
): Promise<void> {
  const script = [...before.scenario.script, { time, command }];
  // Showing the result may move the view. Passing an empty place makes Undo return to this one.
  if (!lab.open({ ...before.scenario, ...changes, script }, {})) return;
  const asked = lab.scenario;
  await waitFor(lab.actor, (snapshot) => !snapshot.matches({ trace: 'computing' }));
  const { run, view } = lab.state;
  if (!run.scenario || run.scenario !== asked || !run.trace.complete) return;

  const outcome = outcomeOf(run.trace, before.trace, time);
  const [quoted, at] = [quote(command), formatFixed(time, 3)];
  const undo = { label: localize(commandMessages, (m) => m.undo), apply: () => lab.travel('past') };
  const hostIndex = run.scenario.remoteServer && outcome.hostIndex;
  if (hostIndex !== undefined) lab.show({ host: hostIndex });
  const withHost: (pick: Wording) => Wording = (pick) => (m, locale) =>
    hostIndex === undefined ? pick(m, locale) : m.onHost(hostIndex > 0, pick(m, locale));
  const say = (tone: LabNotice['tone'], pick: Wording, fix = undo): void =>
    lab.notify({
      tone,
      text: localize(commandMessages, withHost(pick)),
      fix,
      passing: tone === 'info',
    });

  if (outcome.kind === 'added') return say('info', (m) => m.added(quoted, at));
  if (outcome.kind === 'tooLate') return say('warning', (m) => m.tooLate(quoted));
  if (outcome.kind === 'carriedOut') {
    const { from = 0, to = 0, playhead } = outcome.place;
    lab.show(from >= view.from && to <= view.to ? { playhead } : outcome.place);
    const states = outcome.states.join(' → ');
    if (!mapChangedLevel(run.trace, { time, command }))
      return say('info', (m) => m.carriedOut(quoted, at, states));
    return say('info', (m) => `${m.carriedOut(quoted, at, states)} ${m.mapChangesLevel}`);
  }
  const remedy = remedyFor(run.scenario, command);
  const fix = remedy && {
    label: localize(commandMessages, (m) => m.fixes[remedy.name]),
    apply: () => void runWith(lab, before, remedy.changes, remedy.command, time),
  };
  say('warning', (m, locale) => m.refused(quoted, outcome.reason[locale]), fix ?? undo);
}
