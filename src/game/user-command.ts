import type { Point } from './geometry.ts';

export const Button = { fire: 1, use: 2, throw: 4 } as const;

// #region user-command
/** One tick of a player's will. It is all that a client may tell the server. */
export interface UserCommand {
  readonly number: number;
  /** The server tick that the client believed it was. */
  readonly tick: number;
  /** How far behind that tick the client draws the others. */
  readonly interpolationSeconds: number;
  /** The newest snapshot that the client had, from which the server learns its latency. */
  readonly snapshotTick: number | null;
  /** Both are of length 1, or `move` is null. */
  readonly move: Point | null;
  readonly aim: Point;
  readonly buttons: number;
  /** It is the first to carry some key press, so the trace follows it. */
  readonly followed: boolean;
}
// #endregion
