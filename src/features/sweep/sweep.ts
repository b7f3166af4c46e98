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
}

/** Row by row. */
export const SWEPT_CELLS: readonly Cell[] = SWEPT_FPS_MAX.flatMap((fpsMax) =>
  SWEPT_TICKRATES.map((tickrate) => ({ tickrate, fpsMax })),
);

/** Why `fps_max` has no effect in this scenario, if it has none. */
export function obstacleToSweep({ frameTimes, role }: Scenario): 'replay' | 'dedicated' | null {
  return frameTimes ? 'replay' : role === 'dedicated' ? 'dedicated' : null;
}

export function scenarioAt(scenario: Scenario, { tickrate, fpsMax }: Cell): Scenario {
  return { ...scenario, tickrate, cvars: { ...scenario.cvars, fps_max: fpsMax } };
}

/** What a cell runs. */
export function sweptScenario(scenario: Scenario, cell: Cell): Scenario {
  return { ...scenarioAt(scenario, cell), duration: Math.min(scenario.duration, SWEPT_SECONDS) };
}

export function measureCell(scenario: Scenario, cell: Cell): Statistics | null {
  return finish(statistics(runFrames(sweptScenario(scenario, cell))));
}
