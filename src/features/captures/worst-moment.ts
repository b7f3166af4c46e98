import { maxIndex, sum } from 'd3';
import type { LabPlace } from '../../lab/state.ts';

const FRAMES_EACH_SIDE = 6;

/** A view around the longest frame time, with the playhead in the frame that has to make it up. */
export function worstMoment(frameTimes: number[]): LabPlace {
  const worst = maxIndex(frameTimes);
  /** A frame starts when its own frame time has passed. */
  const startOf = (frame: number): number => sum(frameTimes.slice(0, Math.max(0, frame + 1)));
  return {
    from: startOf(worst - FRAMES_EACH_SIDE - 1),
    to: startOf(worst + FRAMES_EACH_SIDE),
    playhead: startOf(worst) + (frameTimes[worst + 1] ?? 0) / 2,
  };
}
