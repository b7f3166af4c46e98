import type { Point } from './geometry.ts';

export const Button = { fire: 1, use: 2, throw: 4 } as const;

// #region sub-tick
/** What happened inside a command's tick. This is a model of the idea, not CS2's behaviour. */
export interface SubTick {
  /** Each change of the movement keys. `when` runs from 0 to 1 through the tick. */
  readonly steps: readonly { readonly when: number; readonly move: Point | null }[];
  /** The aim of the frame that sampled the click, and the moment at which it drew the others. */
  readonly shot: { readonly aim: Point; readonly drawnTick: number } | null;
}
// #endregion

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
  /** Only with `model_subtick`. `move` is then the one with which the tick begins. */
  readonly subTick: SubTick | null;
}

export function moveAtEnd(move: Point | null, subTick: SubTick | null): Point | null {
  const last = subTick?.steps.at(-1);
  return last ? last.move : move;
}

// #region sub-tick-shot
/** A stamped shot has the aim and the picture of its own frame, in place of the tick's. */
export function commandOfShot(command: UserCommand, tickInterval: number): UserCommand {
  const shot = command.subTick?.shot;
  if (!shot) return command;
  const tick = shot.drawnTick + command.interpolationSeconds / tickInterval;
  return { ...command, aim: shot.aim, tick };
}
// #endregion
