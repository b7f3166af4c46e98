import { clamp } from '../base/clamp.ts';
import { Column, PAGE_BITS, PAGE_MASK, PAGE_ROWS, type ColumnArray } from './column.ts';

/** A `time` is a double in seconds. Widest first, which keeps the columns of a page aligned. */
export const ARRAYS = {
  time: Float64Array,
  f64: Float64Array,
  f32: Float32Array,
  u32: Uint32Array,
  u16: Uint16Array,
  u8: Uint8Array,
};
type ColumnKind = keyof typeof ARRAYS;

/** The first column is the time by which the rows are sorted. */
export type Schema = Readonly<Record<string, ColumnKind>>;
type TablePage<S extends Schema> = Record<keyof S, ColumnArray>;

/** What any table offers, whatever its columns. */
export type SortedRows = Pick<Table<Schema>, 'first' | 'length' | 'rowAt' | 'rowFrom'>;

/**
 * Rows that one table hands to another, across a worker's boundary. A page is one buffer, and the
 * last may be short.
 */
export interface TableUpdate {
  firstPage: number;
  buffers: ArrayBuffer[];
  length: number;
}

/**
 * The first page starts short, and grows by this factor. Most tables of a short run hold a few rows,
 * and a dragged slider makes a run for every frame.
 */
const FIRST_PAGE = { rows: 256, growth: 4 };

/** Append-only columns in pages: a full page is never copied, and can be given away. */
export class Table<S extends Schema> {
  readonly schema: S;
  readonly columns: Readonly<Record<keyof S, Column>>;
  /** The rows held are `first` to `length - 1`. A row keeps its number when older ones are dropped. */
  first = 0;
  length = 0;
  /** The page that the last `append` wrote to. */
  tail!: TablePage<S>;
  /** A page that is no longer needed. Taking a new one each time keeps the collector busy. */
  private reusable: ArrayBuffer | undefined;
  /** The row at which `tail` ends. */
  private capacity = 0;
  private readonly key: Column;
  private readonly timeColumns: Column[];
  private readonly layout: [string, ColumnKind][];
  private readonly rowBytes: number;
  private readonly buffers: (ArrayBuffer | undefined)[] = [];

  constructor(schema: S) {
    this.schema = schema;
    const entries = Object.entries(schema);
    const width = (kind: ColumnKind): number => ARRAYS[kind].BYTES_PER_ELEMENT;
    this.columns = Object.fromEntries(entries.map(([name]) => [name, new Column()])) as Record<
      keyof S,
      Column
    >;
    this.timeColumns = entries
      .filter(([, kind]) => kind === 'time')
      .map(([name]) => this.columns[name as keyof S]);
    this.key = this.timeColumns[0]!;
    this.layout = entries.toSorted((a, b) => width(b[1]) - width(a[1]));
    this.rowBytes = entries.reduce((sum, [, kind]) => sum + width(kind), 0);
  }

  get byteLength(): number {
    return this.buffers.reduce((sum, buffer) => sum + (buffer?.byteLength ?? 0), 0);
  }

  /** Adds a row, and returns its offset in `tail` for the caller to fill. */
  append(): number {
    if (this.length >= this.capacity) this.makeRoom();
    return this.length++ & PAGE_MASK;
  }

  /** Adds a row from an object, which is plainer than `append` and slower. */
  push(values: Record<keyof S, number>): void {
    const offset = this.append();
    for (const name in this.columns) this.tail[name][offset] = values[name];
  }

  row(row: number): Record<keyof S, number> {
    const values = {} as Record<keyof S, number>;
    for (const name in this.columns) values[name] = this.columns[name].at(row);
    return values;
  }

  /** The last row that starts at or before `time`, or `first - 1` if there is none. */
  rowAt(time: number): number {
    return this.search(time, true) - 1;
  }

  /** The first row that starts at or after `time`, or `length` if there is none. */
  rowFrom(time: number): number {
    return this.search(time, false);
  }

  /** Frees the whole pages before the row in force at `time`. */
  dropBefore(time: number): void {
    const end = this.rowAt(time) >> PAGE_BITS;
    this.reusable = this.buffers[end - 1] ?? this.reusable;
    this.dropPagesBefore(end);
  }

  /** Moves each time after `origin` through `map`, which must keep their order. */
  remapAfter(origin: number, map: (time: number) => number): void {
    for (const column of this.timeColumns) {
      for (let row = this.length - 1; row >= this.first && column.at(row) > origin; row--) {
        column.pages[row >> PAGE_BITS]![row & PAGE_MASK] = map(column.at(row));
      }
    }
  }

  /** Gives away the full pages, and a copy of the one still being filled. */
  takeUpdate(): TableUpdate {
    const firstPage = this.first >> PAGE_BITS;
    const openPage = this.length >> PAGE_BITS;
    const buffers = this.buffers
      .slice(firstPage)
      .map((buffer, index) => (firstPage + index === openPage ? buffer!.slice(0) : buffer!));
    this.dropPagesBefore(openPage);
    return { firstPage, buffers, length: this.length };
  }

  applyUpdate({ firstPage, buffers, length }: TableUpdate): void {
    if (this.length === 0) this.first = firstPage << PAGE_BITS;
    buffers.forEach((buffer, index) => this.setPage(firstPage + index, buffer));
    this.length = length;
  }

  /** Opens the next page, or moves a short one into a longer buffer. */
  private makeRoom(): void {
    const { length, tail, reusable } = this;
    const rows = clamp(length * FIRST_PAGE.growth, FIRST_PAGE.rows, PAGE_ROWS);
    if (reusable) new Uint8Array(reusable).fill(0);
    this.setPage(length >> PAGE_BITS, reusable ?? new ArrayBuffer(this.rowBytes * rows));
    this.reusable = undefined;
    if (length & PAGE_MASK) for (const name in tail) this.tail[name].set(tail[name]);
  }

  private setPage(index: number, buffer: ArrayBuffer): void {
    const page = {} as TablePage<S>;
    let byteOffset = 0;
    for (const [name, kind] of this.layout) {
      const array = new ARRAYS[kind](buffer, byteOffset, buffer.byteLength / this.rowBytes);
      page[name as keyof S] = this.columns[name]!.pages[index] = array;
      byteOffset += array.byteLength;
    }
    this.buffers[index] = buffer;
    this.tail = page;
    this.capacity = index * PAGE_ROWS + buffer.byteLength / this.rowBytes;
  }

  private search(time: number, inclusive: boolean): number {
    let low = this.first;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const start = this.key.at(middle);
      if (start < time || (inclusive && start === time)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private dropPagesBefore(end: number): void {
    for (let index = this.first >> PAGE_BITS; index < end; index++) {
      this.buffers[index] = undefined;
      for (const [name] of this.layout) this.columns[name]!.pages[index] = undefined;
      this.first = (index + 1) << PAGE_BITS;
    }
  }
}
