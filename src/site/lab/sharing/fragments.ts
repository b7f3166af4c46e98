import type { Departure } from '../../../lab/history.ts';
import { isTraceFile, type LabPlace, type Work } from '../../../lab/state.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { sharingError } from '../messages.ts';
import { KeptSources } from './kept-sources.ts';
import { KEPT_PREFIX, linkFragment, packScenario, placeFields } from './link.ts';
import { readLink, readLinkPlace } from './read-link.ts';

/** With a key, it begins the fragment while a trace file is open. */
const FILE_PREFIX = '#file=';

export interface Addressed extends Pick<Work, 'source' | 'pin'> {
  place: LabPlace;
}

/** Turns the lab's state into the fragment of its own address, and back. Unlike a link, that may hold keys. */
export class Fragments {
  private readonly kept = new KeptSources();
  private readonly packed = new WeakMap<Scenario, string | null>();

  write({ work: { source, pin }, place }: Departure): string {
    if (!isTraceFile(source)) return linkFragment(this.pack(source), place, pin && this.pack(pin));
    return `${FILE_PREFIX}${this.kept.keep(source)}&${placeFields(place).toString()}`;
  }

  /** Call it after `write`, when the page is about to go. */
  carryOver({ work }: Departure): void {
    this.kept.carryOver(work.source);
  }

  async read(fragment: string, signal: AbortSignal): Promise<Addressed> {
    if (!fragment.startsWith(FILE_PREFIX)) {
      const { scenario, pinned, place } = await readLink(fragment, (key) =>
        this.kept.findScenario(key),
      );
      return { source: scenario, pin: pinned, place };
    }
    const fields = new URLSearchParams(fragment.slice(1));
    const source = await this.kept.findTrace(fields.get('file')!, signal);
    if (!source) throw sharingError((m) => m.fileNotKept);
    return { source, pin: undefined, place: readLinkPlace(fields) };
  }

  private pack(scenario: Scenario): string {
    if (!this.packed.has(scenario)) this.packed.set(scenario, packScenario(scenario));
    return this.packed.get(scenario) ?? KEPT_PREFIX + this.kept.keep(scenario);
  }
}
