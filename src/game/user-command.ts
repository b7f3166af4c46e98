import type { Point } from './geometry.ts';

export const Button = { fire: 1, use: 2, throw: 4 } as const;

/** A player's input for one tick. It is all that a client may tell the server. */
export interface UserCommand {
  readonly number: number;
  /** The server tick that the client believed it was. */
  readonly tick: number;
  /** How far behind that tick the client draws the others. */
  readonly interpolationSeconds: number;
  /** The newest snapshot that the client had, from which the server learns its latency. */
  readonly snapshotTick: number | null;
  /** Unit vectors. `move` is null when the player stands still. */
  readonly move: Point | null;
  readonly aim: Point;
  readonly buttons: number;
  /** True for the first command after a key press, whose latency is traced. */
  readonly tracedPress: boolean;
}
