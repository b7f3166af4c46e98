import { pageRuns } from '../../trace/column.ts';
import { ARRAYS, type Schema, type Table } from '../../trace/table.ts';

/**
 * Gives an empty table all its rows. Its last page is no longer than it must be, as a file may
 * have thousands of tables with a few rows each; so it cannot grow afterwards.
 */
export function fillTable<S extends Schema>(
  table: Table<S>,
  length: number,
  valuesOf: (column: keyof S & string, firstRow: number, count: number) => ArrayLike<number>,
): void {
  const rowBytes = Object.values(table.schema).reduce(
    (sum, kind) => sum + ARRAYS[kind].BYTES_PER_ELEMENT,
    0,
  );
  const pages = pageRuns(0, length);
  const buffers = pages.map(([, count]) => new ArrayBuffer(count * rowBytes));
  table.applyUpdate({ firstPage: 0, buffers, length });
  for (const name of Object.keys(table.schema)) {
    for (const [row, count] of pages)
      table.columns[name]!.run(row, count).set(valuesOf(name, row, count));
  }
}
