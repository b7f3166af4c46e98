import { familyOf, isUserTiming } from '../../formats/trace/thread-ids.ts';
import { inSteps, type Job } from '../../trace/job.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';
import { frameSeconds, type Frames } from './frames.ts';
import { nameTimes, type NameTime } from './name-times.ts';

const HEAVIEST_NAMES = 3;

/** Times are seconds. */
export interface SlowFrame {
  /** Counted from 0. */
  frame: number;
  start: number;
  duration: number;
  /** Until the next frame starts; null for the last. */
  interval: number | null;
  /** The names with the most self time in it. */
  heaviest: NameTime[];
}

function* heaviestIn(trace: Trace, frames: Frames, from: number, to: number): Job<NameTime[]> {
  const family = frames.span && familyOf(frames.span.thread);
  const among = (isWanted: (thread: ThreadTrace) => boolean): Job<NameTime[]> =>
    nameTimes(trace, {
      from,
      to,
      threads: (thread, process) =>
        process === frames.process && (!family || familyOf(thread) === family) && isWanted(thread),
    });
  // A program's own measures name the cause better than the browser's spans, if they cover it.
  const measured = yield* among(isUserTiming);
  const isCovered = measured.reduce((sum, { self }) => sum + self, 0) >= (to - from) / 2;
  const names = isCovered ? measured : yield* among((thread) => !isUserTiming(thread));
  return names.filter(({ self }) => self > 0).slice(0, HEAVIEST_NAMES);
}

/** The longest of the frames that begin in [from, to), longest first. */
export function* slowestFrames(
  trace: Trace,
  frames: Frames,
  { count, from = -Infinity, to = Infinity }: { count: number; from?: number; to?: number },
): Job<SlowFrame[]> {
  const { rows, start, end } = frames;
  // Only the whole length of a replayed frame is real, and what fills it is a model.
  const isReplayed = trace.timing === 'replayed';
  const lengthOf = (row: number): number =>
    isReplayed ? frameSeconds(frames, row) : end.at(row) - start.at(row);
  const ranked: { row: number; seconds: number }[] = [];
  const trim = (): void => void ranked.sort((a, b) => b.seconds - a.seconds).splice(count);
  yield* inSteps(rows.rowFrom(from), rows.rowFrom(to), (first, last) => {
    const least = ranked[count - 1]?.seconds ?? -1;
    for (let row = first; row < last; row++)
      if (lengthOf(row) > least) ranked.push({ row, seconds: lengthOf(row) });
    trim();
  });
  const slowest: SlowFrame[] = [];
  for (const { row, seconds } of ranked) {
    slowest.push({
      frame: row,
      start: start.at(row),
      duration: seconds,
      interval: row + 1 < rows.length ? frameSeconds(frames, row) : null,
      heaviest: isReplayed ? [] : yield* heaviestIn(trace, frames, start.at(row), end.at(row)),
    });
  }
  return slowest;
}
