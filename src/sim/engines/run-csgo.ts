import { runScenario } from '../run-scenario.ts';
import { csgoRunOf, csgoScenario } from './csgo.ts';
import type { Load } from './load.ts';
import type { LoopRun } from './loop-run.ts';

/** Runs a load through the real engine, at 64 tick. */
export function runCsgo(load: Load): LoopRun {
  return csgoRunOf(runScenario(csgoScenario(load)).hosts[0]);
}
