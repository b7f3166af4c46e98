import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { nextRandom, nextSigned } from '../../engine/random.ts';
import { directionTo, distance, type Point } from '../geometry.ts';
import { isClear } from '../hitscan.ts';
import { MAPS, solids } from '../maps.ts';
import { PLAYER_RADIUS, UNITS_PER_SECOND } from '../movement.ts';
import { MOVES } from '../player-input.ts';
import type { Body } from '../snapshot.ts';
import { Button } from '../user-command.ts';
import type { ServerPlayer, World } from './world.ts';

const STRAFE_UNITS = 110;
const SIGHT_UNITS = 280;
const REACTION_SECONDS = 0.5;
const SECONDS_BETWEEN_BOT_SHOTS = 1;
const AIM_ERROR_UNITS = 36;

/** `EndGameFrame`. Everything has moved by now, so a bot sees this tick's world, not the last. */
export function runBots(world: World, engine: EngineApi): void {
  if (world.paused) return;
  for (const player of world.players) {
    const { kind, alive, aim } = player.body;
    if (kind === 'strafer' && alive) order(engine, player, strafe(engine, player), aim, 0);
    if (kind === 'bot' && alive) decide(world, engine, player, look(world, player));
  }
}

function look(world: World, { body }: ServerPlayer): Body | undefined {
  const boxes = solids(world.map, world.door.open);
  let nearest: Body | undefined;
  let range = SIGHT_UNITS;
  for (const { body: other } of world.players) {
    if (other === body || !other.alive || distance(body, other) >= range) continue;
    if (!isClear(body, other, boxes)) continue;
    nearest = other;
    range = distance(body, other);
  }
  return nearest;
}

function decide(world: World, engine: EngineApi, bot: ServerPlayer, enemy: Body | undefined): void {
  const { mind, body } = bot;
  const { curtime } = engine.globals;
  if (enemy && mind.enemy === null) {
    mind.fireTime = curtime + REACTION_SECONDS;
    engine.instant(GameEvent.BotSawEnemy, body.id);
  }
  mind.enemy = enemy?.id ?? null;
  const move = patrol(world, engine, bot);
  if (!enemy) return order(engine, bot, move, move, Button.use);
  if (curtime < mind.fireTime) return order(engine, bot, move, directionTo(body, enemy), 0);

  mind.fireTime = curtime + SECONDS_BETWEEN_BOT_SHOTS;
  const miss = (): number => nextSigned(world.random) * AIM_ERROR_UNITS;
  const aim = directionTo(body, { x: enemy.x + miss(), y: enemy.y + miss() });
  order(engine, bot, move, aim, Button.fire);
}

/** A bot plays by the same rules as anyone: its command runs in the next tick. */
function order(
  engine: EngineApi,
  bot: ServerPlayer,
  move: Point,
  aim: Point,
  buttons: number,
): void {
  const { tickcount, frametime } = engine.globals;
  bot.mind.lastPlace = bot.body;
  // With alternate ticks, one game frame covers two ticks.
  for (let ticks = frametime / engine.tickInterval; ticks > 0; ticks--) {
    bot.queue.push({
      number: tickcount,
      tick: tickcount,
      interpolationSeconds: 0,
      snapshotTick: null,
      move,
      aim,
      buttons,
      tracedPress: false,
      subTick: null,
    });
  }
}

function isStuck(engine: EngineApi, { mind, body }: ServerPlayer): boolean {
  const step = UNITS_PER_SECOND * engine.tickInterval;
  return mind.lastPlace !== null && distance(mind.lastPlace, body) < step / 2;
}

function strafe(engine: EngineApi, strafer: ServerPlayer): Point {
  const { mind, body } = strafer;
  if (mind.lastPlace === null) mind.goal = { x: body.x, y: body.y + STRAFE_UNITS };
  const down = mind.goal.y > (mind.lastPlace ?? body).y;
  const arrived = down ? body.y >= mind.goal.y : body.y <= mind.goal.y;
  if (arrived || isStuck(engine, strafer))
    mind.goal = { x: body.x, y: body.y + (down ? -2 : 2) * STRAFE_UNITS };
  return mind.goal.y > body.y ? MOVES.down : MOVES.up;
}

function patrol(world: World, engine: EngineApi, bot: ServerPlayer): Point {
  const { mind, body } = bot;
  if (distance(body, mind.goal) < PLAYER_RADIUS || isStuck(engine, bot)) {
    const { spawns } = MAPS[world.map];
    const ranges = spawns.map((spawn) => distance(spawn, body));
    const here = ranges.indexOf(Math.min(...ranges));
    const links = world.navMesh?.links[here] ?? [];
    mind.goal = spawns[links[Math.floor(nextRandom(world.random) * links.length)] ?? here]!;
  }
  return directionTo(body, mind.goal);
}

/** Works out again which waypoints are joined, whenever the door has opened or shut. */
export function updateNavMesh(world: World, engine: EngineApi): void {
  const doorPassable = world.door.open === 1;
  if (world.navMesh?.doorPassable === doorPassable) return;
  const { spawns } = MAPS[world.map];
  const boxes = solids(world.map, Number(doorPassable));
  const links = spawns.map((from) =>
    spawns.flatMap((to, index) =>
      to !== from && isClear(from, to, boxes, PLAYER_RADIUS) ? [index] : [],
    ),
  );
  if (world.navMesh) engine.instant(GameEvent.NavMeshChanged, Number(doorPassable));
  world.navMesh = { doorPassable, links };
}
