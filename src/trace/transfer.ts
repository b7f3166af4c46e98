import { ProcessTrace, TABLE_GROUPS, type Part } from './process.ts';
import type { Schema, TableUpdate } from './table.ts';
import type { ThreadTrace } from './thread.ts';
import type { Trace } from './trace.ts';

interface ProcessUpdate extends Pick<ProcessTrace, 'name' | 'names' | 'facts' | 'messages'> {
  threads: (Pick<ThreadTrace, 'id' | 'name' | 'tooDeep'> & { lanes: TableUpdate[] })[];
  tables: (Part<Schema> & { group: (typeof TABLE_GROUPS)[number]; rows: TableUpdate })[];
}

/** What a worker has recorded since its last update, as data that `postMessage` can carry. */
export interface TraceUpdate extends Pick<
  Trace,
  'timing' | 'plannedEndTime' | 'startTime' | 'endTime' | 'complete'
> {
  processes: ProcessUpdate[];
}

/** The source keeps only what it needs to go on recording. */
export function takeUpdate(trace: Trace): TraceUpdate {
  const { timing, plannedEndTime, startTime, endTime, complete } = trace;
  const processes = trace.processes.map((process) => ({
    name: process.name,
    names: process.names,
    facts: process.facts,
    messages: process.messages.splice(0),
    threads: process.threads.map(({ id, name, tooDeep, lanes }) => {
      return { id, name, tooDeep, lanes: lanes.map((lane) => lane.takeUpdate()) };
    }),
    tables: TABLE_GROUPS.flatMap((group) =>
      [...process[group]].map(([name, table]) => {
        return { group, name, schema: table.schema, rows: table.takeUpdate() };
      }),
    ),
  }));
  return { timing, plannedEndTime, startTime, endTime, complete, processes };
}

export function buffersOf(update: TraceUpdate): ArrayBuffer[] {
  return update.processes
    .flatMap(({ threads, tables }) => [
      ...threads.flatMap(({ lanes }) => lanes),
      ...tables.map(({ rows }) => rows),
    ])
    .flatMap(({ buffers }) => buffers);
}

/** Extends `trace` in place, and returns it. The first update of a run goes into an empty trace. */
export function applyUpdate<T extends Trace>(trace: T, update: TraceUpdate): T {
  update.processes.forEach(({ name, names, facts, messages, threads, tables }, index) => {
    const process = (trace.processes[index] ??= new ProcessTrace(name));
    for (const spanName of names.slice(process.names.length)) process.intern(spanName);
    Object.assign(process.facts, facts);
    process.messages = process.messages.concat(messages);
    for (const { id, name, tooDeep, lanes } of threads) {
      const thread = process.thread(id, name);
      thread.tooDeep = tooDeep;
      lanes.forEach((rows, depth) => thread.lane(depth).applyUpdate(rows));
    }
    for (const table of tables) process.open(table.group, table).applyUpdate(table.rows);
  });
  trace.timing = update.timing;
  trace.startTime = update.startTime;
  trace.plannedEndTime = update.plannedEndTime;
  trace.extendTo(update.endTime, update.complete);
  return trace;
}
