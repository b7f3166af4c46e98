// Findings on how evenly the frames came.
import type { Analysis } from './analysis.ts';
import { isNear, medianOf } from './averages.ts';
import { finding, rangeAround, rangeOf, type Finding } from './finding.ts';
import type { Grid } from './screen.ts';
import { causesOf, type Spike, type SpikeCause } from './spikes.ts';

/** Spikes no more frequent than this, and no longer than a missed refresh, are not a problem. */
const RARE_EVERY_SECONDS = 20;
const SLIGHT_RATIO = 2.1;
/** A longer frame is more often a loading screen or a switch to the desktop than play. */
const PAUSE_MS = 500;
/** Other programs' timers are slower than this. */
const QUICK_PERIOD_SECONDS = 0.06;
const MAIN_CAUSE_SHARE = 2 / 3;
/** Spikes within this share of their median are "about" that long. */
const ALIKE_SHARE = 0.25;

export const longestOf = (spikes: Spike[]): Spike | undefined =>
  spikes.length > 0 ? spikes.reduce((a, b) => (b.ms > a.ms ? b : a)) : undefined;

export function areSlight({ stream, refreshMs }: Analysis, spikes: Spike[]): boolean {
  return (
    spikes.length <= Math.max(1, stream.totalMs / 1e3 / RARE_EVERY_SECONDS) &&
    spikes.every(({ ms, usualMs }) => ms <= SLIGHT_RATIO * Math.max(refreshMs, usualMs))
  );
}

/** Frames that take one refresh or two are one finding. Strict alternation may not be the screen's doing. */
export function cadenceOf({ screen, pace, measured, unevenness }: Analysis): Grid | undefined {
  const mayBeTheGame = !measured.onScreenMs && unevenness?.alternates;
  return pace.isLongEnough && !mayBeTheGame ? screen.cadence : undefined;
}

/** What is shorter than this belongs to the uneven cadence. Zero if there is none. */
export function longestStepMs(analysis: Analysis): number {
  const cadence = cadenceOf(analysis);
  if (!cadence) return 0;
  const { steps, refreshMs } = cadence;
  return (Math.max(...steps.map(({ refreshes }) => refreshes)) + 0.5) * refreshMs;
}

export function describeSpikes(analysis: Analysis): Finding | undefined {
  const { spikes, spikePeriodSeconds: period, measured, endSeconds, stream } = analysis;
  const longest = longestOf(spikes);
  if (!longest) return undefined;
  const { length: count } = spikes;
  const typicalMs = medianOf(spikes.map(({ ms }) => ms))!;
  if (!period && longest.ms < longestStepMs(analysis)) return undefined;
  const alike = spikes.filter(({ ms }) => isNear(ms, typicalMs, ALIKE_SHARE)).length;
  const shortestMs = spikes.reduce((least, { ms }) => Math.min(least, ms), Infinity);
  const causes = causesOf(spikes, measured);
  const countOf = (cause: SpikeCause): number => causes.filter((each) => each === cause).length;
  const counts = { gpu: countOf('gpu'), cpu: countOf('cpu'), wait: countOf('wait') };
  const cause = (['gpu', 'cpu', 'wait'] as const).find(
    (each) => counts[each] >= MAIN_CAUSE_SHARE * count,
  );
  const isSlight = areSlight(analysis, spikes) && !period;
  const isPause = longest.ms >= PAUSE_MS;
  const isQuick = period !== undefined && period < QUICK_PERIOD_SECONDS;
  const advises = stream.isWhole && !isSlight && !isQuick && !(isPause && count === 1);

  return finding(
    'spikes',
    isSlight ? 'measured' : 'lead',
    rangeAround(analysis, longest.frame),
    (m) => [
      m.spikesTitle(
        count,
        count === 1
          ? m.spikeOf(longest.ms)
          : alike >= MAIN_CAUSE_SHARE * count
            ? m.spikesAbout(typicalMs)
            : m.spikesBetween(shortestMs, longest.ms),
        period,
        cause && m.spikesWhile[cause],
      ),
      m.spikes(count, longest.ms, endSeconds[longest.frame - 1] ?? 0, longest.usualMs),
      cause
        ? counts[cause] < count && m.causeHolds(counts[cause], count)
        : causes.some(Boolean) && m.causesDiffer(counts),
      isPause && m.pause,
      isSlight && m.slight,
      isQuick && m.quickSpikes(1e3 / typicalMs),
      advises && m.capWontCure(count),
      advises && period !== undefined && m.tryPeriodic,
      advises && cause && m.tryFor[cause],
      advises && !cause && !period && m.tryAnySpikes,
    ],
  );
}

export function describeUnevenness(analysis: Analysis): Finding | undefined {
  const { unevenness, fps, measured, stream } = analysis;
  if (!unevenness) return undefined;
  const { alternates, shortMs, longMs, share, frame } = unevenness;
  if (cadenceOf(analysis) && !measured.onScreenMs) return undefined;
  return finding('uneven', 'lead', rangeAround(analysis, frame), (m) => [
    (alternates ? m.alternatingTitle : m.unevenTitle)(shortMs, longMs),
    share < 0.95 && m.forShare(share),
    m.uneven(fps, 1e3 / longMs),
    stream.isWhole && m.tryUneven(alternates),
  ]);
}

/** A stretch under this share of the faster ones is a slowdown. */
const SLOW_SHARE = 0.6;
/** Under this rate motion looks jerky, however even it is. */
const LOW_FPS = 28;
/** Above this, a slowdown is hard to see on any screen. */
const AMPLE_FPS = 240;

export function describeSlowdown(analysis: Analysis): Finding | undefined {
  const { pace, screen, endSeconds, stream } = analysis;
  const { stretches, slowest, typicalFps, goodFps } = pace;
  if (!pace.isLongEnough || !stream.isWhole) return undefined;
  const isSlow = ({ fps }: { fps: number }): boolean => fps < SLOW_SHARE * goodFps;
  if (!isSlow(slowest)) {
    if (typicalFps >= LOW_FPS) return undefined;
    return finding('slowdown', 'lead', undefined, (m) => [m.lowRateTitle(typicalFps), m.lowRate]);
  }
  if (1e3 / slowest.fps < longestStepMs(analysis)) return undefined;
  const seconds = stretches
    .filter(isSlow)
    .reduce((sum, { first, end, fps }) => sum + (end - first) / fps, 0);
  const isAmple = slowest.fps >= (screen.refreshHz ?? AMPLE_FPS);
  const range = rangeOf(analysis, slowest.first, slowest.end);
  return finding('slowdown', isAmple ? 'measured' : 'lead', range, (m) => [
    m.slowdownTitle(goodFps, slowest.fps),
    m.slowdown(SLOW_SHARE * goodFps, seconds, endSeconds.at(-1)!, range.start),
    isAmple ? m.stillAmple(screen.refreshHz) : m.trySlowdown,
  ]);
}
