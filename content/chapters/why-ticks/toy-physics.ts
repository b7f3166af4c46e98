import type { LoopRun } from '../../../src/sim/engines/loop-run.ts';
import { TEXTBOOK_STEP } from '../../../src/sim/engines/textbook.ts';

/** In units/s and units/s². An exact jump would rise 57 units. */
const JUMP_SPEED = 302;
const GRAVITY = 800;
const THROW_SPEED = 1000;
const RUN_SPEED = 200;
/** From the take-off to the ledge, in units. */
const RUN_UP = 66;
/** How far along the ledge a jumper runs before stopping. */
const RUN_ON = 50;

/** The length of each step of a textbook loop. Only a frame's last step can be an odd size. */
export function stepLengths({ steps, gameTime }: LoopRun): number[] {
  return Array.from(steps).flatMap((count, frame) => {
    const simulated = gameTime[frame]! - (gameTime[frame - 1] ?? 0);
    const last = simulated - (count - 1) * TEXTBOOK_STEP;
    return Array.from({ length: count }, (_, step) => (step < count - 1 ? TEXTBOOK_STEP : last));
  });
}

/** How many steps had been taken by a moment of wall time. */
export function stepsBy({ time, steps }: LoopRun, now: number): number {
  return steps.reduce((sum, count, frame) => (time[frame]! <= now ? sum + count : sum), 0);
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

export interface Pose {
  /** Past the edge of the ledge, in units. */
  place: number;
  height: number;
  isAtRest: boolean;
}

/** A jumper who holds forward, after some steps. The ledge stops them unless the jump clears it. */
export function poseAfter({ path, peak }: Jump, ledge: number, steps: number): Pose {
  const { time, height } = path[Math.min(steps, path.length - 1)]!;
  const place = RUN_SPEED * time - RUN_UP;
  const isAtRest = steps >= path.length - 1;
  // Heights are printed to a tenth of a unit, and the picture must agree with them.
  const clears = Number(peak.toFixed(1)) >= ledge;
  if (place <= 0 || !clears) return { place: Math.min(place, 0), height, isAtRest };
  return { place: Math.min(place, RUN_ON), height: Math.max(height, ledge), isAtRest };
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
