import type { Localized } from '../../i18n/catalogue.ts';
import { effectiveSetting } from '../../sim/effective-setting.ts';
import { VARIABLES } from '../../engine/console/variables.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { runFrames } from '../../sim/run-scenario.ts';
import type { Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { CaptureStream } from './capture.ts';
import { processLabel } from './choose-stream.ts';
import { warning } from './messages.ts';

/** All that a replay takes from outside the capture. */
export type ReplaySettings = Pick<
  ScenarioInput,
  'tickrate' | 'exactTickrate' | 'maxFrameSeconds' | 'cvars' | 'capturedOn'
>;

// A counter that wrapped makes a "frame" of centuries. The engine clamps it anyway.
export const secondsOf = (ms: number): number => Math.min(ms / 1e3, LIMITS.frameSeconds);

/** When each frame time ends on the replay's clock, which is when its frame begins. */
export function endSecondsOf(frameTimesMs: Float64Array): Float64Array {
  let seconds = 0;
  return frameTimesMs.map((ms) => (seconds += secondsOf(ms)));
}

export function isReplayOf({ frameTimesMs }: CaptureStream, frameTimes: number[]): boolean {
  return (
    frameTimes.length === frameTimesMs.length &&
    frameTimes.every((seconds, index) => seconds === secondsOf(frameTimesMs[index]!))
  );
}

/** A scenario leaves out a screen of which nothing is known. */
export const screenOrNone = (
  screen: NonNullable<Scenario['capturedOn']>,
): Scenario['capturedOn'] =>
  (screen.refreshHz ?? screen.fileHz ?? screen.vrr) ? screen : undefined;

/** The scenario that replays a stream, not yet checked against the limits of a run. */
export function replayInput(
  stream: CaptureStream,
  { tickrate, exactTickrate, maxFrameSeconds, cvars, capturedOn: given }: ReplaySettings,
): ScenarioInput & { frameTimes: number[] } {
  const capturedOn = screenOrNone({ ...given, fileHz: stream.fileHz });
  const { frameTimesMs } = stream;
  // Array.from would box each number, which at a million frames holds up the page.
  const frameTimes = Array<number>(frameTimesMs.length);
  for (let frame = 0; frame < frameTimes.length; frame++) {
    frameTimes[frame] = secondsOf(frameTimesMs[frame]!);
  }
  const title = processLabel(stream) || undefined;
  return { title, tickrate, exactTickrate, maxFrameSeconds, cvars, frameTimes, capturedOn };
}

/** The way back. Only the file's own clock could show that no rows are missing, so these do not count as whole. */
export function streamWithoutFile(frameTimes: number[], fileHz?: number): CaptureStream {
  const frameTimesMs = new Float64Array(frameTimes).map((seconds) => seconds * 1e3);
  return {
    application: '',
    pid: null,
    swapChain: null,
    frameTimesMs,
    totalMs: frameTimesMs.reduce((sum, ms) => sum + ms, 0),
    maxMs: frameTimesMs.reduce((most, ms) => Math.max(most, ms), 0),
    isWhole: false,
    isWithoutFile: true,
    fileHz,
    warnings: [],
  };
}

export function captureScenario(stream: CaptureStream, settings: ReplaySettings = {}): Scenario {
  return parseScenario(replayInput(stream, settings));
}

/** Points out the variables that make game time differ from the time that the capture measured. */
export function replayWarnings(scenario: Scenario): Localized[] {
  return (['host_timescale', 'host_framerate'] as const).flatMap((name) => {
    if (scenario.cvars[name] === undefined) return [];
    const { effective } = effectiveSetting(scenario, name);
    return effective === VARIABLES[name].initial
      ? []
      : warning((m) => m.timeIsBent(name, effective));
  });
}

/** Runs the engine for its table of frames alone. A game does not affect the ticks, so none runs. */
export function replayFrames(scenario: Scenario): HostTrace {
  return runFrames(scenario, () => ({}));
}
