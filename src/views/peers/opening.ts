import { maxIndex } from 'd3';
import type { LoopRun } from '../../peers/loop-run.ts';

export const PAGE_SECONDS = [60, 5, 1, 0.2];

const MOST_LEGIBLE_FRAMES = 130;
/** Late in a run, where the balls have had time to part. */
const LATE = 0.8;

export interface Opening {
  /** The playhead, as a share of the run. */
  share: number;
  page: number;
}

/** A short run opens whole. A long one opens on its busiest frame, close enough to count steps. */
export function openingOf(run: LoopRun | undefined, end: number): Opening {
  if (!run || run.time.length <= MOST_LEGIBLE_FRAMES) return { share: LATE, page: Infinity };
  const legibleSeconds = (MOST_LEGIBLE_FRAMES / run.time.length) * end;
  return {
    share: run.time[maxIndex(run.steps)]! / end,
    page: PAGE_SECONDS.find((seconds) => seconds <= legibleSeconds) ?? PAGE_SECONDS.at(-1)!,
  };
}
