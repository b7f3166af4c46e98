import type { PlayerConfig } from '../formats/config/config.ts';
import type { Localized } from '../i18n/catalogue.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import type { EngineTrace } from '../sim/recording/host-trace.ts';
import type { TimelineMark } from '../timeline/options.ts';
import type { TimeRange } from '../timeline/time-range.ts';

/** Where to look, in seconds. What is left out stays as it is. */
export interface Place extends Partial<TimeRange> {
  playhead?: number;
  selection?: TimeRange;
  /** The lab's open panel, or the one view that an embed shows. */
  panel?: string;
}

/** What a link or a recording holds. */
export interface Stored {
  scenario: Scenario;
  place: Place;
  pinned?: Scenario;
}

/** A trace with the scenario that made it. */
export interface Run {
  scenario: Scenario;
  trace: EngineTrace;
}

export interface LabNotice {
  tone: 'info' | 'warning' | 'error';
  text: Localized;
  /** It only confirms something, and goes away by itself. */
  passing?: boolean;
  /** A way out, offered as a button. */
  fix?: { label: Localized; apply: () => void };
}

/** Something that makes the trace itself, such as live play. */
export interface TraceDriver {
  /** The reader changed a setting. Nothing is re-run: the driver takes it up, or releases the lab. */
  onEdit: (scenario: Scenario) => void;
  /** The reader gave a console command, which belongs to the present and not to the playhead. */
  onCommand: (command: string) => void;
  /** The lab is about to show something else. The driver must call `release` before it returns. */
  onInterrupt: () => void;
}

/** What panels may read, through `useLabState`. */
export interface LabState {
  /** The newest valid scenario. The run on screen may still be that of the one before. */
  scenario: Scenario;
  run: Run;
  /** Changes whenever `run.trace` has grown in place. */
  revision: number;
  pinned: (Run & { label: Localized }) | null;
  /** A scenario that is being run in order to be pinned. */
  pinning: Scenario | null;
  view: TimeRange;
  selection: TimeRange | null;
  /** The timeline's marks, by whoever set them. */
  marks: Readonly<Record<string, readonly TimelineMark[]>>;
  panel: string;
  /** An index into the trace's hosts. */
  watchedHost: number;
  notice: LabNotice | null;
  driver: TraceDriver | null;
  /** The player's config as it was last applied, whatever has been changed since. */
  config: PlayerConfig | undefined;
  /** A file that waits for its panel. */
  delivery: { panel: string; file: File } | null;
}
