import { createRandom, type Random } from '../../engine/random.ts';
import type { Point } from '../geometry.ts';
import type { MapName } from '../maps.ts';
import type { Obstacles } from '../movement.ts';
import type { Body, ClientData, Effect, Scene } from '../snapshot.ts';
import type { UserCommand } from '../user-command.ts';

export interface GameOptions {
  seed: number;
  strafers: number;
  bots: number;
  shotDamage: number;
  spawn?: Point;
  otherClients: readonly { spawn?: Point }[];
}

interface Rules {
  shotDamage: number;
  /** One for each real client, by slot. Without a place of its own, it takes the map's. */
  spawns: readonly (Point | undefined)[];
}

export function rulesOf(options: GameOptions): Rules {
  const spawns = [options, ...options.otherClients].map(({ spawn }) => spawn);
  return { shotDamage: options.shotDamage, spawns };
}

export interface ServerPlayer {
  /** Null for a strafer or a bot. */
  slot: number | null;
  body: Body;
  health: number;
  score: number;
  clientData: ClientData;
  /** The player's own clock, in ticks. */
  tickBase: number;
  /** Ticks of movement earned and not yet spent. */
  allowance: number;
  queue: UserCommand[];
  /** When the queue's shot reached the server, or else its newest command. A bot's are there first. */
  arrivalTime: number;
  lastCommand: UserCommand | null;
  acknowledged: number;
  /** The round trip, smoothed. Null until the client has answered a snapshot. */
  latencySeconds: number | null;
  /** A record for each tick in which the body changed, oldest first. */
  history: { tick: number; body: Body }[];
  nextAttackTime: number;
  respawnTime: number;
  /** The AI state of a strafer or a bot. */
  mind: { goal: Point; lastPlace: Point | null; enemy: number | null; fireTime: number };
}

interface Thinker {
  /** The game time at which it thinks next. Infinity is never. */
  nextThink: number;
}

interface Door extends Thinker {
  open: number;
  /** 1 while it opens, -1 while it shuts. */
  motion: -1 | 0 | 1;
}

export interface Grenade extends Thinker {
  id: number;
  owner: number;
  place: Point;
  velocity: Point;
  markedForDeletion: boolean;
}

/** The server's authoritative state. Times are game seconds, as `curtime` counts them. */
export interface World {
  map: MapName;
  rules: Rules;
  tick: number;
  paused: boolean;
  random: Random;
  players: ServerPlayer[];
  door: Door;
  grenades: Grenade[];
  grenadesThrown: number;
  /** The button's light is a timed network property. */
  button: { lit: boolean; darkTime: number };
  /** The entity I/O queue, soonest first. */
  events: { time: number; input: 'openDoor' }[];
  effects: readonly Effect[];
  /** For each waypoint, those that can be walked to. */
  navMesh: { doorPassable: boolean; links: number[][] } | null;
  /** Players whose score the plugin has yet to announce. */
  scorers: number[];
}

export function createWorld(map: MapName, tick: number, options: GameOptions): World {
  return {
    map,
    rules: rulesOf(options),
    tick,
    paused: false,
    random: createRandom(options.seed, 5),
    players: [],
    door: { open: 0, motion: 0, nextThink: Infinity },
    grenades: [],
    grenadesThrown: 0,
    button: { lit: false, darkTime: Infinity },
    events: [],
    effects: [],
    navMesh: null,
    scorers: [],
  };
}

export function obstaclesOf({ map, door, players }: World): Obstacles {
  return { map, doorOpen: door.open, bodies: players.map((player) => player.body) };
}

export function sceneOf(world: World): Scene {
  return {
    tick: world.tick,
    paused: world.paused,
    bodies: world.players.map((player) => player.body),
    grenades: world.grenades.map(({ id, place }) => ({ id, ...place })),
    doorOpen: world.door.open,
    buttonLit: world.button.lit,
    effects: world.effects,
  };
}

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
