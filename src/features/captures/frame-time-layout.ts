import { scaleLinear, type ScaleLinear } from 'd3';
import { median } from '../../formats/capture/median.ts';

/** The axis fits this share of the frames, with room above; the rest are marked at its top. */
const FITTED_SHARE = 0.98;
const HEADROOM = 1.35;
/** The axis is at most this many times the median frame, however many frames are longer. */
const MAX_MEDIANS = 6;

/** The frames that share one step along the chart. */
export interface ChartColumn {
  firstFrame: number;
  longestFrame: number;
  minMs: number;
  maxMs: number;
}

/** The top of an axis that shows the body of the frames, whatever the longest is. */
export function fittedTopMs(timesMs: Float64Array): number {
  const sorted = timesMs.toSorted();
  const high = sorted[Math.floor((sorted.length - 1) * FITTED_SHARE)] ?? 1;
  return Math.min(high * HEADROOM, median(sorted) * MAX_MEDIANS);
}

/** The axis grows to include the length of one tick, unless that would flatten the frames. */
export function timeAxis(
  topMs: number,
  tickMs: number,
  rangePixels: [bottom: number, top: number],
): ScaleLinear<number, number> {
  const top = tickMs < topMs * 4 ? Math.max(topMs, tickMs * 1.15) : topMs;
  return scaleLinear([0, top], rangePixels).nice(4).clamp(true);
}

/** Keeps the shortest and the longest frame of each column, so that no hitch is averaged away. */
export function toColumns(timesMs: Float64Array, maxColumns: number): ChartColumn[] {
  const count = Math.min(timesMs.length, Math.max(1, Math.floor(maxColumns)));
  const firstOf = (column: number): number => Math.floor((column * timesMs.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const firstFrame = firstOf(index);
    const column = { firstFrame, longestFrame: firstFrame, minMs: Infinity, maxMs: 0 };
    for (let frame = firstFrame, end = firstOf(index + 1); frame < end; frame++) {
      const ms = timesMs[frame] ?? 0;
      column.minMs = Math.min(column.minMs, ms);
      if (ms > column.maxMs) [column.maxMs, column.longestFrame] = [ms, frame];
    }
    return column;
  });
}
