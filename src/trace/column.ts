export const PAGE_BITS = 12;
export const PAGE_ROWS = 1 << PAGE_BITS;
export const PAGE_MASK = PAGE_ROWS - 1;

export type ColumnArray = Float64Array | Float32Array | Uint32Array | Uint16Array | Uint8Array;

/** Cuts the rows `firstRow` to `endRow - 1` into runs that each lie on one page. */
export function pageRuns(firstRow: number, endRow: number): [firstRow: number, count: number][] {
  const runs: [number, number][] = [];
  for (let row = firstRow; row < endRow; row = (row | PAGE_MASK) + 1) {
    runs.push([row, Math.min(endRow, (row | PAGE_MASK) + 1) - row]);
  }
  return runs;
}

export class Column {
  /** Row `r` is `pages[r >> PAGE_BITS][r & PAGE_MASK]`. A dropped page is a hole. */
  readonly pages: (ColumnArray | undefined)[] = [];

  /** NaN on a page that the table does not hold. */
  at(row: number): number {
    const page = this.pages[row >> PAGE_BITS];
    if (page === undefined) return NaN;
    // The branches keep each read specialised in V8. One read for all array types is several times slower.
    if (page instanceof Float64Array) return page[row & PAGE_MASK]!;
    if (page instanceof Float32Array) return page[row & PAGE_MASK]!;
    return page[row & PAGE_MASK]!;
  }

  /** Over the rows `firstRow` to `endRow - 1`. */
  sum(firstRow: number, endRow: number): number {
    let sum = 0;
    for (const [row, count] of pageRuns(firstRow, endRow)) {
      const values = this.run(row, count);
      for (let index = 0; index < count; index++) sum += values[index]!;
    }
    return sum;
  }

  /** The values of `count` rows that are all on one page, without a copy. */
  run(firstRow: number, count: number): ColumnArray {
    const offset = firstRow & PAGE_MASK;
    return this.pages[firstRow >> PAGE_BITS]!.subarray(offset, offset + count);
  }
}
