import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { EFFECT_SECONDS } from '../snapshot.ts';
import { moveDoor } from './door.ts';
import { explode, moveGrenade } from './grenade.ts';
import { acknowledgeCommands, runPlayer } from './player-commands.ts';
import type { ServerPlayer, World } from './world.ts';

// #region run-think-functions
/** `Physics_RunThinkFunctions`. When the game is not simulating, only players get a turn. */
export function runThinkFunctions(world: World, engine: EngineApi, simulating: boolean): void {
  world.tick = engine.globals.tickcount;
  world.paused = !simulating;
  for (const player of inOrderOfArrival(world)) {
    if (player.queue.length === 0) continue;
    runPlayer(world, engine, player);
    acknowledgeCommands(world, engine, player);
  }
  if (!simulating) return;

  moveDoor(world, engine.globals.frametime);
  if (thinksNow(world.door, engine)) world.door.motion = -1;
  for (const grenade of world.grenades) {
    moveGrenade(world, grenade, engine.globals.frametime);
    if (thinksNow(grenade, engine)) explode(world, engine, grenade);
  }
}
// #endregion

/** Of two shots in one tick, the first to have reached the server is fired first. */
function inOrderOfArrival({ players, rules }: World): ServerPlayer[] {
  return rules.spawns.length > 1
    ? players.toSorted((a, b) => a.arrivalTime - b.arrivalTime)
    : players;
}

/** An entity thinks once, in the first tick that reaches its time, unless it asks again. */
function thinksNow(entity: { nextThink: number }, engine: EngineApi): boolean {
  if (entity.nextThink > engine.globals.curtime) return false;
  entity.nextThink = Infinity;
  engine.instant(GameEvent.EntityThought);
  return true;
}

export function freeMarkedEntities(world: World, engine: EngineApi): void {
  for (let index = world.grenades.length - 1; index >= 0; index--) {
    if (!world.grenades[index]!.markedForDeletion) continue;
    engine.instant(GameEvent.EntityFreed, world.grenades[index]!.id);
    world.grenades.splice(index, 1);
  }
}

/** A game system's pre-think: shots and blasts are sent for a while, then forgotten. */
export function expireEffects(world: World, engine: EngineApi): void {
  const oldest = engine.globals.curtime - EFFECT_SECONDS;
  if (world.effects.length > 0 && world.effects[0]!.time < oldest)
    world.effects = world.effects.filter((effect) => effect.time >= oldest);
}
