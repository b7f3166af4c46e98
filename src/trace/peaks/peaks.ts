import { PAGE_BITS, PAGE_MASK, PAGE_ROWS, Table, type Column, type Schema } from '../table.ts';

/** Writes the values of `count` rows, all on one page, to the start of `values`. */
export type Measure = (firstRow: number, count: number, values: Float64Array) => void;

type Visitor = (row: number, time: number, value: number) => unknown;

const LEVEL = { time: 'time', value: 'f64', row: 'u32' } as const;

/**
 * Powers of two, so that any wider bucket is a whole number of them. Below the first, rows are
 * read directly: the engine's frame cap bounds how many can share so short a bucket.
 */
const LEVEL_SECONDS = [1 / 32, 1 / 4, 2] as const;

/** The widest power of two, in seconds, that is no wider than `seconds`. */
export function bucketWithin(seconds: number): number {
  return 2 ** Math.floor(Math.log2(seconds));
}

/**
 * For each bucket of time, the row of a table with the greatest value. Buckets are fixed to the
 * time axis and not to the screen, so a picture made of them does not shimmer as it is panned.
 */
export class Peaks {
  readonly table: Table<Schema>;
  private readonly times: Column;
  private readonly measure: Measure;
  /** Each holds the winning row of every bucket that has one. */
  private readonly levels = LEVEL_SECONDS.map(() => new Table(LEVEL));
  private readonly values = new Float64Array(PAGE_ROWS);
  private nextRow = 0;

  constructor(table: Table<Schema>, times: Column, measure: Measure) {
    this.table = table;
    this.times = times;
    this.measure = measure;
  }

  /** Takes in up to `mostRows` new rows, and returns how many it took. */
  catchUp(mostRows = Infinity): number {
    const { table, levels } = this;
    const first = Math.max(this.nextRow, table.first);
    const end = Math.min(table.length, first + mostRows);
    if (end <= first) return 0;
    this.scan(this.times, this.measure, first, end, LEVEL_SECONDS[0], (row, time, value) => {
      levels.forEach((level, index) => offer(level, LEVEL_SECONDS[index]!, row, time, value));
    });
    this.nextRow = end;
    for (const level of levels) level.dropBefore(this.times.at(table.first));
    return end - first;
  }

  /** The winner of each bucket that touches `from` to `to`, in order. The earliest wins a tie. */
  rows(from: number, to: number, bucketSeconds: number): number[] {
    const rows: number[] = [];
    this.visit(from, to, bucketSeconds, (row) => rows.push(row));
    return rows;
  }

  /** The same with their times and values, which spares a cache miss each in a long table. */
  visit(from: number, to: number, bucketSeconds: number, emit: Visitor): void {
    const start = Math.floor(from / bucketSeconds) * bucketSeconds;
    const end = (Math.floor(to / bucketSeconds) + 1) * bucketSeconds;
    const { table, times } = this;
    const level = this.levels[LEVEL_SECONDS.findLastIndex((seconds) => seconds <= bucketSeconds)];
    if (!level) {
      this.scan(times, this.measure, table.rowFrom(start), table.rowFrom(end), bucketSeconds, emit);
      return;
    }
    this.catchUp();
    const { columns } = level;
    // An entry may outlive its row, when the trace has dropped its oldest pages.
    let first = level.rowFrom(Math.max(start, times.at(table.first) || 0));
    while (columns.row.at(first) < table.first) first++;
    const emitRow: Visitor = (entry, time, value) => emit(columns.row.at(entry), time, value);
    this.scan(
      columns.time,
      valuesOf(columns.value),
      first,
      level.rowFrom(end),
      bucketSeconds,
      emitRow,
    );
  }

  private scan(
    times: Column,
    measure: Measure,
    firstRow: number,
    endRow: number,
    bucketSeconds: number,
    emit: Visitor,
  ): void {
    const { values } = this;
    let bucketEnd = -Infinity;
    let bestRow = -1;
    let bestTime = 0;
    let bestValue = 0;
    for (let row = firstRow; row < endRow;) {
      const offset = row & PAGE_MASK;
      const count = Math.min(PAGE_ROWS - offset, endRow - row);
      const page = times.pages[row >> PAGE_BITS]!;
      measure(row, count, values);
      for (let index = 0; index < count; index++) {
        const time = page[offset + index]!;
        if (time >= bucketEnd) {
          if (bestRow >= 0) emit(bestRow, bestTime, bestValue);
          bucketEnd = (Math.floor(time / bucketSeconds) + 1) * bucketSeconds;
        } else if (values[index]! <= bestValue) continue;
        bestRow = row + index;
        bestTime = time;
        bestValue = values[index]!;
      }
      row += count;
    }
    if (bestRow >= 0) emit(bestRow, bestTime, bestValue);
  }
}

function offer(
  level: Table<typeof LEVEL>,
  bucketSeconds: number,
  row: number,
  time: number,
  value: number,
): void {
  let offset = (level.length - 1) & PAGE_MASK;
  const opensBucket =
    level.length === 0 ||
    Math.floor(time / bucketSeconds) > Math.floor(level.tail.time[offset]! / bucketSeconds);
  if (opensBucket) offset = level.append();
  else if (value <= level.tail.value[offset]!) return;
  level.tail.time[offset] = time;
  level.tail.value[offset] = value;
  level.tail.row[offset] = row;
}

export function valuesOf(column: Column): Measure {
  return (firstRow, count, values) => {
    const offset = firstRow & PAGE_MASK;
    values.set(column.pages[firstRow >> PAGE_BITS]!.subarray(offset, offset + count));
  };
}

export function durationsOf({ start, end }: { start: Column; end: Column }): Measure {
  return (firstRow, count, values) => {
    const offset = firstRow & PAGE_MASK;
    const starts = start.pages[firstRow >> PAGE_BITS]!;
    const ends = end.pages[firstRow >> PAGE_BITS]!;
    for (let index = 0; index < count; index++) {
      values[index] = ends[offset + index]! - starts[offset + index]!;
    }
  };
}

export function eachRow(valueAt: (row: number) => number): Measure {
  return (firstRow, count, values) => {
    for (let index = 0; index < count; index++) values[index] = valueAt(firstRow + index);
  };
}
