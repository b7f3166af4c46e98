import { transfer, type Remote } from 'comlink';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { warnOfFieldsAndCommands } from '../../sim/settings/scenario-warnings.ts';
import { Simulation } from '../../sim/simulation.ts';
import { buffersOf, takeUpdate, type TraceUpdate } from '../../trace/transfer.ts';
import { expose } from '../worker.ts';
import { runSlice } from './slices.ts';

let simulation: Simulation;

const runWorker = {
  load(scenario: Scenario): void {
    simulation = new Simulation(scenario, { onLaunch: warnOfFieldsAndCommands });
  },

  /** Runs on for `budgetMs`, and hands over what was recorded. */
  advance(budgetMs: number): TraceUpdate {
    runSlice(simulation, budgetMs);
    const update = takeUpdate(simulation.trace);
    return transfer(update, buffersOf(update));
  },
};

export type RunWorker = Remote<typeof runWorker>;

expose(runWorker);
