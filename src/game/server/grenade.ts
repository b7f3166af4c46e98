import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { advance, directionTo, distance } from '../geometry.ts';
import { isClear } from '../hitscan.ts';
import { solids } from '../maps.ts';
import { slide } from '../movement.ts';
import { makeBody } from '../snapshot.ts';
import type { UserCommand } from '../user-command.ts';
import { hurt } from './players.ts';
import { obstaclesOf, type Grenade, type ServerPlayer, type World } from './world.ts';

export const BLAST_RADIUS = 96;
export const GRENADE_RADIUS = 5;
const THROW_UNITS_PER_SECOND = 320;
const DRAG_PER_SECOND = 1.5;
const FUSE_SECONDS = 1.25;
const MAX_DAMAGE = 80;
const MAX_PUSH = 80;

/** Each player has one in the air at a time. */
export function throwGrenade(
  world: World,
  engine: EngineApi,
  { body }: ServerPlayer,
  { aim }: UserCommand,
): void {
  if (world.grenades.some((grenade) => grenade.owner === body.id)) return;
  world.grenades.push({
    id: ++world.grenadesThrown,
    owner: body.id,
    place: { x: body.x, y: body.y },
    velocity: { x: aim.x * THROW_UNITS_PER_SECOND, y: aim.y * THROW_UNITS_PER_SECOND },
    nextThink: engine.globals.curtime + FUSE_SECONDS,
    markedForDeletion: false,
  });
  engine.writeStringTable('modelprecache', 'grenade');
  engine.instant(GameEvent.GrenadeThrown, body.id);
}

export function moveGrenade(world: World, grenade: Grenade, frametime: number): void {
  const boxes = solids(world.map, world.door.open);
  const { place, velocity } = grenade;
  const bounce = (x: number, y: number): number =>
    isClear(place, advance(place, { x, y }, frametime), boxes, GRENADE_RADIUS) ? 1 : -1;
  const kept = 1 - DRAG_PER_SECOND * frametime;
  grenade.velocity = {
    x: velocity.x * kept * bounce(velocity.x, 0),
    y: velocity.y * kept * bounce(0, velocity.y),
  };
  const next = advance(place, grenade.velocity, frametime);
  if (isClear(place, next, boxes)) grenade.place = next;
}

/** The grenade's think. It only marks itself for deletion, because the entity list is being iterated. */
export function explode(world: World, engine: EngineApi, grenade: Grenade): void {
  for (const player of world.players) blast(world, engine, grenade, player);
  const effect = { type: 'blast', time: engine.globals.curtime, ...grenade.place } as const;
  world.effects = [...world.effects, effect];
  grenade.markedForDeletion = true;
  engine.instant(GameEvent.EntityMarked, grenade.id);
}

function blast(
  world: World,
  engine: EngineApi,
  { place, owner }: Grenade,
  player: ServerPlayer,
): void {
  const { body } = player;
  const force = 1 - distance(place, body) / BLAST_RADIUS;
  if (force <= 0 || !body.alive || !isClear(place, body, solids(world.map, world.door.open)))
    return;
  const pushed = slide(body, directionTo(place, body), MAX_PUSH * force, obstaclesOf(world));
  player.body = makeBody(body, pushed, body.aim, true);
  hurt(world, engine, player, Math.ceil(MAX_DAMAGE * force), owner);
}
