import {
  clampView,
  extentOf,
  lengthOf,
  MIN_VIEW_SECONDS,
  type TimeRange,
} from '../../timeline/time-range.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Place } from '../loop/landmarks.ts';

export function goTo(lab: Lab, place: Place): void {
  const { view, run, pinned, pinnedFile } = lab.state;
  const extent = extentOf(run.trace, (run.scenario ? pinned : pinnedFile)?.trace);
  lab.show({ ...clampView(viewOf(place, view), extent), playhead: place.time });
}

/** A place that takes less of the view than this cannot be seen; it is then given `GIVEN_SHARE`. */
const MIN_SHARE = 1 / 100;
const GIVEN_SHARE = 1 / 12;
const MAX_SHARE = 0.7;

/** A view that shows the place, changed as little as will do. */
export function viewOf({ start, end }: Place, view: TimeRange): TimeRange {
  const size = end - start;
  const isTiny = size >= MIN_VIEW_SECONDS && size < lengthOf(view) * MIN_SHARE;
  if (!isTiny && start >= view.from && end <= view.to) return view;
  const length = isTiny ? size / GIVEN_SHARE : Math.max(lengthOf(view), size / MAX_SHARE);
  const from = (start + end - length) / 2;
  return { from, to: from + length };
}
