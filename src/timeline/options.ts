import type { SpanKey } from '../engine/events/spans.ts';
import type { Stage } from '../base/stages.ts';
import type { Thread } from '../engine/ports.ts';
import type { TracedSpan } from '../trace/thread.ts';
import type { EngineTrace } from '../sim/recording/host-trace.ts';
import type { TimeRange } from './time-range.ts';

/** In the order of cause and effect: frames fill the remainder, and ticks come out of it. */
export const TRACK_IDS = [
  'state',
  'events',
  'frames',
  'remainder',
  'ticks',
  'interpolation',
  'packets',
  'main',
  'worker',
] as const;
export type TrackId = (typeof TRACK_IDS)[number];

/** A caller's note: a labelled flag, or a band if it has an end. */
export interface TimelineMark {
  time: number;
  end?: number;
  label: string;
  tone?: 'accent' | 'danger';
}

/** What stays bright while the rest is dimmed. */
export interface Highlight {
  track?: TrackId;
  stage?: Stage;
  span?: SpanKey;
}

export interface SpanSelection extends TracedSpan {
  host: number;
  thread: Thread;
  /** The span belongs to the pinned run. */
  pinned?: boolean;
}

/** What a timeline shows, whichever way it is painted. */
export interface TimelineContent {
  trace: EngineTrace;
  view: TimeRange;
  /** By default, every track that has something to show. */
  tracks?: readonly TrackId[];
  /** Indices into `trace.hosts`; all by default. */
  hosts?: readonly number[];
  /** A second run on the same axis. */
  pinned?: { trace: EngineTrace; label: string; ownLabel?: string } | null;
  highlight?: Highlight | null;
  marks?: readonly TimelineMark[];
  /** The first and the last row of the call stacks. */
  depths?: readonly [first: number, last: number];
}
