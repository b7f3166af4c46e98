import { FrameFlag } from '../../engine/events/frame-report.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { inSteps, type Job } from '../../trace/job.ts';

/** The column of ticks is 16 bits wide. */
const TICK_COUNTS = 2 ** 16;

/**
 * Each frame that ticks has a beat: how many frames it came after the last such frame, and how many
 * ticks it ran. This is the share whose beat is not the commonest; null if there is no beat.
 */
export function* unevenShare(host: HostTrace, from: number, to: number): Job<number | null> {
  const { ticks } = host.frames.columns;
  const counts = new Map<number, number>();
  let [previous, beats, commonest] = [-1, 0, 0];
  yield* inSteps(from, to, (first, last) => {
    for (let row = first; row < last; row++) {
      if (!(ticks.at(row) > 0)) continue;
      if (previous >= 0) {
        const beat = (row - previous) * TICK_COUNTS + ticks.at(row);
        const count = (counts.get(beat) ?? 0) + 1;
        counts.set(beat, count);
        commonest = Math.max(commonest, count);
        beats++;
      }
      previous = row;
    }
  });
  return beats > 0 ? 1 - commonest / beats : null;
}

/**
 * The mean seconds from a key press at a random moment to the end of the first frame that draws its
 * predicted effect; null if nothing is drawn. A press waits for a frame that ticks. A threaded frame
 * predicts before it samples, so there the press is drawn one frame later.
 */
export function* inputDelay(host: HostTrace, from: number, to: number): Job<number | null> {
  const { time, end, ticks, flags } = host.frames.columns;
  // The presses that have been sampled and not yet drawn are those between these two moments.
  let [drawnUntil, sampledUntil] = [NaN, NaN];
  let [delayTimesSeconds, seconds] = [0, 0];
  const draw = (at: number): void => {
    const stretch = sampledUntil - drawnUntil;
    if (!(stretch > 0)) return;
    delayTimesSeconds += stretch * (at - sampledUntil + stretch / 2);
    seconds += stretch;
    drawnUntil = sampledUntil;
  };
  yield* inSteps(from, to, (first, last) => {
    for (let row = first; row < last; row++) {
      const rendered = flags.at(row) & FrameFlag.rendered;
      const threaded = flags.at(row) & FrameFlag.threaded;
      if (rendered && threaded) draw(end.at(row));
      if (ticks.at(row) > 0) {
        sampledUntil = time.at(row);
        if (Number.isNaN(drawnUntil)) drawnUntil = sampledUntil;
      }
      if (rendered && !threaded) draw(end.at(row));
    }
  });
  return seconds > 0 ? delayTimesSeconds / seconds : null;
}
