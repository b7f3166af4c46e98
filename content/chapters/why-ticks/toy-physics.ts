import type { LoopRun } from '../../../src/sim/engines/loop-run.ts';
import { TEXTBOOK_STEP } from '../../../src/sim/engines/textbook.ts';

/** In units/s and units/s². An exact jump would rise 57 units. */
const JUMP_SPEED = 302;
const GRAVITY = 800;
const THROW_SPEED = 1000;

/** The length of each step of a textbook loop. Only a frame's last step can be an odd size. */
export function stepLengths({ steps, gameTime }: LoopRun): number[] {
  return Array.from(steps).flatMap((count, frame) => {
    const simulated = gameTime[frame]! - (gameTime[frame - 1] ?? 0);
    const last = simulated - (count - 1) * TEXTBOOK_STEP;
    return Array.from({ length: count }, (_, step) => (step < count - 1 ? TEXTBOOK_STEP : last));
  });
}

export interface Jump {
  /** Where each step left the jumper, from take-off to landing. */
  path: { time: number; height: number }[];
  peak: number;
}

/** A jump in the simplest physics there is, whose error grows with the step. */
export function jump(steps: readonly number[]): Jump {
  let [time, height, speed] = [0, 0, JUMP_SPEED];
  const path = [{ time, height }];
  for (const step of steps) {
    // #region toy-jump
    speed -= GRAVITY * step;
    height += speed * step;
    // #endregion
    time += step;
    // The ground cuts the last step short.
    path.push(height < 0 ? { time: time - height / speed, height: 0 } : { time, height });
    if (height <= 0) break;
  }
  return { path, peak: Math.max(...path.map((point) => point.height)) };
}

/** Distances from the thrower, in units. */
export interface Wall {
  near: number;
  far: number;
}

export interface Flight {
  /** Where each step left the grenade. */
  places: number[];
  hit: boolean;
}

/** A grenade that notices a wall only if a step ends inside it. */
export function throwAt({ near, far }: Wall, steps: readonly number[]): Flight {
  let place = 0;
  const places = [place];
  for (const step of steps) {
    place += THROW_SPEED * step;
    places.push(place);
    if (place >= near && place <= far) return { places, hit: true };
  }
  return { places, hit: false };
}
