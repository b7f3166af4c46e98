// Findings on what became of the frames after their present.
import { sortedNumbers } from '../../../formats/capture/median.ts';
import { INPUT_DELAYS } from '../../../formats/capture/measured.ts';
import type { Analysis } from './analysis.ts';
import { medianOf } from './averages.ts';
import { finding, rangeAround, type Finding } from './finding.ts';
import { NOTABLE_SHARE } from './screen.ts';
import { areSlight, cadenceOf, longestOf, longestStepMs } from './smoothness.ts';
import { findSpikes } from './spikes.ts';

export function describeUnshown(analysis: Analysis): Finding | undefined {
  const { shown, measured, screen, fps, pace } = analysis;
  if (!shown || shown.count === shown.of) return undefined;
  if (shown.count === 0) {
    return finding('unshown', 'lead', undefined, (m) => [m.noneShownTitle, m.noneShown]);
  }
  const lost = shown.of - shown.count;
  const isNotable = lost > 1 && lost >= NOTABLE_SHARE * shown.of;
  const { refreshHz } = screen;
  const isOverfed = refreshHz !== undefined && Math.max(fps, pace.fastFps) > refreshHz * 1.02;
  const range = rangeAround(analysis, measured.shown!.indexOf(0));
  return finding('unshown', isNotable ? 'lead' : 'measured', range, (m) => [
    isNotable ? m.unshownTitle(lost / shown.of) : m.fewUnshownTitle(lost),
    m.shownCount(shown.count, shown.of),
    isNotable && isOverfed && m.overfed(fps, refreshHz, measured.isComposed),
    isNotable && isOverfed && gpuQueueMs(analysis) === undefined && m.overfedCap,
    isNotable && !isOverfed && m.unshownOtherwise,
    isNotable && measured.isComposed && m.tryFullScreen,
  ]);
}

export function describeCadence(analysis: Analysis): Finding | undefined {
  const cadence = cadenceOf(analysis);
  if (!cadence) return undefined;
  const { screen, measured, pace, stream } = analysis;
  const { refreshMs, steps } = cadence;
  const [short, long] = steps.toSorted((a, b) => a.refreshes - b.refreshes);
  const [shortMs, longMs] = [short!.refreshes * refreshMs, long!.refreshes * refreshMs];
  const timesMs = measured.onScreenMs ?? stream.frameTimesMs;
  const frame = timesMs.findIndex((ms) => Math.abs(ms - longMs) < refreshMs / 2);
  return finding('cadence', 'lead', rangeAround(analysis, frame), (m) => [
    (measured.onScreenMs ? m.cadenceTitle : m.frameCadenceTitle)(shortMs, longMs),
    m.cadence(short!.share, shortMs, long!.share, longMs),
    measured.onScreenMs
      ? m.cadenceWhy(pace.cap?.fps ?? analysis.fps, 1e3 / refreshMs)
      : m.frameCadenceWhy(1e3 / refreshMs),
    stream.isWhole &&
      (screen.isVariable ? m.vrrNotAtWork : m.tryCadence(1e3 / shortMs, 1e3 / longMs)),
  ]);
}

/** A late frame reaches the screen within this many frames of its present. */
const MAX_FRAMES_LATE = 8;

/** Pictures that stayed on the screen for long, where no frame was late. */
export function describeHolds(analysis: Analysis): Finding | undefined {
  const { measured, spikes, refreshMs, unevenness, stream } = analysis;
  const { onScreenMs } = measured;
  if (!onScreenMs || unevenness) return undefined;
  const frames = Uint32Array.from(onScreenMs.keys()).filter((frame) => onScreenMs[frame]! > 0);
  const isNearSpike = new Uint8Array(onScreenMs.length);
  for (const { first, last } of spikes) {
    isNearSpike.fill(1, Math.max(0, first - MAX_FRAMES_LATE), last + MAX_FRAMES_LATE);
  }
  const usualMs = longestStepMs(analysis);
  const holds = findSpikes(
    Float64Array.from(frames, (frame) => onScreenMs[frame]!),
    refreshMs,
  )
    .map((hold) => ({ ...hold, frame: frames[hold.frame]! }))
    .filter(({ frame, ms }) => !isNearSpike[frame] && ms > usualMs);
  const longest = longestOf(holds);
  if (!longest || areSlight(analysis, holds)) return undefined;
  return finding('holds', 'lead', rangeAround(analysis, longest.frame), (m) => [
    m.holdsTitle(holds.length, longest.ms),
    m.holds(longest.usualMs),
    stream.isWhole && m.tryHolds,
    stream.isWhole && measured.isComposed && m.tryFullScreen,
  ]);
}

/** Behind vsync, a frame that takes more refreshes than this to be shown has queued behind another. */
const QUEUED_REFRESHES = 1.5;

/** The compositor takes a refresh of its own, which no cap removes. */
export function queuesForScreen({ pacer, typical, refreshMs, measured }: Analysis): boolean {
  const limitMs = (QUEUED_REFRESHES + Number(measured.isComposed ?? 0)) * refreshMs;
  return (
    pacer === 'screen' &&
    (typical.untilShownMs ?? 0) > Math.max(limitMs, QUEUED_REFRESHES * typical.frameMs)
  );
}

const MIN_QUEUE_MS = 3;

/** How long a frame waits for the GPU to finish the ones before, if that is half a frame or more. */
export function gpuQueueMs({ pacer, typical, measured }: Analysis): number | undefined {
  if (pacer !== 'gpu') return undefined;
  const { frameMs, cpuBusyMs = 0, cpuWaitMs, untilRenderedMs, untilShownMs } = typical;
  const untilDoneMs = untilRenderedMs ?? (measured.isComposed ? undefined : untilShownMs);
  // A game that has to wait for the GPU is at least that far ahead of it.
  const queuedMs =
    untilDoneMs === undefined ? (cpuWaitMs ?? frameMs - cpuBusyMs) : untilDoneMs - frameMs;
  return queuedMs >= Math.max(MIN_QUEUE_MS, frameMs / 2) ? queuedMs : undefined;
}

export function describeDelay(analysis: Analysis): Finding | undefined {
  const { measured, typical, refreshMs } = analysis;
  const { untilShownMs } = typical;
  const input = INPUT_DELAYS.find((each) => measured[each]);
  const inputMs = sortedNumbers(input && measured[input]);
  const errorsMs = sortedNumbers(measured.animationErrorMs?.map(Math.abs));
  const errorMs = errorsMs[Math.floor(errorsMs.length * 0.95)] ?? 0;
  const showsError = errorMs >= refreshMs / 4;
  if (untilShownMs === undefined && !input && !measured.isComposed && !showsError) return undefined;
  const queuedMs = gpuQueueMs(analysis);
  const queue = queuesForScreen(analysis) ? 'screen' : queuedMs === undefined ? undefined : 'gpu';
  const isLead = queue !== undefined && untilShownMs !== undefined;
  return finding('delay', isLead ? 'lead' : 'measured', undefined, (m) => [
    isLead
      ? m.queueTitle(queue, untilShownMs)
      : untilShownMs === undefined
        ? m.onTheWayTitle
        : m.delayTitle(untilShownMs),
    isLead &&
      (queuedMs === undefined ? m.screenQueue(untilShownMs / refreshMs) : m.gpuQueue(queuedMs)),
    measured.isComposed && m.composed,
    input
      ? m.inputDelay(input, medianOf(inputMs)!, inputMs.length)
      : untilShownMs !== undefined && m.delayIsPart,
    showsError && m.animationError(errorMs),
  ]);
}
