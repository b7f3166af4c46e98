import type { Schema, Table } from '../../trace/table.ts';

/** Seconds. An export holds what begins at or after `start` and before `end`. */
export interface TimeWindow {
  start: number;
  end: number;
}

export const WHOLE_RUN: TimeWindow = { start: -Infinity, end: Infinity };

type Rows = Pick<Table<Schema>, 'rowFrom'>;

/** Remembers how far each table has been written. */
export class RowCursors {
  readonly window: TimeWindow;
  private readonly written = new Map<Rows, number>();

  constructor(window: TimeWindow) {
    this.window = window;
  }

  /** The rows `from` to `to - 1` are new since the last call. */
  advance(table: Rows): { from: number; to: number } {
    const from = Math.max(this.written.get(table) ?? 0, table.rowFrom(this.window.start));
    const to = table.rowFrom(this.window.end);
    this.written.set(table, to);
    return { from, to };
  }
}
