import { clamp } from '../../base/clamp.ts';
import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { distance } from '../geometry.ts';
import { MAPS } from '../maps.ts';
import { PLAYER_RADIUS, touches } from '../movement.ts';
import type { ServerPlayer, World } from './world.ts';

const REACH = 80;
const OUTPUT_DELAY_SECONDS = 0.5;
const LIT_SECONDS = 1;
const SLIDE_SECONDS = 0.5;
const OPEN_SECONDS = 3;

/** The button does not touch the door: it posts an event, and sets a timer on its own light. */
export function pressButton(world: World, engine: EngineApi, player: ServerPlayer): void {
  if (world.button.lit || distance(player.body, MAPS[world.map].button) > REACH) return;
  const { curtime } = engine.globals;
  world.events.push({ time: curtime + OUTPUT_DELAY_SECONDS, input: 'openDoor' });
  world.button = { lit: true, darkTime: curtime + LIT_SECONDS };
  engine.instant(GameEvent.ButtonPressed, player.body.id);
}

/** It runs after physics, so the door that it opens first moves in the next tick. */
export function serviceEventQueue(world: World, engine: EngineApi): void {
  const { curtime } = engine.globals;
  while (world.events.length > 0 && world.events[0]!.time <= curtime) {
    world.events.shift();
    world.door.motion = 1;
    world.door.nextThink = curtime + OPEN_SECONDS;
    engine.instant(GameEvent.EventDelivered);
  }
}

export function firePropertyEvents(world: World, engine: EngineApi): void {
  if (world.button.darkTime > engine.globals.curtime) return;
  world.button = { lit: false, darkTime: Infinity };
  engine.instant(GameEvent.PropertyChanged);
}

/** A door does not shut on a player: it waits. */
export function moveDoor({ door, map, players }: World, frametime: number): void {
  if (door.motion === 0) return;
  const inDoorway = ({ body }: ServerPlayer): boolean =>
    touches(body, PLAYER_RADIUS, [MAPS[map].door]);
  if (door.motion < 0 && players.some(inDoorway)) return;
  door.open = clamp(door.open + (door.motion * frametime) / SLIDE_SECONDS, 0, 1);
  if (door.open === 0 || door.open === 1) door.motion = 0;
}
