import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import type { EngineTrace } from '../../../src/sim/recording/host-trace.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { evenDuel, storyOf } from './read-duel.ts';

export interface Conditions {
  peekerPing: number;
  holderPing: number;
  tickrate: number;
  /** The holder's `cl_interp`. */
  interp: number;
}

const PEEK_TIME = 0.5;

/** Both fire as soon as they see, and neither shot kills, so that both arrive. */
export function harmlessDuel(conditions: Conditions): ScenarioInput {
  const { peekerPing, holderPing, tickrate, interp } = conditions;
  const peeker = { pingMs: peekerPing, reactionMs: 0 };
  const holder = { pingMs: holderPing, reactionMs: 0, cvars: { cl_interp: interp } };
  const duration = PEEK_TIME + 0.25 + interp + (peekerPing + holderPing) / 2e3;
  return {
    ...evenDuel({ peeker, holder, peekTime: PEEK_TIME }, duration, tickrate),
    shotDamage: 0,
  };
}

/** How long after the peeker's first shot the holder's reached the server. */
export function leadSeconds(trace: EngineTrace): number {
  return storyOf(trace, 1).arrived! - storyOf(trace, 0).arrived!;
}

export function advantageSeconds(conditions: Conditions): number {
  return leadSeconds(runEngine(harmlessDuel(conditions)).trace);
}
