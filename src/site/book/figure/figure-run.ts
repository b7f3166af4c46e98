import { Simulation } from '../../../sim/simulation.ts';
import { withDefaults } from '../../../sim/scenario/defaults.ts';
import type { Scenario, ScenarioInput } from '../../../sim/scenario/schema.ts';
import { readFrame, type Frame } from '../../../sim/recording/frames.ts';
import { summarize, type Summary } from '../../../sim/recording/summary.ts';
import type { HostTrace, EngineTrace } from '../../../sim/recording/host-trace.ts';

/** A finished run of the engine, with what figures most often ask of it. */
export interface EngineRun {
  scenario: Scenario;
  trace: EngineTrace;
  /** The reader's own host. A remote server is `trace.hosts[1]`. */
  host: HostTrace;
  summary: Summary;
  frames: readonly Frame[];
}

export function runEngine(input: ScenarioInput): EngineRun {
  const scenario = withDefaults(input);
  const simulation = new Simulation(scenario);
  simulation.runUntil(Infinity);
  const { trace } = simulation;
  const [host] = trace.hosts;
  let frames: Frame[] | undefined;
  return {
    scenario,
    trace,
    host,
    summary: summarize(host),
    // Decoded on demand, since a figure that compares many runs seldom reads their frames.
    get frames() {
      return (frames ??= Array.from({ length: host.frames.length }, (_, i) => readFrame(host, i)));
    },
  };
}
