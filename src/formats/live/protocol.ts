// The lab asks, and the game answers with the rows that are new. So a lab that is hidden, paused or
// closed is sent nothing, and the game keeps no state for it.
import type { Stage } from '../../base/stages.ts';
import type { Thread } from '../../engine/ports.ts';
import type { ConsoleMessage, TABLE_GROUPS } from '../../trace/process.ts';
import type { Trace } from '../../trace/trace.ts';

/** Spans go by their index, so a new span of the engine's makes a new version. */
export const LIVE_VERSION = 2;
export const REQUEST = 'tickscope:request';
export const UPDATE = 'tickscope:update';

export const LIVE_LIMITS = {
  /** What the game keeps, and the lab too. */
  keptSeconds: 120,
  keptBytes: 64e6,
  /** In one update: more than `keptBytes` can hold. */
  rows: 5_000_000,
  warnings: 20,
  warningCharacters: 1000,
  titleCharacters: 200,
} as const;

/** How much of a loop's trace the lab has. */
export interface Cursor {
  /** A page that is reloaded has another. */
  loopId: string;
  names: number;
  /** The next row of each table, by `tableKey`. */
  rows: Record<string, number>;
}

export interface LiveRequest {
  type: typeof REQUEST;
  version: number;
  /** The update repeats it. */
  id: number;
  cursor: Cursor | null;
}

/** A thread's tables are named by their depth. */
export interface TablePlace {
  group: Thread | (typeof TABLE_GROUPS)[number];
  name: string;
}

export interface LiveRows extends TablePlace {
  firstRow: number;
  columns: Record<string, Float64Array<ArrayBuffer>>;
}

export interface LiveUpdate {
  type: typeof UPDATE;
  version: number;
  id: number;
  loopId: string;
  /** It does not follow on from the cursor, and begins a new trace. */
  isFresh: boolean;
  title: string;
  facts: Record<string, string | number | null>;
  startTime: number;
  endTime: number;
  names: { name: string; stage: Stage }[];
  tables: LiveRows[];
  /** The newest, whether or not they were sent before. */
  warnings: ConsoleMessage[];
}

export const tableKey = ({ group, name }: TablePlace): string => `${group} ${name}`;

/** Drops what is too old, and then half of the rest until it fits. Console lines have their own limit. */
export function keepRecent(trace: Trace): void {
  const tables = trace.processes.flatMap((process) => process.tables());
  let seconds = Math.min(LIVE_LIMITS.keptSeconds, trace.endTime - trace.startTime);
  for (; ; seconds /= 2) {
    trace.startTime = Math.max(trace.startTime, trace.endTime - seconds);
    for (const table of tables) table.dropBefore(trace.startTime);
    if (trace.byteLength <= LIVE_LIMITS.keptBytes || trace.startTime === trace.endTime) return;
  }
}
