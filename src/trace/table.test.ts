import { expect, test } from 'vitest';
import { PAGE_ROWS } from './column.ts';
import { Table } from './table.ts';

const SCHEMA = { time: 'time', small: 'u8', wide: 'u32' };

function fill(table, count) {
  for (let added = 0; added < count; added++) {
    const row = table.length;
    const offset = table.append();
    table.tail.time[offset] = Math.floor(row / 2);
    table.tail.small[offset] = row % 256;
    table.tail.wide[offset] = row;
  }
  return table;
}

test('a search finds both ends of a run of equal times, also across pages', () => {
  const table = fill(new Table(SCHEMA), PAGE_ROWS + 10);
  const time = PAGE_ROWS / 2;
  expect([table.rowFrom(time), table.rowAt(time), table.rowAt(time - 0.5)]).toEqual([
    PAGE_ROWS,
    PAGE_ROWS + 1,
    PAGE_ROWS - 1,
  ]);
  expect([table.rowAt(-1), table.rowFrom(1e9)]).toEqual([-1, table.length]);
});

test('dropping old pages frees them and keeps the numbers of the rest', () => {
  const table = fill(new Table(SCHEMA), 3 * PAGE_ROWS);
  table.dropBefore(PAGE_ROWS + 5);
  expect([table.first, table.byteLength]).toEqual([2 * PAGE_ROWS, 13 * PAGE_ROWS]);
  expect(table.row(2 * PAGE_ROWS + 1).wide).toBe(2 * PAGE_ROWS + 1);
  expect(table.rowAt(0)).toBe(table.first - 1);
});

test('updates whose buffers are transferred rebuild the table', () => {
  const [source, copy] = [new Table(SCHEMA), new Table(SCHEMA)];
  for (const count of [0, 10, PAGE_ROWS - 10, 0, 2 * PAGE_ROWS + 1, 7]) {
    const update = fill(source, count).takeUpdate();
    copy.applyUpdate(structuredClone(update, { transfer: update.buffers }));
  }
  const wide = Array.from({ length: copy.length }, (_, row) => copy.columns.wide.at(row));
  expect(wide).toEqual(Array.from({ length: 3 * PAGE_ROWS + 8 }, (_, row) => row));
});

test('a few rows take little room, and are kept as the first page grows', () => {
  const table = fill(new Table(SCHEMA), 10);
  expect(table.byteLength).toBeLessThan((13 * PAGE_ROWS) / 10);
  fill(table, PAGE_ROWS - 10);
  expect(table.byteLength).toBe(13 * PAGE_ROWS);
  expect([...table.columns.wide.run(0, PAGE_ROWS)]).toEqual([...Array(PAGE_ROWS).keys()]);
});
