import type { Point } from './geometry.ts';

const DIAGONAL = Math.SQRT1_2;

export const MOVES = {
  none: null,
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  'up-left': { x: -DIAGONAL, y: -DIAGONAL },
  'up-right': { x: DIAGONAL, y: -DIAGONAL },
  'down-left': { x: -DIAGONAL, y: DIAGONAL },
  'down-right': { x: DIAGONAL, y: DIAGONAL },
} satisfies Record<string, Point | null>;
export type Move = keyof typeof MOVES;

/** A change of keys or mouse at one moment. `move` and the aim hold until they are changed. */
export interface PlayerInput {
  move?: Move;
  aim?: Point;
  /** Follows the drawn position of the player with this number. */
  aimAt?: number;
  fire?: boolean;
  use?: boolean;
  throw?: boolean;
  /** With `move`: turns round this often, until the next move. */
  reverseMs?: number;
  /** From now on, aims at an enemy who appears on this player's screen, and fires this much later. Null ends it. */
  reactionMs?: number | null;
}

export const KEY_NAMES = ['move', 'stop', 'fire', 'use', 'throw'] as const;
export type KeyName = (typeof KEY_NAMES)[number];

/** The key that an input presses, or null if it only aims. A button wins over a move. */
export function keyOf(input: PlayerInput): KeyName | null {
  const button = (['fire', 'use', 'throw'] as const).find((name) => input[name]);
  if (button || !input.move) return button ?? null;
  return input.move === 'none' ? 'stop' : 'move';
}
