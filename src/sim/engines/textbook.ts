import type { LoopModel } from './loop-run.ts';

/** CS:GO's default tick, so that these loops differ from it in their rules alone. */
export const TEXTBOOK_STEP = 1 / 64;

// #region variable-step
/** One step a frame, as long as the frame was. */
export function variableStep(): LoopModel {
  return {
    frame: (frameTime) => ({ steps: 1, simulated: frameTime, interpolated: 0, lost: 0 }),
  };
}
// #endregion

// #region semi-fixed-step
/** Whole steps while they fit, then a shorter one for the rest of the frame. */
export function semiFixedStep(step: number = TEXTBOOK_STEP): LoopModel {
  return {
    frame(frameTime) {
      const steps = Math.ceil(frameTime / step);
      return { steps, simulated: frameTime, interpolated: 0, lost: 0 };
    },
  };
}
// #endregion

// #region accumulator
/** Whole steps only; the rest waits for the next frame. Nothing limits what a frame can owe. */
export function accumulator(step: number = TEXTBOOK_STEP): LoopModel {
  let owed = 0;
  return {
    frame(frameTime) {
      owed += frameTime;
      const steps = Math.floor(owed / step);
      owed = Math.max(0, owed - steps * step);
      return { steps, simulated: steps * step, interpolated: owed, lost: 0 };
    },
  };
}
// #endregion
