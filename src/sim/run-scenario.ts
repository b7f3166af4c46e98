import type { EngineTrace } from './recording/host-trace.ts';
import type { RunOptions } from './driver/launch-hosts.ts';
import { parseScenario } from './scenario/parse.ts';
import type { ScenarioInput } from './scenario/schema.ts';
import { Simulation } from './simulation.ts';

/** Checks a scenario, runs it to its end, and returns the trace. */
export function runScenario(input: ScenarioInput, options?: RunOptions): EngineTrace {
  const simulation = new Simulation(parseScenario(input), options);
  simulation.runUntil(Infinity);
  return simulation.trace;
}
