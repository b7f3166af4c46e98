import type { Place } from '../loop/landmarks.ts';
import { viewOf } from './view-of.ts';
import { clampView, extentOf } from '../../timeline/time-range.ts';
import type { Lab } from '../../lab/lab.ts';

export function goTo(lab: Lab, place: Place): void {
  const { view, run, pinned } = lab.state;
  const extent = extentOf(run.trace, run.scenario && pinned?.trace);
  lab.show({ ...clampView(viewOf(place, view), extent), playhead: place.time });
}
