// Everything that a report says of a stream, as numbers.
import type { CaptureStream } from '../../../formats/capture/capture.ts';
import type { Measured } from '../../../formats/capture/measured.ts';
import { endSecondsOf } from '../../../formats/capture/replay.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { ASSUMED_REFRESH_HZ } from '../../loop/spike.ts';
import { isNear, medianOf, sumOf } from './averages.ts';
import { looksLimited, measurePace, type Pace } from './pace.ts';
import { findScreen, hasVsync, isUnsynced, type Screen } from './screen.ts';
import {
  findSpikes,
  findUnevenness,
  periodOf,
  withoutSpikes,
  type Spike,
  type Unevenness,
} from './spikes.ts';

/** A part that is busy for this share of the time sets the pace. */
const BUSY_SHARE = 0.9;
/** Under a cap the GPU may come close to that, but not this close. */
const SATURATED_SHARE = 0.97;
/** The shares of the capture from which the GPU sets the pace, and from which it does so at times. */
const GPU_BOUND = { mostly: 0.7, atTimes: 0.25 };
/** Present itself takes a little time. From this share of the frame on, it is waiting. */
const WAITING_SHARE = 0.2;
/** A limiter on Windows oversleeps by up to about this share of its cap. */
const LIMITER_SHORTFALL = 0.1;

const FREQUENT_SPIKES_HZ = 4;

/** What sets the frame rate. `held` is a steady rate whose cause the file does not show. */
export type Pacer = 'screen' | 'gpu' | 'cpu' | 'both' | 'wait' | 'held';

/** Medians, over the cells that hold a usable number. */
export interface Typical {
  frameMs: number;
  cpuBusyMs?: number;
  cpuWaitMs?: number;
  gpuBusyMs?: number;
  untilRenderedMs?: number;
  untilShownMs?: number;
}

export interface Analysis {
  stream: CaptureStream;
  measured: Measured;
  /** When each frame time ends, on the replay's clock. */
  endSeconds: Float64Array;
  fps: number;
  low1Fps: number;
  low01Fps: number;
  typical: Typical;
  /** Of the frames of which the file says whether they were shown. */
  shown: { count: number; of: number } | undefined;
  screen: Screen;
  /** The screen's, or that of the one assumed. */
  refreshMs: number;
  spikes: Spike[];
  spikePeriodSeconds: number | undefined;
  unevenness: Unevenness | undefined;
  pace: Pace;
  /** The share of the capture in which the GPU is busy nearly all the time. */
  gpuBoundShare: number | undefined;
  pacer: Pacer | undefined;
}

export const waitsInPresent = ({ cpuWaitMs = 0, frameMs }: Typical): boolean =>
  cpuWaitMs >= WAITING_SHARE * frameMs;

/** Whether a steady rate can be the doing of this `fps_max`. */
export const fitsCap = (fps: number, fpsMax: number): boolean =>
  fps >= fpsMax * (1 - LIMITER_SHORTFALL) && fps <= fpsMax * 1.02;

function gpuBoundShareOf({ stretches }: Pace, gpuBusyMs: Float32Array): number | undefined {
  const loads = stretches.flatMap(({ fps, first, end }) => {
    const busyMs = medianOf(gpuBusyMs.subarray(first, end));
    return busyMs === undefined ? [] : (busyMs * fps) / 1e3;
  });
  // A few cells cannot speak for the whole capture.
  if (loads.length * 2 < stretches.length) return undefined;
  return loads.filter((load) => load >= BUSY_SHARE).length / loads.length;
}

function findPacer(analysis: Omit<Analysis, 'pacer'>, isLimited: boolean): Pacer | undefined {
  const { measured, typical, screen, pace, gpuBoundShare } = analysis;
  const { cap } = pace;
  const { frameMs, gpuBusyMs = 0, untilRenderedMs, untilShownMs, cpuBusyMs, cpuWaitMs } = typical;
  const waits = waitsInPresent(typical);
  const screenFps = (screen.refreshHz ?? NaN) / Math.max(1, measured.syncInterval ?? 1);
  if (
    isNear(cap?.fps ?? pace.typicalFps, screenFps, cap ? 0.006 : 0.01) &&
    (cap ?? hasVsync(measured)) &&
    !isUnsynced(measured)
  )
    return 'screen';

  if (gpuBoundShare !== undefined && gpuBoundShare >= GPU_BOUND.mostly) {
    // Under a limiter outside the game the CPU waits too, but for less than the GPU takes.
    const isDrained = (untilRenderedMs ?? untilShownMs ?? Infinity) < SATURATED_SHARE * frameMs;
    const isHeld = waits ? isDrained && cpuWaitMs! < gpuBusyMs : cpuWaitMs !== undefined;
    const hasRoom = isHeld && gpuBusyMs < SATURATED_SHARE * frameMs;
    return isLimited && hasRoom ? 'held' : 'gpu';
  }
  // Without the GPU's own time: it is still on one frame when it is handed the next.
  const isBehind = gpuBoundShare === undefined && (untilRenderedMs ?? 0) >= BUSY_SHARE * frameMs;
  if (isBehind && measured.syncInterval === 0 && !(isLimited && cap?.usualFps)) return 'gpu';
  if (isLimited || (cap && waits)) return 'held';
  if (gpuBoundShare !== undefined && gpuBoundShare >= GPU_BOUND.atTimes) return 'both';
  if (waits) return 'wait';
  const isGpuIdle = gpuBoundShare !== undefined || (untilRenderedMs !== undefined && !isBehind);
  if (isGpuIdle && (cpuBusyMs ?? cpuWaitMs) !== undefined) return 'cpu';
  return cap && 'held';
}

function shownOf({ shown }: Measured): Analysis['shown'] {
  if (!shown) return undefined;
  let [count, of] = [0, 0];
  for (const flag of shown) {
    if (flag === 1) count++;
    if (!Number.isNaN(flag)) of++;
  }
  return { count, of };
}

function survey(
  { frameTimesMs, measured = {} }: CaptureStream,
  given?: Scenario['capturedOn'],
): Pick<Analysis, 'typical' | 'shown' | 'screen'> {
  const typical: Typical = {
    frameMs: medianOf(frameTimesMs)!,
    cpuBusyMs: medianOf(measured.cpuBusyMs),
    cpuWaitMs: medianOf(measured.cpuWaitMs),
    gpuBusyMs: medianOf(measured.gpuBusyMs),
    untilRenderedMs: medianOf(measured.untilRenderedMs),
    untilShownMs: medianOf(measured.untilShownMs),
  };
  const shown = shownOf(measured);
  const isHeldBack =
    waitsInPresent(typical) ||
    (typical.untilShownMs ?? 0) >= typical.frameMs ||
    (hasVsync(measured) && typical.cpuWaitMs === undefined);
  const droppedShare = shown ? 1 - shown.count / shown.of : 0;
  const screen = findScreen({ frameTimesMs, measured, droppedShare, isHeldBack }, given);
  return { typical, shown, screen };
}

/** A replay of the result is marked by the same screen as its report. */
export const withFileHz = (stream: CaptureStream): CaptureStream =>
  stream.measured?.onScreenMs ? { ...stream, fileHz: survey(stream).screen.fileHz } : stream;

export function analyse(stream: CaptureStream, given?: Scenario['capturedOn']): Analysis {
  const { frameTimesMs, totalMs, measured = {} } = stream;
  const sortedMs = frameTimesMs.toSorted();
  const lowFps = (oneIn: number): number => {
    const longest = sortedMs.subarray(-Math.ceil(sortedMs.length / oneIn));
    return (1e3 * longest.length) / sumOf(longest);
  };
  const { typical, shown, screen } = survey(stream, given);
  const refreshMs = 1e3 / (screen.refreshHz ?? ASSUMED_REFRESH_HZ);

  const endSeconds = endSecondsOf(frameTimesMs);
  const spikes = findSpikes(frameTimesMs, refreshMs);
  const calmMs = withoutSpikes(frameTimesMs, spikes);
  // Spikes that come several times in each stretch are part of the rate.
  const pace = measurePace(
    spikes.length > FREQUENT_SPIKES_HZ * endSeconds.at(-1)! ? frameTimesMs : calmMs,
  );
  const isLimited = pace.cap !== undefined && looksLimited(calmMs, pace.cap.at);
  const analysis = {
    stream,
    measured,
    endSeconds,
    fps: (1e3 * frameTimesMs.length) / totalMs,
    low1Fps: lowFps(100),
    low01Fps: lowFps(1000),
    typical,
    shown,
    screen,
    refreshMs,
    spikes,
    spikePeriodSeconds: periodOf(spikes.map(({ first }) => endSeconds[first - 1] ?? 0)),
    unevenness: findUnevenness(calmMs, refreshMs),
    pace,
    gpuBoundShare: measured.gpuBusyMs && gpuBoundShareOf(pace, measured.gpuBusyMs),
  };
  const canTell = pace.isLongEnough && stream.isWhole;
  return { ...analysis, pacer: canTell ? findPacer(analysis, isLimited) : undefined };
}
