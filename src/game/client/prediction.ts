import { GameCounter } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { advance, distance } from '../geometry.ts';
import { SECONDS_BETWEEN_SHOTS, traceShot } from '../hitscan.ts';
import { solids } from '../maps.ts';
import { movePlayer, type Obstacles } from '../movement.ts';
import { findBody, type Body, type Snapshot } from '../snapshot.ts';
import { Button, type UserCommand } from '../user-command.ts';
import type { ClientLevel } from './client-state.ts';
import { notePressAnswered } from './press-latency.ts';
import { drawnPlayer } from './interpolation.ts';

/** Runs each command that has no prediction yet, with the server's own movement code. */
export function predict(level: ClientLevel, engine: EngineApi): void {
  const { pending } = level;
  let index = pending.length;
  while (index > 0 && pending[index - 1]!.predicted === null) index--;
  for (; index < pending.length; index++) {
    const entry = pending[index]!;
    level.previous = level.predicted;
    entry.predicted = level.predicted = movePlayer(
      level.predicted,
      entry.command,
      engine.tickInterval,
      () => knownObstacles(level),
    );
  }
}

/** If the prediction was wrong, takes the server's position and replays the unacknowledged commands. */
export function reconcile(level: ClientLevel, engine: EngineApi, snapshot: Snapshot): void {
  const truth = findBody(snapshot.scene, level.ownId)!;
  const guess = takeAnswered(level, engine, snapshot.acknowledged);
  level.newest = snapshot;
  const errorUnits = guess ? distance(guess, truth) : 0;
  noteError(level, engine, errorUnits);
  if (guess && errorUnits === 0 && guess.alive === truth.alive) return;

  const from = level.predicted;
  const predictedCount = level.pending.findLastIndex((entry) => entry.predicted !== null) + 1;
  level.predicted = level.previous = truth;
  for (const entry of level.pending) {
    entry.isReplayed ||= errorUnits > 0 && entry.predicted !== null;
    entry.predicted = null;
  }
  if (engine.cvars.cl_predict) predict(level, engine);
  if (errorUnits === 0) return;
  const to = level.pending[predictedCount - 1]?.predicted ?? truth;
  noteCorrection(level, from, to);
  if (engine.cvars.cl_smooth) hideCorrection(level, engine, from, to);
}

/** After a stall several snapshots come at once, and the second must not wipe out the first one's error. */
function noteError(level: ClientLevel, engine: EngineApi, errorUnits: number): void {
  if (errorUnits === level.errorUnits || (level.fresh && errorUnits < level.errorUnits)) return;
  engine.counter(GameCounter.PredictionErrorUnits, errorUnits);
  level.errorUnits = errorUnits;
}

// #region smooth
/** The player is put right at once, but is still drawn where they were. A respawn is not hidden. */
function hideCorrection(level: ClientLevel, engine: EngineApi, from: Body, to: Body): void {
  const drawn = advance(from, level.smoothing.offset, level.smoothing.share);
  const offset = { x: drawn.x - to.x, y: drawn.y - to.y };
  level.smoothing = { offset, time: engine.now(), share: from.alive ? 1 : 0 };
}

/** Each frame shows a little more of the truth. */
export function fadeCorrection({ smoothing }: ClientLevel, engine: EngineApi): void {
  if (smoothing.share === 0) return;
  smoothing.share = Math.max(0, 1 - (engine.now() - smoothing.time) / engine.cvars.cl_smoothtime);
}
// #endregion

/** Drops the acknowledged commands, and returns the position predicted for the last of them. */
function takeAnswered(level: ClientLevel, engine: EngineApi, acknowledged: number): Body | null {
  const { pending, newest } = level;
  let guess = newest && findBody(newest.scene, level.ownId)!;
  while (pending.length > 0 && pending[0]!.command.number <= acknowledged) {
    const { command, predicted } = pending.shift()!;
    if (command.tracedPress) notePressAnswered(level, engine, command.number);
    guess = predicted;
  }
  return newest && engine.cvars.cl_predict ? guess : null;
}

/** Corrections in quick succession are shown as one. */
function noteCorrection(level: ClientLevel, from: Body, to: Body): void {
  if (distance(from, to) === 0) return;
  const last = level.correction;
  const outdone =
    !last || level.seconds - last.time > 0.25 || distance(last.from, last.to) < distance(from, to);
  if (outdone) level.correction = { time: level.seconds, from, to };
}

/** From the newest snapshot, so already out of date. This is what causes prediction errors. */
function knownObstacles({ map, newest }: ClientLevel): Obstacles {
  return { map, doorOpen: newest?.scene.doorOpen ?? 0, bodies: newest?.scene.bodies ?? [] };
}

/** The own shot is traced at once, against the players as they are drawn. It does no damage. */
export function predictShot(level: ClientLevel, command: UserCommand): void {
  const from = level.predicted;
  const last = level.unpredictedShot ?? level.shot;
  const ready = !last || level.seconds - last.time >= SECONDS_BETWEEN_SHOTS;
  if (!(command.buttons & Button.fire) || !from.alive || !ready) return;
  const { map, doorOpen, bodies } = knownObstacles(level);
  const stamped = command.subTick?.shot;
  const seen = stamped ? { ...level, drawnTick: stamped.drawnTick } : level;
  const others = bodies.flatMap(({ id }) =>
    id === level.ownId ? [] : (drawnPlayer(seen, id)?.body ?? []),
  );
  const { to, victim } = traceShot(from, (stamped ?? command).aim, others, solids(map, doorOpen));
  const tested = others.find((other) => other.id === victim);
  const target = tested ? { tested, actual: tested } : null;
  level.unpredictedShot = {
    type: 'shot',
    time: level.seconds,
    shooter: level.ownId,
    from,
    to,
    victim,
    target,
    rewindSeconds: 0,
  };
}
