import type { Schema, Table } from '../../trace/table.ts';

/**
 * Yields a trace as text, in pieces. Call it once for a whole file. Or, while the trace grows, call
 * it with `more` for what is new since the last call, which may then be dropped from the trace.
 */
export type Exporter = (options?: { more?: boolean }) => Iterable<string>;

const CHUNK_LENGTH = 1 << 16;

/** Joins lines into pieces that are worth a system call or a part of a `Blob`. */
export function* inChunks(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

/** Seconds. An export holds what begins at or after `start` and before `end`. */
export interface TimeWindow {
  start: number;
  end: number;
}

export const WHOLE_RUN: TimeWindow = { start: -Infinity, end: Infinity };

type Rows = Pick<Table<Schema>, 'rowFrom'>;

/** The rows `from` to `to - 1`. */
export interface RowRange {
  from: number;
  to: number;
}

/** Remembers how far each table has been written. */
export class RowCursors {
  readonly window: TimeWindow;
  private readonly written = new Map<Rows, number>();

  constructor(window: TimeWindow) {
    this.window = window;
  }

  /** The rows that are new since the last call. Those from `heldBack` on are left for a later one. */
  advance(table: Rows, heldBack = Infinity): RowRange {
    const from = Math.max(this.written.get(table) ?? 0, table.rowFrom(this.window.start));
    const to = Math.min(heldBack, table.rowFrom(this.window.end));
    this.written.set(table, to);
    return { from, to };
  }
}
