import type { Stage } from '../base/stages.ts';
import type { Locale } from '../i18n/catalogue.ts';
import type { KeyEntry } from './key.ts';
import type { Plot } from './plot.ts';
import type { Band, Shape } from './shapes.ts';
import type { TimeRange } from './time-range.ts';
import type { ProcessTrace } from '../trace/process.ts';
import type { PlacedSpan } from '../trace/span-search.ts';
import type { Trace } from '../trace/trace.ts';

/** What a kind of track is given: one process, and how it is to be shown. */
export interface TrackSource {
  trace: Trace;
  process: ProcessTrace;
  processIndex: number;
  /** The same process of the run that it is compared with. The two share their vertical scales. */
  compared?: ProcessTrace;
  locale: Locale;
  /** The first and the last row of the call stacks. */
  depths?: readonly [first: number, last: number];
}

/** Makes a process's tracks of one kind: none, if the process lacks what they need. */
export type TrackKind = (source: TrackSource) => Track[];

/** One row of the timeline, which owns its shapes, its hit test and its explanation. */
export interface Track {
  /** Unique in its process. */
  id: string;
  title: string;
  /** Depends on neither the width nor the view, so nothing jumps while zooming. */
  height: number;
  /** It has nothing to show, and is left out unless it is asked for by its id. */
  isEmpty?: boolean;
  /** Nothing changes in it. It takes no room on a screen, but a picture that stands alone keeps it. */
  isIdle?: boolean;
  /**
   * Where it goes when several processes are shown: `first` among its process's tracks, once
   * `between` the first process and the second, or `last`, after all processes.
   */
  place?: 'first' | 'between' | 'last';
  draw: (plot: Plot) => Drawing;
  /** What lies at a point. `y` is from the top of the track's body. */
  hit: (plot: Plot, x: number, y: number) => TrackHit | null;
  /** Where a span is drawn, if it is drawn in this track. */
  findSpan?: (span: PlacedSpan) => TrackHit | null;
  /** Likewise for something that was sent. */
  findFlow?: (flow: FlowSelection) => TrackHit | null;
  /** A small picture of the whole run. The minimap shows that of the first track to have one. */
  overview?: (plot: Plot, height: number) => Shape[];
}

export interface Drawing {
  /** From the top of the track's body. */
  shapes: Shape[];
  /** Says how to read the track as it is drawn at this zoom. */
  caption: string;
  key?: KeyEntry[];
}

/** A row of one of a process's flows. Its time tells whether another run has the same one. */
export interface FlowSelection {
  process: number;
  name: string;
  row: number;
  time: number;
}

export interface TrackHit extends TimeRange {
  /** The part of the track's height that it takes; by default, all. */
  band?: Band;
  /** Set if it is a span, which a click selects. */
  span?: PlacedSpan;
  /** Set if it is something that was sent, which a click selects too. */
  flow?: FlowSelection;
  explanation: Explanation;
}

/** What a tooltip says. */
export interface Explanation {
  title: string;
  /** The title is a name in a program. */
  code?: boolean;
  stage?: Stage;
  value?: string;
  text?: string;
  note?: string;
  /** A page of the book. */
  page?: string;
}
