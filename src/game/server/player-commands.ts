import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { movePlayer } from '../movement.ts';
import { Button, commandOfShot, moveAtEnd, type UserCommand } from '../user-command.ts';
import { pressButton } from './door.ts';
import { throwGrenade } from './grenade.ts';
import { fire } from './rifle.ts';
import { obstaclesOf, type ServerPlayer, type World } from './world.ts';

/** Bounds the work after a long outage; the allowance would drop most of the repeats anyway. */
const MAX_REPEATS = 64;
const LATENCY_SMOOTHING = 0.1;

/** A command that was lost together with its backups is replaced by the last known one. */
export function queueCommands(
  player: ServerPlayer,
  engine: EngineApi,
  commands: readonly UserCommand[],
  lost: number,
): void {
  const known = player.lastCommand;
  if (known && lost > 0) {
    const repeats = Math.min(lost, MAX_REPEATS);
    const move = moveAtEnd(known.move, known.subTick);
    for (let n = 0; n < repeats; n++)
      player.queue.push({ ...known, move, buttons: 0, tracedPress: false, subTick: null });
    engine.instant(GameEvent.CommandsRepeated, repeats);
  }
  for (const command of commands) player.queue.push((player.lastCommand = command));
}

// #region run-player
/** A player does not move with the tick, but once for each command that has arrived. */
export function runPlayer(world: World, engine: EngineApi, player: ServerPlayer): void {
  const { globals, tickInterval } = engine;
  const { curtime, frametime } = globals;
  correctClock(player, engine, player.queue.length);

  // In a pause nothing is earned, and commands move nobody.
  const count = player.queue.length;
  const allowed = world.paused ? count : spendAllowance(player, engine, count);
  for (let index = 0; index < allowed; index++) {
    globals.curtime = player.tickBase * tickInterval;
    globals.frametime = tickInterval;
    runCommand(world, engine, player, player.queue[index]!);
    player.tickBase++;
  }

  globals.curtime = curtime;
  globals.frametime = frametime;
}
// #endregion

/** Keeps a player's clock near the server's, however the commands bunch up on their way. */
export function correctClock(player: ServerPlayer, engine: EngineApi, commands: number): void {
  const { tickcount, ticksLeftInJob } = engine.globals;
  if (engine.isSinglePlayer) {
    player.tickBase = tickcount - commands + ticksLeftInJob;
    return;
  }
  const slack = Math.round(engine.cvars.sv_clockcorrection_msecs / 1e3 / engine.tickInterval);
  const end = player.tickBase + commands;
  if (end >= tickcount && end <= tickcount + 2 * slack) return;
  const corrected = tickcount + slack - commands + ticksLeftInJob;
  // The first command only sets the clock, so it is not traced as a correction.
  if (player.slot === 0 && player.acknowledged > 0 && corrected !== player.tickBase)
    engine.instant(GameEvent.ClockCorrected, corrected - player.tickBase);
  player.tickBase = corrected;
}

/** A player earns a tick of movement for each server tick, so more commands buy no more speed. */
export function earnAllowance(world: World, engine: EngineApi): void {
  const earned = engine.globals.frametime / engine.tickInterval;
  for (const player of world.players) {
    player.allowance = Math.min(player.allowance + earned, engine.cvars.sv_maxusrcmdprocessticks);
  }
}

function spendAllowance(player: ServerPlayer, engine: EngineApi, commands: number): number {
  if (engine.cvars.sv_maxusrcmdprocessticks === 0) return commands;
  const allowed = Math.min(commands, player.allowance);
  player.allowance -= allowed;
  if (allowed < commands) engine.instant(GameEvent.CommandsDropped, commands - allowed);
  return allowed;
}

function runCommand(
  world: World,
  engine: EngineApi,
  player: ServerPlayer,
  command: UserCommand,
): void {
  if (command.tracedPress && player.slot === 0) engine.instant(GameEvent.PressRun, command.number);
  if (world.paused || !player.body.alive) return;
  if (command.buttons & Button.fire)
    fire(world, engine, player, commandOfShot(command, engine.tickInterval));
  if (command.buttons & Button.use) pressButton(world, engine, player);
  if (command.buttons & Button.throw) throwGrenade(world, engine, player, command);
  player.body = movePlayer(player.body, command, engine.tickInterval, () => obstaclesOf(world));
}

/** Dropped commands are acknowledged too: the client must stop predicting them. */
export function acknowledgeCommands(world: World, engine: EngineApi, player: ServerPlayer): void {
  const { number, snapshotTick } = player.queue.at(-1)!;
  player.acknowledged = number;
  player.queue = [];
  if (snapshotTick === null) return;
  const sample = (world.tick - snapshotTick) * engine.tickInterval;
  const known = player.latencySeconds ?? sample;
  player.latencySeconds = known + (sample - known) * LATENCY_SMOOTHING;
}
