import { keysOf } from '../../base/keys.ts';
import { SPANS } from '../../engine/events/spans.ts';
import type { EngineTrace, HostTrace } from '../../sim/recording/host-trace.ts';
import { pageRuns } from '../../trace/column.ts';
import { TABLE_GROUPS, type ConsoleMessage } from '../../trace/process.ts';
import type { Schema, Table } from '../../trace/table.ts';
import {
  LIVE_LIMITS,
  LIVE_VERSION,
  tableKey,
  UPDATE,
  type LiveRequest,
  type LiveRows,
  type LiveUpdate,
  type TablePlace,
} from './protocol.ts';

type PlacedTable = TablePlace & { table: Table<Schema> };

/** What a loop has recorded since the request's cursor, or all that it has kept. */
export function writeUpdate(
  trace: EngineTrace,
  { loopId, title }: Pick<LiveUpdate, 'loopId' | 'title'>,
  { id, cursor }: LiveRequest,
): LiveUpdate {
  const [host] = trace.hosts;
  const tables = tablesOf(host);
  const nextRow = (place: TablePlace): number => cursor?.rows[tableKey(place)] ?? 0;
  const isFresh =
    cursor?.loopId !== loopId || tables.some((each) => nextRow(each) < each.table.first);
  return {
    type: UPDATE,
    version: LIVE_VERSION,
    id,
    loopId,
    isFresh,
    title: title.slice(0, LIVE_LIMITS.titleCharacters),
    facts: { ...host.process.facts },
    startTime: trace.startTime,
    endTime: trace.endTime,
    names: host.process.names.slice(isFresh ? SPANS.length : cursor.names),
    tables: tables
      .filter((each) => each.table.length > (isFresh ? 0 : nextRow(each)))
      .map((each) => rowsFrom(each, isFresh ? each.table.first : nextRow(each))),
    warnings: host.messages
      .filter(({ level }) => level !== 'info')
      .slice(-LIVE_LIMITS.warnings)
      .map(shorten),
  };
}

function tablesOf({ threads, process }: HostTrace): PlacedTable[] {
  return [
    ...keysOf(threads).flatMap((group) =>
      threads[group].lanes.map((table, depth) => ({ group, name: String(depth), table })),
    ),
    ...TABLE_GROUPS.flatMap((group) =>
      [...process[group]].map(([name, table]) => ({ group, name, table })),
    ),
  ] as PlacedTable[];
}

function rowsFrom({ group, name, table }: PlacedTable, firstRow: number): LiveRows {
  const columns: LiveRows['columns'] = {};
  for (const [columnName, column] of Object.entries(table.columns)) {
    const values = (columns[columnName] = new Float64Array(table.length - firstRow));
    for (const [row, count] of pageRuns(firstRow, table.length))
      values.set(column.run(row, count), row - firstRow);
  }
  return { group, name, firstRow, columns };
}

function shorten({ time, level, text }: ConsoleMessage): ConsoleMessage {
  // A game in plain JavaScript may print anything.
  const cut = (line: unknown): string => String(line).slice(0, LIVE_LIMITS.warningCharacters);
  return { time, level, text: { en: cut(text.en), zh: cut(text.zh) } };
}
