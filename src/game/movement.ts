import { advance, directionTo, distance, nearestInBox, type Box, type Point } from './geometry.ts';
import { solids, type MapName } from './maps.ts';
import { makeBody, type Body } from './snapshot.ts';
import type { SubTick, UserCommand } from './user-command.ts';

export const PLAYER_RADIUS = 16;
export const UNITS_PER_SECOND = 250;
/** Shorter than any radius, so that nothing passes through a wall. */
const MAX_STEP = 4;

export interface Obstacles {
  map: MapName;
  doorOpen: number;
  bodies: readonly Body[];
}

/** Server and client share this function: the same command from the same place gives the same result. */
export function movePlayer(
  body: Body,
  command: UserCommand,
  tickInterval: number,
  obstacles: () => Obstacles,
): Body {
  const { move, aim } = command;
  if (body.alive && command.subTick)
    return moveInPieces(body, command, command.subTick, tickInterval, obstacles());
  if (!body.alive || (!move && aim.x === body.aim.x && aim.y === body.aim.y)) return body;
  const place = move ? slide(body, move, UNITS_PER_SECOND * tickInterval, obstacles()) : body;
  return makeBody(body, place, aim, true);
}

// #region move-in-pieces
/** The sub-tick model: each key moves the player for just the part of the tick that it was down. */
function moveInPieces(
  body: Body,
  { move, aim }: UserCommand,
  { steps }: SubTick,
  tickInterval: number,
  obstacles: Obstacles,
): Body {
  let done = 0;
  for (const step of [...steps, { when: 1, move: null }]) {
    const length = UNITS_PER_SECOND * tickInterval * (step.when - done);
    body = makeBody(body, move ? slide(body, move, length, obstacles) : body, aim, true);
    done = Math.max(done, step.when);
    move = step.move;
  }
  return body;
}
// #endregion

/** Where a body ends up when it is pushed along, sliding round whatever is in its way. */
export function slide(body: Body, direction: Point, length: number, obstacles: Obstacles): Point {
  const boxes = solids(obstacles.map, obstacles.doorOpen);
  let place: Point = body;
  for (let left = length; left > 0; left -= MAX_STEP) {
    let next = advance(place, direction, Math.min(left, MAX_STEP));
    for (const other of obstacles.bodies) {
      if (other.id !== body.id && other.alive) next = keepAway(next, other, 2 * PLAYER_RADIUS);
    }
    for (const box of boxes) {
      if (isNear(next, PLAYER_RADIUS, box))
        next = keepAway(next, nearestInBox(next, box), PLAYER_RADIUS);
    }
    // Squeezed between a player and a wall, it stays put.
    if (!touches(next, PLAYER_RADIUS / 2, boxes)) place = next;
  }
  return place;
}

function keepAway(place: Point, from: Point, gap: number): Point {
  const apart = distance(place, from);
  return apart < gap && apart > 0 ? advance(from, directionTo(from, place), gap) : place;
}

export function touches(place: Point, radius: number, boxes: readonly Box[]): boolean {
  return boxes.some(
    (box) => isNear(place, radius, box) && distance(place, nearestInBox(place, box)) < radius,
  );
}

/** A cheap test that spares most boxes the exact one. */
function isNear({ x, y }: Point, radius: number, box: Box): boolean {
  return (
    x > box.x - radius &&
    x < box.x + box.width + radius &&
    y > box.y - radius &&
    y < box.y + box.height + radius
  );
}
