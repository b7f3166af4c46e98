import type { Job } from '../../trace/job.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import { frameTimes, type FrameTimes } from '../statistics/frame-times.ts';
import { frameSeconds, type Frames } from './frames.ts';

export type FrameFigures = FrameTimes & { fps: number };

/** Of the frames that begin in the range and have a next one; null if there are none. */
export function* frameFigures(
  frames: Frames | undefined,
  { from = -Infinity, to = Infinity }: Partial<TimeRange>,
): Job<FrameFigures | null> {
  if (!frames) return null;
  const { rows, start } = frames;
  const [first, end] = [rows.rowFrom(from), Math.min(rows.rowFrom(to), rows.length - 1)];
  const times = yield* frameTimes((row) => frameSeconds(frames, row), first, end);
  return times && { ...times, fps: (end - first) / (start.at(end) - start.at(first)) };
}
