import { clamp } from '../../base/clamp.ts';
import { MIN_FPS_MAX } from '../../engine/limiter.ts';
import { finish } from '../../trace/job.ts';
import { statistics, type Statistics } from '../statistics/statistics.ts';
import { runFrames } from '../../sim/run-scenario.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';

/** The engine's intervals are whole 512ths of a second: these are 16, 10, 8, 6, 5 and 4 of them. */
export const SWEPT_TICKRATES = [32, 51.2, 64, 85.33, 102.4, 128];
/** Usual refresh rates and the multiples of 64 between them. 0 is no limit. */
export const SWEPT_FPS_MAX = [30, 60, 64, 100, 128, 144, 192, 240, 256, 300, 400, 0];
/** A cell runs no more of the scenario than this. */
export const SWEPT_SECONDS = 10;

export interface Cell {
  tickrate: number;
  fpsMax: number;
  /** In place of the scenario's own, if it has frames in flight. 0 is no cap. */
  driverCapFps?: number;
}

/** Row by row. */
export const SWEPT_CELLS: readonly Cell[] = SWEPT_FPS_MAX.flatMap((fpsMax) =>
  SWEPT_TICKRATES.map((tickrate) => ({ tickrate, fpsMax })),
);

/** Of the rate that the GPU or the screen can take. They are closest together where the queue begins to fill. */
const CAP_SHARES = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 1.02, 1.05, 1.1, 1.2, 1.35, 1.5];
const MAX_CAPPED_RATE = 600;

/** No cap, then each cap as `fps_max`, then each in the driver if there is a queue. */
export function capCells({ tickrate, display }: Scenario): Cell[] {
  if (!display) return [];
  const { gpuMs, refreshHz, vsync, vrr, framesInFlight } = display;
  const screenRate = vsync || vrr ? refreshHz : MAX_CAPPED_RATE;
  const rate = clamp(Math.min(1e3 / gpuMs, screenRate), MIN_FPS_MAX, MAX_CAPPED_RATE);
  const caps = [
    ...new Set(CAP_SHARES.map((share) => Math.max(MIN_FPS_MAX, Math.round(share * rate)))),
  ];
  return [
    ...[0, ...caps].map((fpsMax) => ({ tickrate, fpsMax, driverCapFps: 0 })),
    ...(framesInFlight ? caps : []).map((driverCapFps) => ({ tickrate, fpsMax: 0, driverCapFps })),
  ];
}

/** Why `fps_max` has no effect in this scenario, if it has none. */
export function obstacleToSweep({ frameTimes, role }: Scenario): 'replay' | 'dedicated' | null {
  return frameTimes ? 'replay' : role === 'dedicated' ? 'dedicated' : null;
}

export function scenarioAt(scenario: Scenario, { tickrate, fpsMax, driverCapFps }: Cell): Scenario {
  const { display } = scenario;
  const changed = { ...scenario, tickrate, cvars: { ...scenario.cvars, fps_max: fpsMax } };
  return display?.framesInFlight && driverCapFps !== undefined
    ? { ...changed, display: { ...display, driverCapFps: driverCapFps || undefined } }
    : changed;
}

/** What a cell runs. */
export function sweptScenario(scenario: Scenario, cell: Cell): Scenario {
  return { ...scenarioAt(scenario, cell), duration: Math.min(scenario.duration, SWEPT_SECONDS) };
}

export function measureCell(scenario: Scenario, cell: Cell): Statistics | null {
  return finish(statistics(runFrames(sweptScenario(scenario, cell))));
}
