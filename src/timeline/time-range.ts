import type { Trace } from '../trace/trace.ts';

/** A stretch of a run, in seconds. */
export interface TimeRange {
  from: number;
  to: number;
}

/** The cheapest stage costs about a microsecond, and fills the view at this zoom. */
export const MIN_VIEW_SECONDS = 1e-6;
/** An axis needs a length even while its trace has none. */
const EMPTY_EXTENT_SECONDS = 0.1;

export function lengthOf({ from, to }: TimeRange): number {
  return to - from;
}

/** All that the traces hold or are planned to, so the axis stands still while they are computed. */
export function extentOf(trace: Trace, pinned?: Trace | null): TimeRange {
  const traces = pinned ? [trace, pinned] : [trace];
  const from = Math.min(...traces.map((each) => each.startTime));
  const to = Math.max(...traces.flatMap((each) => [each.endTime, each.plannedEndTime]));
  return { from, to: to > from ? to : from + EMPTY_EXTENT_SECONDS };
}

/** Slides a view inside the extent, and shrinks it only if it cannot fit. */
export function clampView(view: TimeRange, extent: TimeRange): TimeRange {
  const length = lengthOf(view);
  if (!(length < lengthOf(extent))) return extent;
  if (length >= MIN_VIEW_SECONDS && view.from >= extent.from && view.to <= extent.to) {
    return view;
  }
  const kept = Math.max(length, MIN_VIEW_SECONDS);
  const from = Math.max(extent.from, Math.min(view.from, extent.to - kept));
  return { from, to: from + kept };
}

/** A factor above 1 zooms in. The moment `anchor` stays where it is on the screen. */
export function zoomView(view: TimeRange, factor: number, anchor: number): TimeRange {
  const scale = Math.max(1 / factor, MIN_VIEW_SECONDS / lengthOf(view));
  return { from: anchor + (view.from - anchor) * scale, to: anchor + (view.to - anchor) * scale };
}

export function panView(view: TimeRange, seconds: number): TimeRange {
  return { from: view.from + seconds, to: view.to + seconds };
}

/** The same view if it shows `time`, else one of the same length centred on it. */
export function revealTime(view: TimeRange, time: number): TimeRange {
  if (time >= view.from && time <= view.to) return view;
  return panView(view, time - (view.from + view.to) / 2);
}

/** A view of `range` with a tenth of its length to spare on each side. */
export function viewAround(range: TimeRange): TimeRange {
  const margin = Math.max(lengthOf(range), MIN_VIEW_SECONDS) / 10;
  return { from: range.from - margin, to: range.to + margin };
}

export function rangeBetween(one: number, other: number): TimeRange {
  return { from: Math.min(one, other), to: Math.max(one, other) };
}

/** While playing, the playhead walks to this share of the view, and then the picture scrolls. */
const FOLLOW_SHARE = 0.75;

export function followTime(view: TimeRange, time: number): TimeRange {
  if (time < view.from)
    return panView(view, time - view.from - (1 - FOLLOW_SHARE) * lengthOf(view));
  const ahead = time - view.from - FOLLOW_SHARE * lengthOf(view);
  return ahead > 0 ? panView(view, ahead) : view;
}
