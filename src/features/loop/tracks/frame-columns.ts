import { framePeaks, type FrameMeasure } from '../../../sim/recording/frame-peaks.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';

/** With fewer pixels than this to a frame, tracks draw summaries in place of single frames. */
export const FRAME_PIXELS = 6;

/** The frame that wins each bucket, and the pixels that it stands for. */
export interface FrameColumn {
  row: number;
  /** By the measure that it won. */
  value: number;
  left: number;
  right: number;
}

/** A frame's numbers describe the time that led up to it, so its column reaches back over that. */
export function frameColumns(host: HostTrace, plot: Plot, measure: FrameMeasure): FrameColumn[] {
  const { rows, times, values } = plot.winners(framePeaks(host, measure));
  const columns: FrameColumn[] = [];
  let lastRight = -Infinity;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const time = times[index]!;
    const value = values[index]!;
    const bucket = plot.bucketX(time);
    // Next to another column there is nothing to reach over, which spares a fetch from far away.
    const hasNeighbour = bucket - lastRight < plot.bucketPixels / 2;
    const reach =
      measure === 'longest' ? value : hasNeighbour ? 0 : host.frames.columns.frameTime.at(row);
    const left = Math.min(bucket, plot.clippedX(time - reach));
    lastRight = bucket + plot.bucketPixels;
    if (left <= plot.width && lastRight >= 0) columns.push({ row, value, left, right: lastRight });
  }
  return columns;
}

export function greatestOf(columns: FrameColumn[]): number {
  return columns.reduce((greatest, { value }) => Math.max(greatest, value), 0);
}

/** A value that repeats with every tick would beat against the pixels, so its range takes in several. */
export function overSeveralTicks(plot: Plot, host: HostTrace): Plot {
  return plot.coarser(4 * host.tickInterval);
}

/**
 * Boxes from the least to the greatest value of each bucket. Both lists cover the same buckets,
 * and the values of `lows` are negated, as they were to win.
 */
export function envelope(
  highs: FrameColumn[],
  lows: FrameColumn[],
  y: (value: number) => number,
): number[] {
  const boxes: number[] = [];
  let low = 0;
  let lastRight = -Infinity;
  for (const { value, left, right } of highs) {
    while (low < lows.length - 1 && lows[low]!.right < right) low++;
    addColumn(boxes, Math.max(left, lastRight), right, y(value), y(-(lows[low]?.value ?? -value)));
    lastRight = right;
  }
  return boxes;
}
