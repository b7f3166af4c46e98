import { interpolationRatio, updateRateHz, type Settings } from '../../engine/net/rates.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { advance, blend, type Point } from '../geometry.ts';
import { makeBody, findBody, type Body, type Scene } from '../snapshot.ts';
import type { ClientLevel } from './client-state.ts';

const DRIFT_SMOOTHING = 0.05;
/** Further from the snapshots than this, the client's clock jumps to them. */
const MAX_DRIFT_SECONDS = 0.15;

/** Others are drawn this far in the past, so that there is nearly always a later snapshot to move to. */
export function interpolationSeconds(engine: Settings): number {
  const { cl_interpolate, cl_interp } = engine.cvars;
  return cl_interpolate
    ? Math.max(cl_interp, interpolationRatio(engine) / updateRateHz(engine))
    : 0;
}

/** With no later snapshot the others stand still, unless `cl_extrapolate` lets time run on a little. */
export function chooseDrawnTick(level: ClientLevel, engine: EngineApi, newest: Scene): number {
  const { cvars, tickInterval } = engine;
  if (!cvars.cl_interpolate || newest.paused) return newest.tick;
  const delayTicks = interpolationSeconds(engine) / tickInterval;
  const aheadTicks = cvars.cl_extrapolate ? cvars.cl_extrapolate_amount / tickInterval : 0;
  return Math.min(level.clock + level.interpolation - delayTicks, newest.tick + aheadTicks);
}

/** The snapshots on either side of the drawn moment, and how far it lies between them. */
export function drawnScenes({
  scenes,
  drawnTick,
}: ClientLevel): { from: Scene; to: Scene; share: number } | undefined {
  const from = scenes.findLast((scene) => scene.tick <= drawnTick) ?? scenes[0];
  const to = scenes.find((scene) => scene.tick > drawnTick) ?? from;
  if (!from || !to) return undefined;
  return { from, to, share: to === from ? 0 : (drawnTick - from.tick) / (to.tick - from.tick) };
}

export function drawnPlayer(
  level: ClientLevel,
  id: number,
): { body: Body; previous: Body; next: Body } | undefined {
  const scenes = drawnScenes(level);
  const previous = scenes && findBody(scenes.from, id);
  if (!previous) return undefined;
  // A respawn teleports the player, so it is not interpolated.
  const next = (previous.alive && findBody(scenes.to, id)) || previous;
  const place = extrapolate(level, previous) ?? blend(previous, next, scenes.share);
  return { body: makeBody(previous, place, previous.aim, previous.alive), previous, next };
}

// #region extrapolate
/** Past the newest snapshot, a player goes on along the line through the last two. */
function extrapolate({ scenes, drawnTick }: ClientLevel, body: Body): Point | undefined {
  const [older, newest] = [scenes.at(-2), scenes.at(-1)!];
  if (!older || drawnTick <= newest.tick) return undefined;
  const before = findBody(older, body.id);
  if (!before?.alive || !body.alive) return undefined;
  return blend(before, body, (drawnTick - older.tick) / (newest.tick - older.tick));
}
// #endregion

/** With prediction, the own player is drawn between the last two predicted ticks. */
export function drawnOwnPlayer(
  level: ClientLevel,
  cvars: EngineApi['cvars'],
): { body: Body; previous: Body; next: Body } {
  const heard = !cvars.cl_predict && drawnPlayer(level, level.ownId);
  if (heard) return heard;
  const { previous, predicted: next } = level;
  const share = cvars.cl_interpolate ? Math.min(level.interpolation, 1) : 1;
  const place = advance(
    blend(previous, next, share),
    level.smoothing.offset,
    level.smoothing.share,
  );
  return { body: makeBody(next, place, next.aim, next.alive), previous, next };
}

export function keepScene({ scenes, drawnTick }: ClientLevel, scene: Scene): void {
  if (scenes.at(-1)?.tick === scene.tick) scenes.pop();
  scenes.push(scene);
  while (scenes.length > 2 && scenes[2]!.tick <= drawnTick) scenes.shift();
}

/** The client counts ticks by itself, and adjusts by one tick when the snapshots keep disagreeing. */
export function followServerClock(level: ClientLevel, engine: EngineApi, newest: Scene): void {
  const offset = newest.tick - level.clock;
  level.drift += (offset - level.drift) * DRIFT_SMOOTHING;
  const jumps = newest.paused || Math.abs(offset) * engine.tickInterval > MAX_DRIFT_SECONDS;
  if (!jumps && Math.abs(level.drift) < 0.9) return;
  level.clock += jumps ? offset : Math.sign(level.drift);
  level.drift = 0;
}
