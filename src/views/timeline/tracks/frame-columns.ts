import { framePeaks, type FrameMeasure } from '../../../trace/peaks/host-peaks.ts';
import type { HostTrace } from '../../../trace/host-trace.ts';
import { addColumn, type Plot } from '../plot.ts';

/** With fewer pixels than this to a frame, tracks draw summaries in place of single frames. */
export const FRAME_PIXELS = 6;

/** The frame that wins each bucket, and the pixels that it stands for. */
export interface FrameColumn {
  row: number;
  left: number;
  right: number;
}

/** A frame's numbers describe the time that led up to it, so its column reaches back over that. */
export function frameColumns(host: HostTrace, plot: Plot, measure: FrameMeasure): FrameColumn[] {
  const { time, frameTime } = host.frames.columns;
  const columns: FrameColumn[] = [];
  for (const row of plot.peakRows(framePeaks(host, measure))) {
    const moment = time.at(row);
    const bucket = plot.bucketX(moment);
    const left = Math.min(bucket, plot.clippedX(moment - frameTime.at(row)));
    const right = bucket + plot.bucketPixels;
    if (left <= plot.width && right >= 0) columns.push({ row, left, right });
  }
  return columns;
}

/** A value that repeats with every tick would beat against the pixels, so its range takes in several. */
export function overSeveralTicks(plot: Plot, host: HostTrace): Plot {
  return plot.coarser(4 * host.tickInterval);
}

/** Boxes from the least to the greatest value of each bucket. Both lists cover the same buckets. */
export function envelope(
  highs: FrameColumn[],
  lows: FrameColumn[],
  highY: (row: number) => number,
  lowY: (row: number) => number,
): number[] {
  const boxes: number[] = [];
  let low = 0;
  let lastRight = -Infinity;
  for (const { row, left, right } of highs) {
    while (low < lows.length - 1 && lows[low]!.right < right) low++;
    addColumn(boxes, Math.max(left, lastRight), right, highY(row), lowY(lows[low]?.row ?? row));
    lastRight = right;
  }
  return boxes;
}
