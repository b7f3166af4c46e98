import { setImmediate } from 'node:timers/promises';
import type { RunOptions } from '../../sim/driver/launch-hosts.ts';
import type { Timer } from '../../sim/realtime/real-clock.ts';
import { RealtimeRun } from '../../sim/realtime/realtime-run.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Simulation } from '../../sim/simulation.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { Interrupted } from '../failure.ts';

/** A run on either clock. Its trace is complete after the last slice. */
export interface SlicedRun {
  trace: EngineTrace;
  runSlice(this: void): Promise<void>;
}

/** Some milliseconds of work, and under a megabyte of trace. */
const STEPS_PER_SLICE = 4096;
/** Short, so that writing a slice fits into the sleep between two frames. */
const SECONDS_PER_SLICE = 0.05;

export function virtualSlices(
  scenario: Scenario,
  options: RunOptions,
  interrupt?: AbortSignal,
): SlicedRun {
  const simulation = new Simulation(scenario, options);
  return {
    trace: simulation.trace,
    async runSlice() {
      await setImmediate(); // Lets a signal through.
      if (interrupt?.aborted) throw new Interrupted();
      simulation.runUntil(Infinity, STEPS_PER_SLICE);
    },
  };
}

export function realSlices(
  scenario: Scenario,
  options: RunOptions,
  timer: Timer,
  interrupt: AbortSignal,
): SlicedRun {
  const run = new RealtimeRun(scenario, timer, options);
  return {
    trace: run.trace,
    runSlice: () => run.runUntil(run.trace.endTime + SECONDS_PER_SLICE, interrupt),
  };
}
