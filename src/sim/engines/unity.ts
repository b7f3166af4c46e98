import type { LoopModel } from './loop-run.ts';
import { accumulator } from './textbook.ts';

/** `Time.fixedDeltaTime`. */
export const UNITY_STEP = 0.02;
const MAXIMUM_DELTA_TIME = 0.3333333;

// #region unity
/** Unity at time scale 1: the textbook accumulator behind a cap on the frame time. */
export function unity(): LoopModel {
  const fixedUpdates = accumulator(UNITY_STEP);
  return {
    frame(frameTime, now) {
      const delta = Math.min(frameTime, MAXIMUM_DELTA_TIME);
      const result = fixedUpdates.frame(delta, now);
      result.lost = frameTime - delta;
      return result;
    },
  };
}
// #endregion
