import { keysOf } from '../../base/keys.ts';
import type { InputEntry } from '../scenario/schema.ts';

/** Inputs that keep another client busy for a run of any length. */
export const ROUTINES = {
  stands: [],
  walks: [{ time: 0, move: 'down', reverseMs: 400 }],
  holds: [{ time: 0, reactionMs: 250 }],
  fights: [{ time: 0, move: 'down', reverseMs: 400, reactionMs: 250 }],
} satisfies Record<string, InputEntry[]>;

export function routineOf(inputs: readonly InputEntry[]): keyof typeof ROUTINES | undefined {
  return keysOf(ROUTINES).find((name) => JSON.stringify(ROUTINES[name]) === JSON.stringify(inputs));
}
