import type { Departure } from '../../../lab/history.ts';
import { isTraceFile, type LabPlace, type Stored, type Work } from '../../../lab/state.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { sharingError } from '../messages.ts';
import { KeptSources } from './kept-sources.ts';
import { KEPT_PREFIX, linkFragment, packScenario, placeFields } from './link.ts';
import { readLink, readLinkPlace } from './read-link.ts';

/** With a key, it begins the fragment while a trace file is open. */
const FILE_PREFIX = '#file=';

export interface Addressed extends Pick<Work, 'source' | 'pin' | 'pinnedFile' | 'covered'> {
  place: LabPlace;
  /** Says that a trace file is gone. `source` is then the scenario that was behind it. */
  missing?: Error;
}

/** Turns the lab's state into the fragment of its own address, and back. Unlike a link, that may hold keys. */
export class Fragments {
  private readonly kept = new KeptSources();
  private readonly packed = new WeakMap<Scenario, string | null>();

  write({ work: { source, pin, pinnedFile, covered }, place }: Departure): string {
    if (!isTraceFile(source)) return this.writeLink({ scenario: source, place, pinned: pin });
    const fields = placeFields(place);
    if (pinnedFile) fields.set('pinFile', this.kept.keep(pinnedFile));
    if (covered) fields.set('back', this.writeLink({ ...covered, pinned: pin }));
    return `${FILE_PREFIX}${this.kept.keep(source)}&${fields.toString()}`;
  }

  /** Call it after `write`, when the page is about to go. */
  carryOver({ work }: Departure): void {
    this.kept.carryOver(work.source);
  }

  async read(fragment: string, signal: AbortSignal): Promise<Addressed> {
    if (!fragment.startsWith(FILE_PREFIX)) {
      const { scenario, pinned, place } = await this.readLink(fragment);
      return { source: scenario, pin: pinned, place };
    }
    const fields = new URLSearchParams(fragment.slice(1));
    const source = await this.kept.findTrace(fields.get('file')!, signal);
    // The trace opens even if the scenario behind it is lost. Closing the trace then says so.
    const covered = await this.readLink(fields.get('back') ?? '').catch(() => undefined);
    const pin = covered?.pinned;
    const pinnedFile = await this.kept.findTrace(fields.get('pinFile') ?? '', signal);
    if (source) return { source, pin, pinnedFile, covered, place: readLinkPlace(fields) };
    const missing = sharingError((m) => m.fileNotKept);
    if (!covered) throw missing;
    return { source: covered.scenario, pin, place: covered.place, missing };
  }

  private writeLink({ scenario, place, pinned }: Stored): string {
    return linkFragment(this.pack(scenario), place, pinned && this.pack(pinned));
  }

  private readLink(fragment: string): Promise<Stored> {
    return readLink(fragment, (key) => this.kept.findScenario(key));
  }

  private pack(scenario: Scenario): string {
    if (!this.packed.has(scenario)) this.packed.set(scenario, packScenario(scenario));
    return this.packed.get(scenario) ?? KEPT_PREFIX + this.kept.keep(scenario);
  }
}
