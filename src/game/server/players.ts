import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { distance, type Point } from '../geometry.ts';
import { MAP_HEIGHT, MAP_WIDTH, MAPS, solids } from '../maps.ts';
import { PLAYER_RADIUS, touches } from '../movement.ts';
import { makeBody, OWN_ID, type PlayerKind } from '../snapshot.ts';
import type { ServerPlayer, World } from './world.ts';

const FULL_HEALTH = 100;
const RESPAWN_SECONDS = 2;
const SPAWN_GRID = 2 * PLAYER_RADIUS + 2;

export function addPlayer(
  world: World,
  engine: EngineApi,
  kind: PlayerKind,
  slot: number | null,
  id = firstFreeId(world),
): ServerPlayer {
  const place = spawnPlace(world, id);
  const player: ServerPlayer = {
    slot,
    body: makeBody({ id, kind }, place, { x: id === OWN_ID ? 1 : -1, y: 0 }, true),
    health: FULL_HEALTH,
    score: 0,
    clientData: { health: FULL_HEALTH, score: 0 },
    tickBase: world.tick,
    allowance: engine.cvars.sv_maxusrcmdprocessticks,
    queue: [],
    arrivalTime: 0,
    lastCommand: null,
    acknowledged: 0,
    latencySeconds: null,
    history: [],
    nextAttackTime: 0,
    respawnTime: Infinity,
    mind: { goal: place, lastPlace: null, enemy: null, fireTime: 0 },
  };
  world.players.push(player);
  return player;
}

export function playerInSlot(world: World, slot: number): ServerPlayer | undefined {
  return world.players.find((player) => player.slot === slot);
}

export function playerById(world: World, id: number): ServerPlayer | undefined {
  return world.players.find((player) => player.body.id === id);
}

/** The lowest numbers are kept for the real clients. */
function firstFreeId(world: World): number {
  let id = world.rules.spawns.length;
  while (playerById(world, id)) id++;
  return id;
}

/** The player's own spawn if it is free, else the first free cell of a grid. */
function spawnPlace(world: World, id: number): Point {
  const { spawns } = MAPS[world.map];
  const boxes = solids(world.map, 0);
  const isFree = (place: Point): boolean =>
    !touches(place, PLAYER_RADIUS, boxes) &&
    world.players.every(({ body }) => !body.alive || distance(body, place) >= 2 * PLAYER_RADIUS);
  const own = world.rules.spawns[id] ?? spawns[id];
  if (own && isFree(own)) return own;
  for (let y = SPAWN_GRID / 2; y < MAP_HEIGHT; y += SPAWN_GRID) {
    for (let x = SPAWN_GRID / 2; x < MAP_WIDTH; x += SPAWN_GRID) {
      if (isFree({ x, y })) return { x, y };
    }
  }
  return spawns[0]!;
}

export function hurt(
  world: World,
  engine: EngineApi,
  victim: ServerPlayer,
  damage: number,
  attackerId: number,
): void {
  if (!victim.body.alive) return;
  victim.health = Math.max(0, victim.health - damage);
  if (victim.health > 0) return;
  victim.body = makeBody(victim.body, victim.body, victim.body.aim, false);
  victim.respawnTime = engine.globals.curtime + RESPAWN_SECONDS;
  engine.instant(GameEvent.PlayerKilled, victim.body.id);
  const attacker = playerById(world, attackerId);
  if (!attacker || attacker === victim) return;
  attacker.score++;
  world.scorers.push(attackerId);
}

/** The game rules' work in `GameStartFrame`. */
export function respawnPlayers(world: World, engine: EngineApi): void {
  for (const player of world.players) {
    if (player.respawnTime > engine.globals.curtime) continue;
    player.body = makeBody(player.body, spawnPlace(world, player.body.id), player.body.aim, true);
    player.health = FULL_HEALTH;
    player.respawnTime = Infinity;
    engine.instant(GameEvent.PlayerRespawned, player.body.id);
  }
}

export function updateClientData(world: World, engine: EngineApi): void {
  for (const player of world.players) {
    const { health, score, clientData } = player;
    if (player.slot === null || (health === clientData.health && score === clientData.score))
      continue;
    player.clientData = { health, score };
    engine.instant(GameEvent.ClientDataChanged, player.body.id);
  }
}
