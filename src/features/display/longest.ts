import { displayedFrames } from '../../sim/display/displayed-frames.ts';
import type { Stretch } from '../../sim/display/mailbox.ts';
import { PRESENTS } from '../../sim/display/presents.ts';
import { framePeaks } from '../../sim/recording/frame-peaks.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { Plot } from '../../timeline/plot.ts';
import { peaksOf, type PeakMeasure } from '../../trace/peaks.ts';

export type Lane = 'gpu' | 'screen';

/** For each few pixels, the longest time that a frame spent on the GPU or on the screen. */
export function longestStretches(host: HostTrace, lane: Lane, plot: Plot): Stretch[] {
  const coarse = plot.coarser();
  const table = host.process.part(PRESENTS);
  if (!table)
    return coarse
      .winners(framePeaks(host, 'longest'))
      .rows.flatMap((row) => longestBefore(host, lane, row));
  const { time, gpuStart, gpuEnd, shown } = table.columns;
  // A row says when the frame before it left the screen, since its own end is not known yet.
  const startOf = (row: number): number =>
    lane === 'gpu' ? gpuStart.at(row) : shown.at(Math.max(table.first, row - 1));
  const ends = lane === 'gpu' ? gpuEnd : shown;
  const measure: PeakMeasure = (firstRow, count, seconds) => {
    seconds.set(ends.run(firstRow, count));
    for (let index = 0; index < count; index++) seconds[index]! -= startOf(firstRow + index);
  };
  const { rows } = coarse.winners(peaksOf(lane, { table, times: time, measure }));
  return rows.map((row) => ({ start: startOf(row), end: ends.at(row) }));
}

/**
 * A mailbox has no table to summarise. Its GPU is steady, so a picture stays longest just before
 * the longest frame time: that of `row`. The delay came in one of the two frames before it.
 */
function longestBefore(host: HostTrace, lane: Lane, row: number): Stretch[] {
  let longest: Stretch | undefined;
  for (const frame of displayedFrames(host, row - 2)) {
    if (longest && frame.row >= row) break;
    const stretch = frame[lane];
    if (!stretch || stretch.end === Infinity) continue;
    if (!longest || stretch.end - stretch.start > longest.end - longest.start) longest = stretch;
  }
  return longest ? [longest] : [];
}
