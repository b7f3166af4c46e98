import type { Ref } from 'react';
import type { PlacedSpan } from '../trace/span-search.ts';
import type { Trace } from '../trace/trace.ts';
import type { Playhead } from '../ui/motion/playhead.ts';
import type { Playback } from './playback/playback.ts';
import type { TimeRange } from './time-range.ts';
import type { FlowSelection, TrackKind, TrackSource } from './track.ts';

/** A caller's note: a labelled flag, or a band if it has an end. */
export interface TimelineMark {
  time: number;
  end?: number;
  label: string;
  tone?: 'accent' | 'danger';
}

export interface SpanSelection extends PlacedSpan {
  /** The span belongs to the pinned run. */
  pinned?: boolean;
}

/** What a timeline shows, whichever way it is painted. */
export interface TimelineContent extends Pick<TrackSource, 'depths'> {
  trace: Trace;
  view: TimeRange;
  /** The kinds of track to choose from, from top to bottom. */
  kinds: readonly TrackKind[];
  /** The ids of the tracks to show, in order. By default, every one that has something to show. */
  tracks?: readonly string[];
  /** The indices of the processes to show. By default, all. */
  processes?: readonly number[];
  /** A second run on the same axis. */
  pinned?: { trace: Trace; label: string; ownLabel: string } | null;
  marks?: readonly TimelineMark[];
}

export interface TimelineHandle {
  /**
   * Paints another run now, ahead of the render that brings it as `trace`. False, with nothing
   * painted, if its tracks lie elsewhere than their headings.
   */
  paint: (trace: Trace) => boolean;
  /** The view as a picture, in the colours of the theme. */
  toSvg: () => string;
  toPng: () => Promise<Blob>;
}

/** Whether the reader has folded (true) or unfolded each track, by its `trackKey`. */
export type TrackFolds = Readonly<Record<string, boolean>>;

export interface TimelineProps extends TimelineContent {
  onViewChange: (view: TimeRange) => void;
  playhead: Playhead;
  /** Lets Space play, and makes the view glide along while it does. */
  playback?: Playback;
  /** Without its callback, the timeline keeps a selection of its own. So too for the span. */
  selection?: TimeRange | null;
  onSelectionChange?: (selection: TimeRange | null) => void;
  selectedSpan?: SpanSelection | null;
  onSelectedSpanChange?: (span: SpanSelection | null) => void;
  /** Without its callback, a click on a flow selects nothing. */
  selectedFlow?: FlowSelection | null;
  onSelectedFlowChange?: (flow: FlowSelection | null) => void;
  /** The ids of tracks that are collapsed unless the reader opens them. */
  folded?: readonly string[];
  /** Without them, the timeline keeps the reader's folds itself. */
  folds?: TrackFolds;
  onFoldsChange?: (folds: TrackFolds) => void;
  /** What the minimap shows in place of `trace`, such as the last run while a new one is partial. */
  overview?: Trace;
  ref?: Ref<TimelineHandle>;
}
