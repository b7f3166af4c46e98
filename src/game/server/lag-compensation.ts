import type { EngineApi } from '../../engine/ports.ts';
import { blend } from '../geometry.ts';
import { makeBody, type Body } from '../snapshot.ts';
import type { UserCommand } from '../user-command.ts';
import type { ServerPlayer, World } from './world.ts';

const TRUSTED_SECONDS = 0.2;
/** The highest `sv_maxunlag`, with room for the trusted margin. */
const HISTORY_SECONDS = 1.25;
const PRUNE_BATCH = 16;

/** A game system's post-think: remember where everyone stands at the end of this tick. */
export function recordPositions(world: World, engine: EngineApi): void {
  const oldestTick = world.tick - HISTORY_SECONDS / engine.tickInterval;
  for (const { history, body } of world.players) {
    if (history.at(-1)?.body !== body) history.push({ tick: world.tick, body });
    if (history.length > PRUNE_BATCH && history[PRUNE_BATCH]!.tick <= oldestTick)
      history.splice(0, PRUNE_BATCH);
  }
}

// #region rewind-time
/** The moment that the shooter saw. The command says when that was, and is believed within reason. */
export function rewindTime(
  engine: EngineApi,
  command: UserCommand,
  latencySeconds: number,
): number {
  const claimed = command.tick * engine.tickInterval - command.interpolationSeconds;
  const lagSeconds = latencySeconds + command.interpolationSeconds;
  const expected = engine.globals.curtime - Math.min(lagSeconds, engine.cvars.sv_maxunlag);
  return Math.abs(claimed - expected) > TRUSTED_SECONDS ? expected : claimed;
}
// #endregion

/** Where a player stood at a tick, which may lie between two whole ones. */
export function rewindBody({ history, body }: ServerPlayer, tick: number): Body {
  const recorded = (whole: number): Body =>
    (history.findLast((record) => record.tick <= whole) ?? history[0])?.body ?? body;
  const before = recorded(Math.floor(tick));
  const after = recorded(Math.ceil(tick));
  const place = before.alive ? blend(before, after, tick - Math.floor(tick)) : before;
  return makeBody(body, place, before.aim, before.alive && body.alive);
}
