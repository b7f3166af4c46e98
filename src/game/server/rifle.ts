import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { directionTo, distance, type Point } from '../geometry.ts';
import { SECONDS_BETWEEN_SHOTS, traceShot } from '../hitscan.ts';
import { solids } from '../maps.ts';
import type { Body, Shot } from '../snapshot.ts';
import type { UserCommand } from '../user-command.ts';
import { rewindBody, rewindTime } from './lag-compensation.ts';
import { hurt, playerById } from './players.ts';
import type { ServerPlayer, World } from './world.ts';

/** `curtime` is the shooter's own here, so a burst of late commands keeps its rate of fire. */
export function fire(
  world: World,
  engine: EngineApi,
  shooter: ServerPlayer,
  command: UserCommand,
): void {
  const { globals, tickInterval } = engine;
  if (globals.curtime < shooter.nextAttackTime) return;
  shooter.nextAttackTime = globals.curtime + SECONDS_BETWEEN_SHOTS;

  const compensated = engine.cvars.sv_unlag !== 0 && shooter.slot !== null;
  const seenTick = compensated
    ? rewindTime(engine, command, shooter.latencySeconds ?? 0) / tickInterval
    : world.tick;
  const others = world.players
    .filter((other) => other !== shooter)
    .map((other) => (compensated ? rewindBody(other, seenTick) : other.body));

  const from = shooter.body;
  const { to, victim } = traceShot(from, command.aim, others, solids(world.map, world.door.open));
  const rewindSeconds = Math.max(0, world.tick - seenTick) * tickInterval;
  const target = describeTarget(world, from, command.aim, others, victim);
  report(world, engine, { shooter: from.id, from, to, victim, target, rewindSeconds });
  if (victim !== null)
    hurt(world, engine, playerById(world, victim)!, world.rules.shotDamage, from.id);
}

function report(world: World, engine: EngineApi, shot: Omit<Shot, 'type' | 'time'>): void {
  const time = world.tick * engine.tickInterval;
  world.effects = [...world.effects, { type: 'shot', time, ...shot }];
  if (shot.rewindSeconds > 0) engine.instant(GameEvent.Rewound, shot.rewindSeconds);
  engine.instant(shot.victim === null ? GameEvent.ShotMissed : GameEvent.ShotHit, shot.shooter);
}

/** The victim, or else whoever stood nearest to the line of fire. */
function describeTarget(
  world: World,
  from: Point,
  aim: Point,
  others: readonly Body[],
  victim: number | null,
): Shot['target'] {
  const offAim = (other: Body): number => distance(directionTo(from, other), aim);
  const tested =
    others.find((other) => other.id === victim) ??
    others.filter((other) => other.alive).sort((a, b) => offAim(a) - offAim(b))[0];
  return tested ? { tested, actual: playerById(world, tested.id)!.body } : null;
}
