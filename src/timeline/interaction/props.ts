import type { Ref } from 'react';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import type { Playback } from '../playback/use-playback.ts';
import type { SpanSelection, TimelineContent, TrackId } from '../options.ts';
import type { TimeRange } from '../time-range.ts';

/** The view as a picture, in the colours of the theme. */
export interface TimelineHandle {
  toSvg: () => string;
  toPng: () => Promise<Blob>;
}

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
  /** Collapsed unless the reader opens them. */
  folded?: readonly TrackId[];
  minimap?: boolean;
  /** What the minimap shows in place of `trace`, such as the last run while a new one is partial. */
  overview?: EngineTrace;
  ref?: Ref<TimelineHandle>;
}
