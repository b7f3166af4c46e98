import { maxIndex } from 'd3';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import type { WallWindow } from './lane.ts';

export const PAGE_SECONDS = [60, 5, 1, 0.2];

const MAX_LEGIBLE_FRAMES = 130;
/** How far into a short run, or into its first page, the playhead opens: the balls have parted by then. */
const LATE = 0.8;

export interface Opening {
  /** The playhead, in seconds. */
  time: number;
  page: number;
}

/** A short run opens whole. A long one opens on its busiest frame, with the stall that caused it. */
export function openingOf(run: LoopRun | undefined, end: number): Opening {
  if (!run || run.time.length <= MAX_LEGIBLE_FRAMES) return { time: LATE * end, page: Infinity };
  const first = maxIndex(run.steps);
  const busiest = Math.max(
    first,
    run.steps.lastIndexOf(run.steps[first]!, LATE * run.steps.length),
  );
  const time = run.time[busiest]!;
  const stall = time - (run.time[busiest - 1] ?? 0);
  const legibleSeconds = (MAX_LEGIBLE_FRAMES / run.time.length) * end;
  const roomy = PAGE_SECONDS.filter((seconds) => LATE * seconds > stall);
  const page = roomy.find((seconds) => seconds <= legibleSeconds) ?? roomy.at(-1) ?? Infinity;
  return { time, page };
}

/** The page that holds `time`. Pages are aligned to the opening view, so they stay put during playback. */
export function pageAround(
  time: number,
  seconds: number,
  end: number,
  opening: number,
): WallWindow {
  if (seconds >= end) return { start: 0, end };
  const cut = opening - LATE * seconds;
  const wanted = cut + Math.floor((time - cut) / seconds) * seconds;
  const start = Math.max(0, Math.min(wanted, end - seconds));
  return { start, end: start + seconds };
}
