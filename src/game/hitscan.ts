import {
  advance,
  directionTo,
  distance,
  rayToBox,
  rayToCircle,
  type Box,
  type Point,
} from './geometry.ts';
import { PLAYER_RADIUS } from './movement.ts';
import type { Body } from './snapshot.ts';

export const SECONDS_BETWEEN_SHOTS = 0.125;

/** Follows a shot to the first wall or living player in its way. */
export function traceShot(
  from: Point,
  aim: Point,
  others: readonly Body[],
  boxes: readonly Box[],
): { to: Point; victim: number | null } {
  let reach = Math.min(...boxes.map((box) => rayToBox(from, aim, box)));
  let victim: number | null = null;
  for (const other of others) {
    const length = other.alive ? rayToCircle(from, aim, other, PLAYER_RADIUS) : Infinity;
    if (length < reach) [reach, victim] = [length, other.id];
  }
  return { to: advance(from, aim, reach), victim };
}

/** Whether something `margin` in radius could go straight from one point to the other. */
export function isClear(from: Point, to: Point, boxes: readonly Box[], margin = 0): boolean {
  const direction = directionTo(from, to);
  const length = distance(from, to);
  const left = Math.min(from.x, to.x) - margin;
  const right = Math.max(from.x, to.x) + margin;
  const top = Math.min(from.y, to.y) - margin;
  const bottom = Math.max(from.y, to.y) + margin;
  for (const box of boxes) {
    const beside =
      box.x > right || box.x + box.width < left || box.y > bottom || box.y + box.height < top;
    if (!beside && rayToBox(from, direction, box, margin) < length) return false;
  }
  return true;
}
