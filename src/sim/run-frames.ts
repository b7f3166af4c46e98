import { NO_TRACER } from '../engine/idle-ports.ts';
import type { GameFactory } from '../engine/ports.ts';
import type { HostTrace } from './recording/host-trace.ts';
import { Recorder } from './recording/recorder.ts';
import type { Scenario } from './scenario/schema.ts';
import { Simulation } from './simulation.ts';

/** Runs a scenario for its table of frames alone, which is quicker and far smaller than a trace. */
export function runFrames(scenario: Scenario, game?: GameFactory): HostTrace {
  const simulation = new Simulation(scenario, {
    game,
    tracer(trace) {
      const recorder = new Recorder(trace);
      return { ...NO_TRACER, frame: (report) => recorder.frame(report) };
    },
  });
  simulation.runUntil(Infinity);
  return simulation.trace.hosts[0];
}
