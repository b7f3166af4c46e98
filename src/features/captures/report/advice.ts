// The one cap that the evidence supports, if there is one.
import type { Analysis } from './analysis.ts';
import { gpuQueueMs, queuesForScreen } from './display.ts';
import { finding, type Finding } from './finding.ts';
import type { ReportMessages } from './messages.ts';
import { isOwnCap } from './pacer.ts';
import { predictCap, type Prediction } from './prediction.ts';
import { hasVsync } from './screen.ts';
import { cadenceOf } from './smoothness.ts';
import { lowestCapFor, mayBeCsgo } from './ticks.ts';

/** A cap keeps a queue empty if it lies this far under what the GPU or a variable screen can take. */
const CAP_SHARE = 0.97;
const LOWEST_CAP_FPS = 30;
/** A cap is not worth the frames that it costs if the model gives back less delay than this. */
const MIN_SAVED_MS = 1;
/** A cap that evens the rate must keep this share of the typical one, and this many frames. */
const MIN_KEPT_SHARE = 0.5;
const FLUID_FPS = 50;

interface Cap {
  fps: number;
  /** It is advised for the delay that it saves. */
  savesDelay?: boolean;
  chapter: 'queue' | 'screen' | 'limiter';
  why: (m: ReportMessages) => string;
  caveat?: (m: ReportMessages) => string;
}

/** A rate measured as 199.9999 is 200. */
const roundDown = (fps: number): number => {
  const step = fps >= 100 ? 5 : 1;
  return Math.floor((fps + 0.01) / step) * step;
};

const capUnder = (refreshHz: number): number => Math.floor(refreshHz * CAP_SHARE);

function chooseCap(analysis: Analysis, problems: Finding[]): Cap | undefined {
  const { screen, pace, pacer, typical, measured } = analysis;
  const { refreshHz, isVariable } = screen;
  const cadence = cadenceOf(analysis);
  const has = (kind: Finding['kind']): boolean => problems.some((each) => each.kind === kind);
  const isShortOfQueue =
    pacer === 'screen' && typical.untilShownMs !== undefined && !queuesForScreen(analysis);
  if (isVariable && refreshHz && pace.typicalFps > refreshHz * 0.994 && !isShortOfQueue) {
    return {
      fps: capUnder(refreshHz),
      chapter: 'screen',
      why: (m) => m.capForVrr(pace.typicalFps, refreshHz),
    };
  }
  if (queuesForScreen(analysis)) {
    const interval = Math.max(1, measured.syncInterval ?? 1);
    // At its top rate a variable screen looks like a fixed one, unless a picture missed a refresh.
    const mayBeVariable = !isVariable && !cadence && interval === 1;
    return {
      fps: Math.round(refreshHz! / interval) - 1,
      savesDelay: true,
      chapter: 'screen',
      why: (m) => m.capForVsync,
      caveat: mayBeVariable ? (m) => m.ifVariable(capUnder(refreshHz!)) : undefined,
    };
  }
  if (gpuQueueMs(analysis) !== undefined) {
    const fps = roundDown(pace.sustainedFps * CAP_SHARE);
    const repeatsMore = !isVariable && refreshHz && hasVsync(measured) && fps < refreshHz;
    return {
      fps,
      savesDelay: true,
      chapter: 'queue',
      why: (m) => m.capForGpu(pace.sustainedFps),
      caveat: repeatsMore ? (m) => m.capRepeats(refreshHz, refreshHz - fps) : undefined,
    };
  }
  if (cadence && !isVariable) {
    const refreshes = Math.max(...cadence.steps.map((step) => step.refreshes));
    const fps = Math.round(1e3 / cadence.refreshMs / refreshes);
    const isWorthIt =
      fps <= pace.sustainedFps * 1.01 &&
      fps >= Math.max(FLUID_FPS, pace.typicalFps * MIN_KEPT_SHARE);
    return isWorthIt
      ? { fps, chapter: 'screen', why: (m) => m.capForCadence(refreshes, pace.typicalFps) }
      : undefined;
  }
  const fps = roundDown(pace.sustainedFps);
  const evensOut =
    fps <= pace.slowest.fps * 1.25 && fps >= Math.max(FLUID_FPS, pace.typicalFps * MIN_KEPT_SHARE);
  return has('slowdown') && evensOut
    ? {
        fps,
        chapter: 'limiter',
        why: (m) => m.capForSwings(pace.sustainedFps, 1e3 / fps - 1e3 / pace.goodFps),
      }
    : undefined;
}

const describePrediction = (prediction: Prediction): Finding =>
  finding('prediction', 'advice', undefined, (m) => [
    m.predictionTitle(prediction.now.delayMs, prediction.capped.delayMs),
    m.prediction(prediction),
  ]);

/** A cap under the tick rate is a fault only in CS:GO, and only if it is a cap. */
function adviseRaising(analysis: Analysis, tickrate: number, fpsMax?: number): Finding[] {
  const { pacer, pace, stream } = analysis;
  const isKnown = isOwnCap(analysis, fpsMax) ?? stream.application !== '';
  if (pacer !== 'held' || !mayBeCsgo(stream) || !isKnown || pace.cap!.fps >= tickrate * 0.995)
    return [];
  return [
    finding('advice', 'advice', undefined, (m) => [
      m.raiseTitle(lowestCapFor(tickrate)),
      m.raise(pace.cap!.fps, tickrate),
      fpsMax === undefined && m.ifItIsTheCap,
    ]),
  ];
}

/** `problems` are the findings that lead the report, and `fpsMax` is that of the player's config. */
export function adviseCap(
  analysis: Analysis,
  problems: Finding[],
  tickrate: number,
  fpsMax?: number,
): Finding[] {
  const { stream, pace } = analysis;
  if (!stream.isWhole || !pace.isLongEnough || stream.hasGeneratedFrames) return [];
  const cap = chooseCap(analysis, problems);
  if (!cap || cap.fps < LOWEST_CAP_FPS) return adviseRaising(analysis, tickrate, fpsMax);
  const prediction = predictCap(analysis, cap.fps);
  const savedMs = prediction ? prediction.now.delayMs - prediction.capped.delayMs : Infinity;
  if (cap.savesDelay && savedMs < MIN_SAVED_MS) return [];
  const advice = finding('advice', 'advice', undefined, (m) => [
    m.capTitle(cap.fps, mayBeCsgo(stream)),
    cap.why(m),
    cap.caveat?.(m),
  ]);
  return [
    { ...advice, chapter: cap.chapter },
    ...(prediction ? [describePrediction(prediction)] : []),
  ];
}
