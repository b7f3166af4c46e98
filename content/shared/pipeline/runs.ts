import { displayedFrames, type DisplayedFrame } from '../../../src/sim/display/displayed-frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';

export interface PipelineSetup extends NonNullable<ScenarioInput['display']> {
  cpuMs: number;
  /** `fps_max`. There is none by default. */
  cap?: number;
}

/** All of the CPU's work is in the render stage and no sleep is late, so that a reader can add the times up. */
export function pipelineScenario(
  { cpuMs, cap = 0, ...display }: PipelineSetup,
  duration: number,
): ScenarioInput {
  return {
    duration,
    cvars: { fps_max: cap },
    costsMs: {
      input: 0,
      server: 0,
      client: 0,
      clientFrame: 0,
      sound: 0,
      oversleep: 0,
      render: cpuMs,
    },
    display,
  };
}

export interface Pace {
  fps: number;
  /** From a frame's start, when it reads the input, until it is first on the screen. */
  delaySeconds: number;
}

/** The means over the second half of a run, when the queue has had time to fill. */
export const paceOf = (host: HostTrace): Pace =>
  paceOver([...displayedFrames(host, host.frames.length >> 1)]);

export function paceOver(frames: readonly DisplayedFrame[]): Pace {
  const delays = frames.flatMap(({ start, screen }) => (screen ? [screen.start - start] : []));
  return {
    fps: (frames.length - 1) / (frames.at(-1)!.start - frames[0]!.start),
    delaySeconds: delays.reduce((sum, delay) => sum + delay) / delays.length,
  };
}
