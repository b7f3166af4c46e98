import { NO_TRACER } from '../engine/idle-ports.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../scenario/schema.ts';
import { Simulation } from '../scenario/simulation.ts';
import type { HostTrace } from '../trace/host-trace.ts';
import { Recorder } from '../trace/recorder.ts';
import type { CaptureStream } from './capture.ts';
import { processLabel } from './choose-stream.ts';

/** All that a replay takes from outside the capture. */
export type ReplaySettings = Pick<ScenarioInput, 'tickrate' | 'cvars'>;

export function captureScenario(stream: CaptureStream, settings: ReplaySettings = {}): Scenario {
  return parseScenario({
    title: processLabel(stream) || undefined,
    tickrate: settings.tickrate,
    cvars: settings.cvars,
    frameTimes: Array.from(stream.frameTimesMs, (ms) => ms / 1e3),
  });
}

/** Runs the engine for its table of frames alone. No game is needed: it has no say in the slicing. */
export function replayFrames(scenario: Scenario): HostTrace {
  const simulation = new Simulation(scenario, {
    game: () => ({}),
    tracer(trace) {
      const recorder = new Recorder(trace);
      return { ...NO_TRACER, frame: (report) => recorder.frame(report) };
    },
  });
  simulation.runUntil(Infinity);
  return simulation.trace.hosts[0];
}
