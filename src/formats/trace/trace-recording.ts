// A recording of a trace: a line of JSON that lists the tables, then their columns as they lie in memory.
import * as v from 'valibot';
import { keysOf } from '../../base/keys.ts';
import { STAGES } from '../../base/stages.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import { printable } from '../../i18n/format.ts';
import { PRESENTS } from '../../sim/display/presents.ts';
import { HOST_STATE_CHANGES, hostOf } from '../../sim/recording/host-trace.ts';
import { pageRuns } from '../../trace/column.ts';
import {
  FLOW,
  MAX_NAMES,
  newSampleTable,
  ProcessTrace,
  TABLE_GROUPS,
} from '../../trace/process.ts';
import { ARRAYS, type Schema, type Table } from '../../trace/table.ts';
import { TIMINGS, Trace } from '../../trace/trace.ts';
import { TRACE_RECORDING_START } from '../file-kind.ts';
import type { NameOptions, ReadTrace } from './chrome-reader.ts';
import { fillTable } from './fill-table.ts';
import { MAX_EVENT_CHARACTERS, MAX_LANES, MAX_NESTING, MAX_SERIES, MAX_THREADS } from './limits.ts';
import { refusal } from './messages.ts';
import { HOST_FACTS, isSoundFrame, newHost } from './own-export.ts';

const VERSION = 2;
/** Each column starts on a multiple of this, so that it can be read where it lies. */
const ALIGNMENT = 8;
const LINE_FEED = 0x0a;
/** A thread of the source may give up to four tracks. */
const MAX_TRACKS = 4 * MAX_THREADS;

export interface TraceRecording extends ReadTrace {
  /** Where the reader was looking. It is the lab's to check. */
  place?: unknown;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.finite());
const text = v.pipe(v.string(), v.transform(printable));
const localized = v.object({ en: text, zh: text });
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) =>
  v.pipe(v.array(item), v.maxLength(most));

const PROCESS = v.object({
  name: localized,
  facts: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
  names: upTo(
    MAX_NAMES,
    v.object({
      name: v.string(),
      stage: v.picklist(STAGES),
      short: v.optional(text),
      trimmedSeconds: v.optional(time),
    }),
  ),
  messages: v.array(
    v.object({ time, level: v.picklist(['info', 'warning', 'error']), text: localized }),
  ),
  threads: v.array(
    v.object({ id: v.string(), name: localized, tooDeep: count, lanes: upTo(MAX_NESTING, count) }),
  ),
  tables: v.array(
    v.object({
      group: v.picklist(TABLE_GROUPS),
      name: text,
      schema: v.record(v.string(), v.picklist(keysOf(ARRAYS))),
      rows: count,
    }),
  ),
});
const HEADER = v.object({
  timing: v.picklist(TIMINGS),
  startTime: time,
  endTime: time,
  warnings: v.array(localized),
  place: v.optional(v.unknown()),
  processes: v.pipe(upTo(MAX_THREADS, PROCESS), v.minLength(1)),
});

const padding = (byteCount: number): number => (ALIGNMENT - (byteCount % ALIGNMENT)) % ALIGNMENT;
const damaged = (): Error => refusal((m) => m.damagedRecording);

/** The parts of the file. They share the trace's memory, so put them in a `Blob` at once. */
export function writeTraceRecording({ trace, warnings, place }: TraceRecording): BlobPart[] {
  const columns: BlobPart[] = [];
  const write = <S extends Schema>(table: Table<S>): number => {
    const rows = table.length - table.first;
    for (const [name, kind] of Object.entries(table.schema)) {
      for (const [row, length] of pageRuns(table.first, table.length))
        columns.push(table.columns[name]!.run(row, length) as BlobPart);
      columns.push(new Uint8Array(padding(rows * ARRAYS[kind].BYTES_PER_ELEMENT)));
    }
    return rows;
  };
  const processes = trace.processes.map((process) => ({
    name: process.name,
    facts: process.facts,
    names: process.names,
    messages: process.messages,
    threads: process.threads.map(({ id, name, tooDeep, lanes }) => {
      return { id, name, tooDeep, lanes: lanes.map(write) };
    }),
    tables: TABLE_GROUPS.flatMap((group) =>
      [...(process[group] as Map<string, Table<Schema>>)].map(([name, table]) => {
        return { group, name, schema: table.schema, rows: write(table) };
      }),
    ),
  }));
  const { timing, startTime, endTime } = trace;
  const header = { version: VERSION, timing, startTime, endTime, warnings, place, processes };
  const line = new TextEncoder().encode(TRACE_RECORDING_START + JSON.stringify(header).slice(1));
  return [line, `${' '.repeat(padding(line.length + 1))}\n`, ...columns];
}

function readHeader(line: Uint8Array): v.InferOutput<typeof HEADER> {
  let json: { version?: unknown };
  try {
    json = JSON.parse(new TextDecoder().decode(line));
  } catch {
    throw damaged();
  }
  const { version } = json;
  if (typeof version === 'number' && version > VERSION)
    throw refusal((m) => m.newer(version, VERSION));
  const header = v.safeParse(HEADER, json);
  if (version !== VERSION || !header.success) throw damaged();
  const { processes, startTime, endTime } = header.output;
  const threads = processes.flatMap((process) => process.threads);
  if (threads.length > MAX_TRACKS) throw refusal((m) => m.tooManyThreads);
  if (threads.flatMap(({ lanes }) => lanes).length > MAX_LANES)
    throw refusal((m) => m.tooManyLanes);
  const series = processes.flatMap(({ tables }) => tables.filter(({ group }) => group !== 'parts'));
  if (series.length > 10 * MAX_SERIES || startTime > endTime) throw damaged();
  return header.output;
}

function isAscending(values: ArrayLike<number>): boolean {
  let previous = -Number.MAX_VALUE;
  for (let row = 0; row < values.length; row++) {
    if (!(values[row]! >= previous)) return false;
    previous = values[row]!;
  }
  return previous < Infinity;
}

function isBelow(values: ArrayLike<number>, limit: number): boolean {
  for (let row = 0; row < values.length; row++) if (values[row]! >= limit) return false;
  return true;
}

/** Reads the columns in the order in which they were written, and checks what the views rely on. */
class ColumnReader {
  private readonly bytes: Uint8Array<ArrayBuffer>;
  private offset: number;

  constructor(bytes: Uint8Array<ArrayBuffer>, offset: number) {
    this.bytes = bytes;
    this.offset = offset;
  }

  get isAtEnd(): boolean {
    return this.offset === this.bytes.length;
  }

  /** `limits` are those of the columns that hold an index. */
  fill<S extends Schema>(table: Table<S>, rows: number, limits: Record<string, number> = {}): void {
    const columns = new Map(
      Object.entries(table.schema).map(([name, kind], index) => {
        const byteCount = rows * ARRAYS[kind].BYTES_PER_ELEMENT;
        if (this.offset + byteCount > this.bytes.length) throw damaged();
        const values = new ARRAYS[kind](this.bytes.buffer, this.offset, rows);
        this.offset += byteCount + padding(byteCount);
        if (index === 0 && !isAscending(values)) throw damaged();
        if (Object.hasOwn(limits, name) && !isBelow(values, limits[name]!)) throw damaged();
        return [name, values];
      }),
    );
    if (table.length > 0) throw damaged();
    fillTable(table, rows, (name, row, length) => columns.get(name)!.subarray(row, row + length));
  }
}

const STATE_LIMITS = {
  current: HOST_STATES.length,
  next: HOST_STATES.length,
  cause: STATE_CHANGE_CAUSES.length,
};

function readProcess(
  saved: v.InferOutput<typeof PROCESS>,
  columns: ColumnReader,
  { exactNames }: NameOptions,
): ProcessTrace {
  const facts = v.safeParse(HOST_FACTS, saved.facts);
  const process = facts.success ? newHost(facts.output).process : new ProcessTrace(saved.name);
  process.messages = saved.messages;
  // The engine may have gained spans since, which moves the names that come after its own.
  const ids = saved.names.map((each) =>
    process.intern({ ...each, name: exactNames ? each.name : printable(each.name) }),
  );
  if (new Set(ids).size < ids.length) throw damaged();
  for (const { id, name, tooDeep, lanes } of saved.threads) {
    const thread = process.thread(id, name);
    thread.tooDeep = tooDeep;
    lanes.forEach((rows, depth) => {
      const lane = thread.lane(depth);
      columns.fill(lane, rows, { span: ids.length });
      for (const [row, length] of pageRuns(0, rows)) {
        const spans = lane.columns.span.run(row, length);
        for (let index = 0; index < length; index++) spans[index] = ids[spans[index]!]!;
      }
    });
  }
  for (const { group, name, schema, rows } of saved.tables) {
    // A host has opened its own tables already. Any other is of the one kind that its group has.
    const part = name === PRESENTS.name ? PRESENTS : HOST_STATE_CHANGES;
    const plain = { flows: FLOW, parts: part.schema }[group as string];
    const table = process.open<Schema>(group, { name, schema: plain ?? newSampleTable().schema });
    if (JSON.stringify(table.schema) !== JSON.stringify(schema)) throw damaged();
    columns.fill(table, rows, STATE_LIMITS);
  }
  const frames = hostOf(process)?.frames;
  for (let row = 0; frames && row < frames.length; row++) {
    if (!isSoundFrame(frames.columns.bound.at(row), frames.columns.states.at(row))) throw damaged();
  }
  return process;
}

/** `bytes` must be the whole of their buffer. */
export function readTraceRecording(
  bytes: Uint8Array<ArrayBuffer>,
  options: NameOptions = {},
): TraceRecording {
  const headerBytes = bytes.subarray(0, MAX_EVENT_CHARACTERS).indexOf(LINE_FEED) + 1;
  if (headerBytes === 0 || padding(headerBytes) > 0) throw damaged();
  const { processes, timing, startTime, endTime, warnings, place } = readHeader(
    bytes.subarray(0, headerBytes),
  );
  const columns = new ColumnReader(bytes, headerBytes);
  const trace = new Trace(
    processes.map((saved) => readProcess(saved, columns, options)),
    timing,
  );
  if (!columns.isAtEnd) throw damaged();
  trace.startTime = startTime;
  trace.extendTo(endTime, true);
  return { trace, warnings, place };
}
