// A capture's median costs, run through the model of the swap chain.
import { displayedFrames } from '../../../sim/display/displayed-frames.ts';
import { runFrames } from '../../../sim/run-scenario.ts';
import { withDefaults } from '../../../sim/scenario/defaults.ts';
import type { ScenarioInput } from '../../../sim/scenario/schema.ts';
import { ASSUMED_REFRESH_HZ } from '../../loop/spike.ts';
import { waitsInPresent, type Analysis } from './analysis.ts';
import { isNear, medianOf, sumOf } from './averages.ts';
import { hasVsync } from './screen.ts';

const RUN_SECONDS = 6;
/** A model that misses the capture's own rate by more than this predicts nothing of it. */
const MAX_RATE_MISS = 0.15;

interface Outcome {
  fps: number;
  shownShare: number;
  /** The mean, from a frame's start to the screen. */
  delayMs: number;
  /** The median, from its present. */
  untilShownMs: number;
}

/** Runs a client whose only work is `cpuMs`. The queue has filled by the second half, which is what counts. */
export function runModel(
  cpuMs: number,
  fpsMax: number,
  display: ScenarioInput['display'],
): Outcome {
  const costsMs = { input: 0, client: 0, clientFrame: 0, sound: 0, oversleep: 0, render: cpuMs };
  const cvars = { fps_max: fpsMax };
  const host = runFrames(
    withDefaults({ role: 'client', duration: RUN_SECONDS, cvars, costsMs, display }),
  );
  const frames = [...displayedFrames(host)].filter(({ start }) => start >= RUN_SECONDS / 2);
  const shown = frames.filter(({ screen }) => screen);
  return {
    fps: (frames.length - 1) / ((frames.at(-1)?.start ?? NaN) - (frames[0]?.start ?? NaN)),
    shownShare: shown.length / frames.length,
    delayMs: (1e3 * sumOf(shown.map(({ start, screen }) => screen!.start - start))) / shown.length,
    untilShownMs:
      1e3 * (medianOf(shown.map(({ present, screen }) => screen!.start - present)) ?? NaN),
  };
}

export interface Prediction {
  now: Outcome;
  capped: Outcome;
  cpuMs: number;
  isCpuAssumed: boolean;
  gpuMs: number;
  framesInFlight: number;
  isComposed: boolean;
}

/** Undefined unless the file measured the GPU, and the model gives the capture's own rate. */
export function predictCap(analysis: Analysis, capFps: number): Prediction | undefined {
  const { typical, measured, screen, pacer, pace } = analysis;
  const {
    frameMs,
    cpuBusyMs,
    cpuWaitMs,
    gpuBusyMs: gpuMs,
    untilShownMs,
    untilRenderedMs,
  } = typical;
  // The sleep of a limiter in the game counts as the CPU's work, whose true cost is then unknown.
  if (gpuMs === undefined || (pacer === 'held' && !waitsInPresent(typical))) return undefined;
  const isCpuAssumed = (cpuBusyMs ?? cpuWaitMs) === undefined;
  const cpuMs = cpuBusyMs ?? Math.max(0, frameMs - (cpuWaitMs ?? frameMs / 2));
  const display = {
    gpuMs,
    refreshHz: screen.refreshHz ?? ASSUMED_REFRESH_HZ,
    vsync: screen.refreshHz !== undefined && (pacer === 'screen' || hasVsync(measured)),
    vrr: screen.isVariable,
    driverCapFps: pacer === 'held' ? pace.cap!.fps : undefined,
  };
  const isComposed = measured.isComposed ?? false;
  // No file records the frames in flight, so the number that comes nearest to its delay is taken.
  const delayMs = isComposed ? untilRenderedMs : (untilShownMs ?? untilRenderedMs);
  const missMs = ({ now }: { now: Outcome }): number =>
    Math.abs(now.untilShownMs - (delayMs ?? NaN));
  const [best] = [2, 3, 1]
    .map((framesInFlight) => ({
      framesInFlight,
      now: runModel(cpuMs, 0, { ...display, framesInFlight }),
    }))
    .filter(({ now }) => isNear(now.fps, 1e3 / frameMs, MAX_RATE_MISS))
    .sort((a, b) => missMs(a) - missMs(b) || 0);
  if (!best) return undefined;
  const capped = runModel(cpuMs, capFps, { ...display, framesInFlight: best.framesInFlight });
  return { ...best, capped, cpuMs, isCpuAssumed, gpuMs, isComposed };
}
