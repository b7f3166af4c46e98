import { frameTimes, type FrameTimes } from './frame-times.ts';
import { pacing, type ScreenFigures } from '../../sim/display/pacing.ts';
import { screenOf } from '../../sim/display/presents.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { inSteps, type Job } from '../../trace/job.ts';
import { isHitch } from '../loop/landmarks.ts';
import { inputDelay, unevenShare } from './pacing.ts';
import { summarize } from '../../sim/recording/summary.ts';

const TOTALS = [
  'frames',
  'ticks',
  'wallTime',
  'lostTime',
  'framesWithoutTick',
  'framesWithSeveralTicks',
  'clampedFrames',
] as const;

/** The last count of `framesByTicks` is of the frames with this many ticks or more. */
export const MAX_TICKS_COUNTED = 4;

/** Plain data, so it can leave a worker. Times are seconds. */
export interface Statistics extends Record<(typeof TOTALS)[number], number> {
  frameTimes: FrameTimes;
  framesByTicks: number[];
  hitches: number;
  unevenShare: number | null;
  inputDelay: number | null;
  /** Null without a display. */
  screen: ScreenFigures | null;
}

/** Of the frames that begin in [from, to); null if there are none. */
export function* statistics(
  host: HostTrace,
  from = -Infinity,
  to = Infinity,
): Job<Statistics | null> {
  const [first, last] = [host.frames.rowFrom(from), host.frames.rowFrom(to)];
  const times = yield* frameTimes((row) => host.frames.columns.frameTime.at(row), first, last);
  if (!times) return null;
  const totals = Object.fromEntries(TOTALS.map((name) => [name, 0])) as Pick<
    Statistics,
    (typeof TOTALS)[number]
  >;
  const framesByTicks = Array.from({ length: MAX_TICKS_COUNTED + 1 }, () => 0);
  let hitches = 0;
  yield* inSteps(first, last, (start, end) => {
    const summary = summarize(host, start, end);
    for (const name of TOTALS) totals[name] += summary[name];
    for (let row = start; row < end; row++) {
      framesByTicks[Math.min(host.frames.columns.ticks.at(row), MAX_TICKS_COUNTED)]!++;
      if (isHitch(host, row)) hitches++;
    }
  });
  return {
    ...totals,
    frameTimes: times,
    framesByTicks,
    hitches,
    unevenShare: yield* unevenShare(host, first, last),
    inputDelay: yield* inputDelay(host, first, last),
    screen: screenOf(host.process) ? (yield* pacing(host, from, to)).screen : null,
  };
}
