import type { Trace } from '../trace/trace.ts';
import { Simulation } from './bare-simulation.ts';
import type { RunOptions } from './driver/launch-hosts.ts';
import { parseScenario } from './parse.ts';
import type { ScenarioInput } from './schema.ts';

// It has a file of its own, so that the book can run its scenarios without fetching the validator.
export { Simulation };

/** Checks a scenario, runs it to its end, and returns the trace. */
export function runScenario(input: ScenarioInput, options?: RunOptions): Trace {
  const simulation = new Simulation(parseScenario(input), options);
  simulation.runUntil(Infinity);
  return simulation.trace;
}
