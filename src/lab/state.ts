import type { PlayerConfig } from '../formats/config/config.ts';
import type { Localized } from '../i18n/catalogue.ts';
import { hostsOf, type EngineTrace } from '../sim/recording/host-trace.ts';
import type { Summary } from '../sim/recording/summary.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import type { SpanSelection, TimelineMark, TrackFolds } from '../timeline/options.ts';
import type { TimeRange } from '../timeline/time-range.ts';
import type { FlowSelection } from '../timeline/track.ts';
import type { Trace } from '../trace/trace.ts';
import type { History } from './history.ts';

/** Where to look, in seconds. What is left out stays as it is. */
export interface LabPlace extends Partial<TimeRange> {
  playhead?: number;
  selection?: TimeRange;
  /** The selected packet. */
  packet?: FlowSelection;
  /** The lab's open panel, or the one view that an embed shows. */
  panel?: string;
  /** The inspected host, as an index into the trace's hosts. */
  host?: number;
  /** With more than two hosts, those that the timeline shows, by the same indices. */
  hosts?: readonly number[];
  /** The player whose screen the world view shows. */
  screen?: number;
  /** The tracks that the reader has folded (true) or unfolded, by their keys. */
  folds?: TrackFolds;
  /** Of playback, as a share of real time. */
  speed?: number;
  /** The name of the span that is a frame, in a trace from another program. */
  frame?: string;
}

/** What a link or a recording holds. */
export interface Stored {
  scenario: Scenario;
  place: LabPlace;
  pinned?: Scenario;
}

/** A trace with the scenario that made it. */
export interface Run {
  scenario: Scenario;
  trace: EngineTrace;
}

/** A trace that was read from a file. No scenario made it. */
export interface TraceFile {
  name: string;
  trace: Trace;
  /** Kept, to be read again after a reload. */
  file?: File;
  /** What the file holds and the trace does not. */
  warnings?: Localized[];
  /** Where to look first, if it was saved with one. */
  place?: LabPlace;
  /** It comes from a running game instead, and grows in place. */
  isLive?: boolean;
  scenario?: undefined;
}

/** Where the lab's trace comes from. */
export type TraceSource = Scenario | TraceFile;

export const isTraceFile = (source: TraceSource): source is TraceFile => 'trace' in source;

export const scenarioOf = ({ source }: LabState): Scenario | undefined =>
  isTraceFile(source) ? undefined : source;

/** The selected packet, unless it belongs to an earlier run. */
export const flowOf = ({ chosenFlow, run }: LabState): FlowSelection | null =>
  chosenFlow?.source === (run.scenario ?? run) ? chosenFlow.flow : null;

/** Files that a panel reads for itself: one capture or two to compare, or any number of configs. */
export interface Delivery {
  panel: 'config' | 'capture';
  files: [File, ...File[]];
}

export interface ReadFiles {
  /** In the order in which they are to be opened. */
  contents: (Stored | TraceFile | Delivery)[];
  /** Configs and a second capture aside, only the first file of each kind is read. */
  leftOut: File[];
}

export interface LabNotice {
  tone: 'info' | 'warning' | 'error';
  text: Localized;
  /** It only confirms something, and goes away by itself. */
  passing?: boolean;
  /** A way out, offered as a button. */
  fix?: { label: Localized; apply: () => void };
  /** The work that could not be run, for a reload to try again. */
  failed?: Partial<Work>;
}

/** Something that makes the trace itself, such as live play. */
export interface TraceDriver {
  /** The reader changed a setting. Nothing is re-run: the driver takes it up, or releases the lab. */
  onEdit: (scenario: Scenario) => void;
  /** The reader gave a console command. It runs at the end of the trace, wherever the playhead is. */
  onCommand: (command: string) => void;
  /** The lab is about to show something else. The driver must call `release` before it returns. */
  onInterrupt: () => void;
}

/** What the reader has made, as opposed to where they are looking. Each change of it can be undone. */
export interface Work {
  /** What was last asked for. Until its trace arrives, `run` is still that of the one before. */
  source: TraceSource;
  /** The scenario of the pinned run. */
  pin: Scenario | undefined;
  /** The trace file that others are compared with. */
  pinnedFile?: TraceFile;
  /** The player's config as it was last applied, whatever has been changed since. */
  config: (PlayerConfig & { text: string }) | undefined;
  /** While a trace file is open, the scenario that it took the place of, as that was left. */
  covered?: Pick<Stored, 'scenario' | 'place'>;
}

export function workOf({ source, pin, pinnedFile, config, covered }: Work): Work {
  return { source, pin, pinnedFile, config, covered };
}

/** The scenario that is being run in order to be pinned. */
export const pinningOf = ({ pin, pinned }: LabState): Scenario | undefined =>
  pinned ? undefined : pin;

/** The hosts that the timeline shows. Undefined, for all, unless there are more than two. */
export function shownHostsOf(trace: Trace, chosen: readonly number[]): number[] | undefined {
  const count = hostsOf(trace).length;
  const present = chosen.filter((index) => index < count);
  return count <= 2 ? undefined : present.length > 0 ? present : [0, 1];
}

export interface LabState extends Work {
  /** What is on screen. */
  run: Run | TraceFile;
  /** Changes whenever `run.trace` has grown in place. */
  revision: number;
  /** Of the first host, if the trace has one. */
  summary: Summary | null;
  /** The newest complete trace, which comes back if the next run fails. */
  lastGood: Pick<LabState, 'run' | 'summary'>;
  /** The newest run's frames so far, added up as they come so that no step has to read them all. */
  tally: Summary | null;
  /** The share of the newest run that has been computed. */
  progress: number;
  history: History;
  /** Whether the browser has entries of the lab on either side. After a reload, only it has them. */
  browserReach: { past: boolean; future: boolean };
  /** The run of `pin`, once it has been computed. */
  pinned: Run | null;
  view: TimeRange;
  /** A view that the run on screen has yet to reach. Until it does, all of the run is shown. */
  awaitedView: TimeRange | null;
  selection: TimeRange | null;
  /** The timeline's marks, by whoever set them. */
  marks: Readonly<Record<string, readonly TimelineMark[]>>;
  panel: string;
  /** An index into the trace's hosts. */
  watchedHost: number;
  /** Empty until the reader chooses. */
  shownHosts: readonly number[];
  screen: number;
  folds: TrackFolds;
  /** Undefined until the reader chooses one. */
  speed: number | undefined;
  /** Undefined while it is guessed. */
  frameSpan: string | undefined;
  /** The selected span, and where the trace that it was chosen in came from. */
  chosen: { source: TraceSource; span: SpanSelection } | null;
  /** Likewise for the selected packet. */
  chosenFlow: { source: TraceSource; flow: FlowSelection } | null;
  notice: LabNotice | null;
  driver: TraceDriver | null;
  /** A file that waits for its panel. */
  delivery: Delivery | null;
}
