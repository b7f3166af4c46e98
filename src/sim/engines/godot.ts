import { clamp } from '../../base/clamp.ts';
import { StepHistory } from './godot-step-history.ts';
import type { LoopModel } from './loop-run.ts';

const DEFAULT_TICKS_PER_SECOND = 60;
const MAX_STEPS = 8;
const MIN_DELTA = 1e-6;

export const GODOT_STEP = 1 / DEFAULT_TICKS_PER_SECOND;

interface GodotOptions {
  /** `physics_ticks_per_second`. */
  ticksPerSecond?: number;
  /** `physics_jitter_fix`: how far, in steps, game time may drift to keep the steps per frame steady. */
  jitterFix?: number;
  /** `max_fps`; 0 is no limit. */
  maxFps?: number;
}

/** Godot: an accumulator that adjusts the frame time slightly, to keep the steps per frame steady. */
export function godot({
  ticksPerSecond = DEFAULT_TICKS_PER_SECOND,
  jitterFix = 0.5,
  maxFps = 0,
}: GodotOptions = {}): LoopModel {
  const step = 1 / ticksPerSecond;
  const period = maxFps > 0 ? 1 / maxFps : 0;
  const history = new StepHistory();
  let owed = 0;
  let deficit = 0;
  let deadline = 0;

  function chooseSteps(): number {
    const { low, high, inconsistent } = history.expectedSteps();
    let steps = Math.floor(owed * ticksPerSecond);
    let relearn = inconsistent;
    if (steps < low) {
      const most = Math.floor(owed * ticksPerSecond + jitterFix);
      steps = Math.min(most, low);
      relearn ||= most < low;
    } else if (steps > high) {
      const fewest = Math.floor(owed * ticksPerSecond - jitterFix);
      steps = Math.max(fewest, high);
      relearn ||= fewest > high;
    }
    steps = Math.max(steps, 0);
    history.record(steps, relearn);
    return steps;
  }

  /** The frame time that the game is given. `base` is the one that would leave nothing owed. */
  function smoothDelta(frameTime: number, delta: number, base: number): number {
    const usual = history.usualStepsPerFrame();
    let smoothed = usual ? clamp(delta, usual.low * step, usual.high * step) : delta;
    smoothed = clamp(smoothed, delta - jitterFix * step, delta + jitterFix * step);
    smoothed = clamp(smoothed, base, base + step);
    return Math.max(smoothed, frameTime / 8, MIN_DELTA);
  }

  return {
    earliestStart: () => deadline + period,
    frame(frameTime, now) {
      // Each deadline is counted from the last, which makes up for oversleep by at most one frame.
      deadline = Math.max(deadline + period, now - period);

      const delta = frameTime + deficit;
      owed += delta;
      let due = chooseSteps();
      owed -= due * step;

      const base = delta - owed;
      const smoothed = smoothDelta(frameTime, delta, base);
      owed = smoothed - base;
      if (owed > step) {
        const extra = Math.floor(owed * ticksPerSecond);
        owed -= extra * step;
        due += extra;
      }
      deficit = delta - smoothed;

      const steps = Math.min(due, MAX_STEPS);
      return { steps, simulated: steps * step, interpolated: owed, lost: (due - steps) * step };
    },
  };
}
