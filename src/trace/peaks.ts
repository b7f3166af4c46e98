import { getOrAdd } from '../base/keys.ts';
import type { FlowTable, SampleTable } from './process.ts';
import type { Lane } from './thread.ts';
import { PAGE_MASK, PAGE_ROWS, pageRuns, type Column } from './column.ts';
import { Table, type SortedRows } from './table.ts';

/** Writes the values of `count` rows, all on one page, to the start of `values`. */
export type PeakMeasure = (firstRow: number, count: number, values: Float64Array) => void;

export interface PeakSource {
  table: SortedRows;
  times: Column;
  measure: PeakMeasure;
  /** A 16-bit number to keep with each winner, such as a span's id. */
  tags?: Column;
}

/**
 * The winners of some buckets, in order. They carry what is drawn of them, since fetching that
 * from all over an hour's pages would cost more than the rest of a redraw.
 */
export interface Winners {
  rows: number[];
  times: number[];
  values: number[];
  /** Empty if the source has none. */
  tags: number[];
}

const LEVEL = { time: 'time', value: 'f64', row: 'u32', tag: 'u16' } as const;
type Level = Table<typeof LEVEL>;

/**
 * Powers of two, so that any wider bucket is a whole number of them. Below the first, rows are
 * read directly, since few share so short a bucket.
 */
const LEVEL_SECONDS = [1 / 8, 1, 8] as const;

/** Room for the values of one page, which no scan needs once it has returned. */
const PAGE_VALUES = new Float64Array(PAGE_ROWS);

/** The widest power of two, in seconds, that is no wider than `seconds`. */
export function bucketWithin(seconds: number): number {
  return 2 ** Math.floor(Math.log2(seconds));
}

function endOfBucket(time: number, bucketSeconds: number): number {
  return (Math.floor(time / bucketSeconds) + 1) * bucketSeconds;
}

/**
 * For each bucket of time, the row of a table with the greatest value. Buckets are fixed to the
 * time axis and not to the screen, so a picture made of them does not shimmer as it is panned.
 */
export class Peaks {
  readonly source: PeakSource;
  /** Each holds the winner of every bucket that has one. A short run never needs them. */
  private levels: Level[] | undefined;
  private nextRow = 0;

  constructor(source: PeakSource) {
    this.source = source;
  }

  /** Takes in up to `maxRows` new rows, and returns how many it took. */
  catchUp(maxRows = Infinity): number {
    const { table, times } = this.source;
    const first = Math.max(this.nextRow, table.first);
    const end = Math.min(table.length, first + maxRows);
    if (end <= first) return 0;
    const winners = scan(this.source, first, end, LEVEL_SECONDS[0]);
    this.levels ??= LEVEL_SECONDS.map(() => new Table(LEVEL));
    for (const [index, level] of this.levels.entries()) {
      offer(level, LEVEL_SECONDS[index]!, winners);
      level.dropBefore(times.at(table.first));
    }
    this.nextRow = end;
    return end - first;
  }

  /** The winner of each bucket that touches `from` to `to`. The earliest wins a tie. */
  winners(from: number, to: number, bucketSeconds: number): Winners {
    const start = Math.floor(from / bucketSeconds) * bucketSeconds;
    const end = endOfBucket(to, bucketSeconds);
    const { table, times, tags } = this.source;
    const index = LEVEL_SECONDS.findLastIndex((seconds) => seconds <= bucketSeconds);
    if (index >= 0) this.catchUp();
    const level = this.levels?.[index];
    if (!level) return scan(this.source, table.rowFrom(start), table.rowFrom(end), bucketSeconds);

    const { time, value, row, tag } = level.columns;
    // An entry may outlive its row, when the trace has dropped its oldest pages.
    let first = level.rowFrom(Math.max(start, times.at(table.first) || 0));
    while (row.at(first) < table.first) first++;
    const entries = { times: time, measure: valuesOf(value), tags: tags && tag };
    const winners = scan(entries, first, level.rowFrom(end), bucketSeconds);
    winners.rows = winners.rows.map((entry) => row.at(entry));
    return winners;
  }

  /** Adds a row to `winners`, at one end, whether or not it won its bucket. */
  include(winners: Winners, row: number, end: 'unshift' | 'push'): void {
    const { times, measure, tags } = this.source;
    measure(row, 1, PAGE_VALUES);
    winners.rows[end](row);
    winners.times[end](times.at(row));
    winners.values[end](PAGE_VALUES[0]!);
    if (tags) winners.tags[end](tags.at(row));
  }
}

function scan(
  source: Omit<PeakSource, 'table'>,
  firstRow: number,
  endRow: number,
  bucketSeconds: number,
): Winners {
  const rows: number[] = [];
  const times: number[] = [];
  const values: number[] = [];
  let bucketEnd = -Infinity;
  let best = 0;
  let last = -1;
  for (const [row, count] of pageRuns(firstRow, endRow)) {
    const pageTimes = source.times.run(row, count);
    source.measure(row, count, PAGE_VALUES);
    for (let index = 0; index < count; index++) {
      const time = pageTimes[index]!;
      const value = PAGE_VALUES[index]!;
      if (time >= bucketEnd) {
        bucketEnd = endOfBucket(time, bucketSeconds);
        last++;
      } else if (value <= best) continue;
      rows[last] = row + index;
      times[last] = time;
      values[last] = best = value;
    }
  }
  const { tags } = source;
  return { rows, times, values, tags: tags ? rows.map((row) => tags.at(row)) : [] };
}

/** The first of the winners may fall in the level's last bucket, and take that over. */
function offer(level: Level, bucketSeconds: number, { rows, times, values, tags }: Winners): void {
  let offset = (level.length - 1) & PAGE_MASK;
  let bucketEnd =
    level.length > 0 ? endOfBucket(level.tail.time[offset]!, bucketSeconds) : -Infinity;
  for (let index = 0; index < rows.length; index++) {
    const time = times[index]!;
    if (time >= bucketEnd) {
      bucketEnd = endOfBucket(time, bucketSeconds);
      offset = level.append();
    } else if (values[index]! <= level.tail.value[offset]!) continue;
    const page = level.tail;
    page.time[offset] = time;
    page.value[offset] = values[index]!;
    page.row[offset] = rows[index]!;
    page.tag[offset] = tags.length > 0 ? tags[index]! : 0;
  }
}

export function valuesOf(column: Column): PeakMeasure {
  return (firstRow, count, values) => values.set(column.run(firstRow, count));
}

/** The least value wins, and comes back negated. */
export function negatedValuesOf(column: Column): PeakMeasure {
  return (firstRow, count, values) => {
    values.set(column.run(firstRow, count));
    for (let index = 0; index < count; index++) values[index] = -values[index]!;
  };
}

const kept = new WeakMap<SortedRows, Map<string, Peaks>>();

/** A table's peaks by one measure. They are made on first use, and live as long as the table. */
export function peaksOf(measureName: string, source: PeakSource): Peaks {
  const byMeasure = getOrAdd(kept, source.table, () => new Map<string, Peaks>());
  return getOrAdd(byMeasure, measureName, () => new Peaks(source));
}

/** The longest span wins, and is tagged with the index of its name. */
export function spanPeaks(lane: Lane): Peaks {
  const { start, end, span } = lane.columns;
  const measure: PeakMeasure = (firstRow, count, seconds) => {
    const [starts, ends] = [start.run(firstRow, count), end.run(firstRow, count)];
    for (let index = 0; index < count; index++) seconds[index] = ends[index]! - starts[index]!;
  };
  return peaksOf('longest', { table: lane, times: start, measure, tags: span });
}

/** The slowest wins. One that never arrived counts as infinitely slow. */
export function flowPeaks(table: FlowTable): Peaks {
  const { time, transitSeconds } = table.columns;
  const measure: PeakMeasure = (firstRow, count, values) => {
    values.set(transitSeconds.run(firstRow, count));
    for (let index = 0; index < count; index++) {
      if (Number.isNaN(values[index])) values[index] = Infinity;
    }
  };
  return peaksOf('slowest', { table, times: time, measure });
}

export function samplePeaks(table: SampleTable, wins: 'highest' | 'lowest' = 'highest'): Peaks {
  const { time, value } = table.columns;
  const measure = wins === 'highest' ? valuesOf(value) : negatedValuesOf(value);
  return peaksOf(wins, { table, times: time, measure });
}
