import type { World } from './world.ts';

// #region move-to-tick
/** A copy of a world as it would be at another tick: every timer has as long to run as before. */
export function moveToTick(original: World, tick: number, tickInterval: number): World {
  const world = structuredClone(original);
  const ticks = tick - world.tick;
  const seconds = ticks * tickInterval;
  world.tick = tick;
  world.button.darkTime += seconds;
  world.effects = world.effects.map((effect) => ({ ...effect, time: effect.time + seconds }));
  for (const entity of [world.door, ...world.grenades]) entity.nextThink += seconds;
  for (const event of world.events) event.time += seconds;
  for (const player of world.players) {
    player.tickBase += ticks;
    player.nextAttackTime += seconds;
    player.respawnTime += seconds;
    player.mind.fireTime += seconds;
    for (const record of player.history) record.tick += ticks;
  }
  return world;
}
// #endregion
