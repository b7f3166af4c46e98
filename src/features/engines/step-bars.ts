import { clamp } from '../../base/clamp.ts';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import { frameAt, type WallWindow } from './lane.ts';

/** The finest detail drawn: frames narrower than one column share a bar. */
export const COLUMNS = 400;

export interface StepBar {
  /** Edges as shares of the window, 0 to 1. */
  left: number;
  right: number;
  /** The most and the fewest steps among the bar's frames, so that neither is lost at any zoom. */
  most: number;
  fewest: number;
  frames: number;
}

/** The frames of a window as bars, at most two a column. A frame lasts until the next one starts. */
export function stepBars(run: LoopRun, { start, end }: WallWindow): StepBar[] {
  const share = (time: number) => clamp((time - start) / (end - start), 0, 1);
  const bars: StepBar[] = [];
  let bar: StepBar | undefined;
  for (let frame = Math.max(0, frameAt(run, start)); (run.time[frame] ?? end) < end; frame++) {
    const steps = run.steps[frame]!;
    const left = share(run.time[frame]!);
    const right = share(run.time[frame + 1] ?? end);
    const narrow = right - left < 1 / COLUMNS;
    if (bar && narrow && bar.right - bar.left < 1 / COLUMNS) {
      bar.right = right;
      bar.most = Math.max(bar.most, steps);
      bar.fewest = Math.min(bar.fewest, steps);
      bar.frames++;
    } else {
      bar = { left, right, most: steps, fewest: steps, frames: 1 };
      bars.push(bar);
    }
  }
  return bars;
}
