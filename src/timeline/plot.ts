import { clamp } from '../base/clamp.ts';
import { bucketWithin, type Peaks, type Winners } from '../trace/peaks.ts';
import type { SortedRows } from '../trace/table.ts';
import type { Column } from '../trace/column.ts';
import { lengthOf, type TimeRange } from './time-range.ts';

/** Shapes are cut this far outside the picture: deep zoom would overflow a painter's floats. */
const OVERHANG_PIXELS = 8;

/** More dots or arrowheads than this are only a texture, and the slowest part of a redraw. */
const MAX_MARKS = 64;

/** A thing one pixel wide can be pointed at from this far away. */
export const REACH_PIXELS = 4;

/** A table whose rows are stretches of time that do not overlap. */
type Intervals = Omit<SortedRows, 'rowFrom'> & { columns: Record<'start' | 'end', Column> };

/** A window of time laid across a width in pixels. */
export class Plot {
  readonly view: TimeRange;
  readonly width: number;
  readonly pixelsPerSecond: number;
  /** The unit of summarising: between one and two pixels of time, unless more is asked for. */
  readonly bucketSeconds: number;
  readonly bucketPixels: number;

  constructor(view: TimeRange, width: number, minBucketSeconds = 0) {
    this.view = view;
    this.width = width;
    this.pixelsPerSecond = width / lengthOf(view);
    this.bucketSeconds = bucketWithin(Math.max(2 / this.pixelsPerSecond, minBucketSeconds));
    this.bucketPixels = this.bucketSeconds * this.pixelsPerSecond;
  }

  /** The same picture with buckets at least twice as wide, for what needs no finer grain. */
  coarser(minBucketSeconds = 0): Plot {
    return new Plot(this.view, this.width, Math.max(2 * this.bucketSeconds, minBucketSeconds));
  }

  x(time: number): number {
    return (time - this.view.from) * this.pixelsPerSecond;
  }

  timeAt(x: number): number {
    return this.view.from + x / this.pixelsPerSecond;
  }

  clippedX(time: number): number {
    return clamp(this.x(time), -OVERHANG_PIXELS, this.width + OVERHANG_PIXELS);
  }

  /** The left edge of the bucket that holds `time`. */
  bucketX(time: number): number {
    return this.clippedX(Math.floor(time / this.bucketSeconds) * this.bucketSeconds);
  }

  /** Whether the rows in view have this many pixels each, on average. */
  hasRoom(table: SortedRows, pixelsEach: number): boolean {
    return this.countOf(table) * pixelsEach <= this.width;
  }

  /** Whether the rows in view are few enough for each to have a mark. */
  canMark(table: SortedRows): boolean {
    return this.countOf(table) <= MAX_MARKS;
  }

  /** Every row in view, and one more on each side. */
  allRows(table: SortedRows): number[] {
    const first = Math.max(table.first, table.rowFrom(this.view.from) - 1);
    const end = Math.min(table.length, table.rowAt(this.view.to) + 2);
    const rows: number[] = [];
    for (let row = first; row < end; row++) rows.push(row);
    return rows;
  }

  /** One row for each bucket in view, and the nearest on each side, which may reach into it. */
  winners(peaks: Peaks): Winners {
    const { table } = peaks.source;
    const winners = peaks.winners(this.view.from, this.view.to, this.bucketSeconds);
    const { rows, times } = winners;
    const bucketOf = (time = NaN): number => Math.floor(time / this.bucketSeconds);
    const isBeside = (row: number, winnerTime?: number): boolean =>
      bucketOf(peaks.source.times.at(row)) !== bucketOf(winnerTime);
    const before = table.rowFrom(this.view.from) - 1;
    const after = table.rowAt(this.view.to) + 1;
    if (before >= table.first && before < (rows[0] ?? Infinity) && isBeside(before, times[0]))
      peaks.include(winners, before, 'unshift');
    if (after < table.length && after > (rows.at(-1) ?? -1) && isBeside(after, times.at(-1)))
      peaks.include(winners, after, 'push');
    return winners;
  }

  /** The row that holds `time`, or else the nearest within reach of a pointer there. */
  nearestRow(table: Intervals, time: number): number | undefined {
    const { start, end } = table.columns;
    const row = table.rowAt(time);
    const behind = row >= table.first ? time - end.at(row) : Infinity;
    const ahead = row + 1 < table.length ? start.at(row + 1) - time : Infinity;
    if (Math.min(behind, ahead) * this.pixelsPerSecond > REACH_PIXELS) return undefined;
    return behind <= ahead ? row : row + 1;
  }

  /** Cuts a polyline that runs left to right down to the part near the picture. */
  clipLine(points: number[]): number[] {
    const left = -OVERHANG_PIXELS;
    const right = this.width + OVERHANG_PIXELS;
    if (points[0]! >= left && points.at(-2)! <= right) return points;
    const clipped: number[] = [];
    for (let index = 0; index < points.length; index += 2) {
      const x = points[index]!;
      const y = points[index + 1]!;
      const lastX = points[Math.max(0, index - 2)]!;
      const lastY = points[Math.max(1, index - 1)]!;
      const slope = (y - lastY) / (x - lastX);
      if (lastX < left && x > left) clipped.push(left, lastY + slope * (left - lastX));
      if (lastX < right && x > right) clipped.push(right, lastY + slope * (right - lastX));
      if (x >= left && x <= right) clipped.push(x, y);
    }
    return clipped;
  }

  private countOf(table: SortedRows): number {
    return table.rowFrom(this.view.to) - table.rowFrom(this.view.from);
  }
}

/** Adds a box on whole pixels, widening the last one if it touches it at the same height. */
export function addColumn(
  boxes: number[],
  left: number,
  right: number,
  top: number,
  bottom: number,
): void {
  const x = Math.round(left);
  const end = Math.max(x + 1, Math.round(right));
  const y = Math.round(top);
  const height = Math.max(1, Math.round(bottom) - y);
  const last = boxes.length - 4;
  if (
    last >= 0 &&
    boxes[last + 1] === y &&
    boxes[last + 3] === height &&
    x <= boxes[last]! + boxes[last + 2]!
  ) {
    boxes[last + 2] = Math.max(boxes[last + 2]!, end - boxes[last]!);
  } else boxes.push(x, y, end - x, height);
}
