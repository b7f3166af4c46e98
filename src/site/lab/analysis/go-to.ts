import type { Place } from '../../../trace/search/landmarks.ts';
import { viewOf } from '../../../views/finder/view-of.ts';
import { clampView, extentOf } from '../../../views/timeline/time-range.ts';
import type { Lab } from '../session/lab.ts';

export function goTo(lab: Lab, place: Place): void {
  const { view, run, pinned } = lab.state;
  const extent = extentOf(run.trace, pinned?.trace);
  lab.show({ ...clampView(viewOf(place, view), extent), playhead: place.time });
}
