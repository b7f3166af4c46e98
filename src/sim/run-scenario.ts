import { NO_TRACER } from '../engine/idle-ports.ts';
import type { GameFactory } from '../engine/ports.ts';
import type { SimulationOptions } from './driver/launch-hosts.ts';
import type { EngineTrace, HostTrace } from './recording/host-trace.ts';
import { Recorder } from './recording/recorder.ts';
import { parseScenario } from './scenario/parse.ts';
import type { ScenarioInput, Scenario } from './scenario/schema.ts';
import { Simulation } from './simulation.ts';

/** Checks a scenario, runs it to its end, and returns the trace. */
export function runScenario(input: ScenarioInput, options?: SimulationOptions): EngineTrace {
  const simulation = new Simulation(parseScenario(input), options);
  simulation.runUntil(Infinity);
  return simulation.trace;
}

/** Runs a scenario for its frames and their presents alone, which is quicker and far smaller than a trace. */
export function runFrames(scenario: Scenario, game?: GameFactory): HostTrace {
  const simulation = new Simulation(scenario, {
    game,
    tracer(trace) {
      const recorder = new Recorder(trace);
      return {
        ...NO_TRACER,
        frame: (report) => recorder.frame(report),
        present: (report) => recorder.present(report),
      };
    },
  });
  simulation.runUntil(Infinity);
  return simulation.trace.hosts[0];
}
