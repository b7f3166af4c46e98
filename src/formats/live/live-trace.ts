import * as v from 'valibot';
import { STAGES } from '../../base/stages.ts';
import { BOUND_NAMES } from '../../engine/events/frame-report.ts';
import { Counter, Instant } from '../../engine/events/signals.ts';
import { SPANS } from '../../engine/events/spans.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import { ROLES } from '../../engine/host.ts';
import { defineMessages, localize } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { EngineTrace, HostTrace } from '../../sim/recording/host-trace.ts';
import { OWN_NAMES } from '../../sim/recording/own-names.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { PAGE_MASK } from '../../trace/column.ts';
import { newSampleTable, TABLE_GROUPS } from '../../trace/process.ts';
import type { Schema, Table } from '../../trace/table.ts';
import { MAX_DEPTH } from '../../trace/thread.ts';
import { isSoundFrame } from '../trace/own-export.ts';
import {
  keepRecent,
  LIVE_LIMITS,
  LIVE_VERSION,
  tableKey,
  type Cursor,
  type LiveRows,
  type TablePlace,
} from './protocol.ts';

const messages = defineMessages({
  en: {
    version: 'The game and this lab are of different versions of Tickscope. Use the same for both.',
    malformed: (place: string) => `The game sent a message that is not valid at ${place}.`,
    tooManyRows: (most: string) => `The game sent more than ${most} rows in one message.`,
  },
  zh: {
    version: '游戏和实验室用的不是同一个版本的 Tickscope，请换成相同的版本。',
    malformed: (place) => `游戏发来的消息在 ${place} 处无效。`,
    tooManyRows: (most) => `游戏在一条消息里发来了超过 ${most} 行数据。`,
  },
});

const refusal = (pick: (m: typeof messages.en) => string): InputError =>
  new InputError(localize(messages, pick));
const malformed = (place: string): InputError => refusal((m) => m.malformed(quote(place)));

const MAX_NAMES = SPANS.length + OWN_NAMES.spans + STAGES.length;
const MAX_COUNTERS = OWN_NAMES.counters + Object.keys(Counter).length;
const MAX_TABLES = 512;
const MAX_ROW = 2 ** 31 - 1;
/** Thirty years. */
const MAX_SECONDS = 1e9;

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const text = (characters: number) => v.pipe(v.string(), v.maxLength(characters));
/** The length is checked before the items, so that a huge list is refused at once. */
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(
    v.custom<unknown>((given) => Array.isArray(given) && given.length <= most),
    v.array(item),
  );
const seconds = between(0, MAX_SECONDS);
const line = text(LIVE_LIMITS.warningCharacters);

const updateSchema = v.object({
  loopId: text(64),
  isFresh: v.boolean(),
  title: text(LIVE_LIMITS.titleCharacters),
  facts: v.object({
    role: v.picklist(ROLES),
    tickInterval: between(1 / LIMITS.exactTickrateHz.max, 1 / LIMITS.exactTickrateHz.min),
    maxFrameSeconds: between(LIMITS.maxFrameSeconds.min, LIMITS.maxFrameSeconds.max),
    quit: v.optional(v.nullable(v.picklist(['desktop', 'restart', 'error'])), null),
    pacedBy: v.optional(v.nullable(v.literal('caller')), null),
  }),
  startTime: seconds,
  endTime: seconds,
  names: list(v.object({ name: text(OWN_NAMES.characters), stage: v.picklist(STAGES) }), MAX_NAMES),
  tables: list(
    v.object({
      group: v.picklist(['main', 'worker', ...TABLE_GROUPS]),
      name: text(OWN_NAMES.characters),
      firstRow: v.pipe(between(0, MAX_ROW), v.integer()),
      columns: v.custom<LiveRows['columns']>((given) => typeof given === 'object' && !!given),
    }),
    MAX_TABLES,
  ),
  warnings: list(
    v.object({
      time: seconds,
      level: v.picklist(['warning', 'error']),
      text: v.object({ en: line, zh: line }),
    }),
    LIVE_LIMITS.warnings,
  ),
});
type Update = v.InferOutput<typeof updateSchema>;

/** A running game's trace, as far as its updates have brought it. */
export class LiveTrace {
  readonly title: string;
  readonly trace: EngineTrace;
  readonly cursor: Cursor;
  private readonly host: HostTrace;

  private constructor({ title, loopId, facts }: Update) {
    this.title = title;
    this.host = new HostTrace(facts.role, facts.tickInterval);
    this.trace = new EngineTrace([this.host], 'measured');
    this.cursor = { loopId, names: SPANS.length, rows: {} };
  }

  /** Extends `current`, or begins a new trace. A bad message throws an `InputError` and changes nothing. */
  static read(message: { version?: unknown }, current?: LiveTrace): LiveTrace {
    if (message.version !== LIVE_VERSION) throw refusal((m) => m.version);
    const result = v.safeParse(updateSchema, message, { abortEarly: true });
    if (!result.success) throw malformed(v.getDotPath(result.issues[0]) ?? '');
    const update = result.output;
    const live = update.isFresh ? new LiveTrace(update) : current;
    if (live?.cursor.loopId !== update.loopId) throw malformed('loopId');
    live.extend(update);
    return live;
  }

  private check({ isFresh, startTime, endTime, names, tables }: Update): void {
    const { process } = this.host;
    if (endTime < Math.max(startTime, this.trace.endTime)) throw malformed('endTime');
    const nameCount = process.names.length + names.length;
    if (nameCount > MAX_NAMES) throw malformed('names');
    if (names.length > 0) {
      const keys = [...process.names, ...names].map(({ stage, name }) => `${stage} ${name}`);
      if (new Set(keys).size < nameCount) throw malformed('names');
    }
    const counters = tables.filter(({ group }) => group === 'counters').map(({ name }) => name);
    if (new Set([...process.counters.keys(), ...counters]).size > MAX_COUNTERS)
      throw malformed('counters');
    if (new Set(tables.map(tableKey)).size < tables.length) throw malformed('tables');

    let rowCount = 0;
    for (const rows of tables) {
      const key = tableKey(rows);
      const table = this.find(rows);
      // A table begins where the game's does, on a page, so that frames keep their numbers.
      const follows = isFresh
        ? (rows.firstRow & PAGE_MASK) === 0
        : rows.firstRow === (this.cursor.rows[key] ?? 0);
      if (!table || !follows) throw malformed(key);
      const length = lengthOf(rows, table.schema);
      if (rows.firstRow + length > MAX_ROW) throw malformed(key);
      if ((rowCount += length) > LIVE_LIMITS.rows)
        throw refusal((m) => m.tooManyRows(formatNumber(LIVE_LIMITS.rows)));
      checkValues(rows, table, nameCount, endTime);
    }
  }

  extend(update: Update): void {
    this.check(update);
    const { facts, startTime, endTime, names, tables, warnings } = update;
    const { trace, host, cursor } = this;
    const { role, tickInterval } = host;
    Object.assign(host.process.facts, facts, { role, tickInterval });
    for (const name of names) host.process.intern(name);
    cursor.names = host.process.names.length;
    host.process.messages = warnings;
    for (const rows of tables) {
      const table = this.open(rows);
      if (table.length === 0) table.first = table.length = rows.firstRow;
      appendRows(table, rows);
      cursor.rows[tableKey(rows)] = table.length;
    }
    trace.startTime = Math.max(trace.startTime, startTime);
    trace.extendTo(endTime, true);
    keepRecent(trace);
  }

  /** The table, or an empty one like it. Undefined if a loop has no such table. */
  private find({ group, name }: TablePlace): Table<Schema> | undefined {
    const { threads, process } = this.host;
    if (group === 'main' || group === 'worker') {
      if (!/^(0|[1-9]\d*)$/.test(name) || Number(name) >= MAX_DEPTH) return undefined;
      return (threads[group].lanes[Number(name)] ?? EMPTY_LANE) as Table<Schema>;
    }
    const isSeries = group === 'counters' || (group === 'instants' && Object.hasOwn(Instant, name));
    return (process[group].get(name) ?? (isSeries ? NO_SAMPLES : undefined)) as Table<Schema>;
  }

  private open(place: TablePlace): Table<Schema> {
    const { group, name } = place;
    return group === 'main' || group === 'worker'
      ? (this.host.threads[group].lane(Number(name)) as Table<Schema>)
      : this.host.process.open(group, { name, schema: this.find(place)!.schema });
  }
}

const EMPTY_LANE = new HostTrace('listen', 1).threads.main.lane(0);
const NO_SAMPLES = newSampleTable();

function lengthOf(rows: LiveRows, schema: Schema): number {
  const columns = Object.keys(schema).map((name) => rows.columns[name]);
  const length = columns[0]?.length;
  if (!length || !columns.every((each) => each instanceof Float64Array && each.length === length))
    throw malformed(tableKey(rows));
  return length;
}

function checkValues(
  rows: LiveRows,
  table: Table<Schema>,
  nameCount: number,
  endTime: number,
): void {
  const { columns } = rows;
  const names = Object.keys(table.schema);
  const refuse = (name: string): InputError => malformed(`${tableKey(rows)}.${name}`);
  for (const name of names) {
    if (!columns[name]!.every(testOf(name, table.schema[name]!, nameCount, endTime)))
      throw refuse(name);
  }
  // Every search of a table takes its order for granted, and that spans of one depth do not overlap.
  const key = names[0]!;
  const reach = 'span' in table.schema ? 'end' : key;
  const [starts, ends] = [columns[key]!, columns['end' in table.schema ? 'end' : key]!];
  let earliest = table.length > 0 ? table.columns[reach]!.at(table.length - 1) : 0;
  for (let row = 0; row < starts.length; row++) {
    if (starts[row]! < earliest || ends[row]! < starts[row]!) throw refuse(key);
    earliest = columns[reach]![row]!;
  }
}

function testOf(
  column: string,
  kind: Schema[string],
  nameCount: number,
  endTime: number,
): (value: number) => boolean {
  const below = (end: number) => (value: number) =>
    Number.isInteger(value) && value >= 0 && value < end;
  if (column === 'span') return below(nameCount);
  if (column === 'bound') return below(BOUND_NAMES.length);
  if (column === 'cause') return below(STATE_CHANGE_CAUSES.length);
  if (column === 'current' || column === 'next') return below(HOST_STATES.length);
  if (column === 'ticks') return below(LIMITS.ticks);
  if (column === 'states') return (value) => below(2 ** 32)(value) && isSoundFrame(0, value);
  if (column === 'transitSeconds') return (value) => !(Math.abs(value) > MAX_SECONDS);
  if (column === 'value') return Number.isFinite;
  if (kind === 'time') return (value) => value >= 0 && value <= endTime;
  return kind[0] === 'f' ? (value) => Math.abs(value) <= MAX_SECONDS : below(2 ** 32);
}

function appendRows(table: Table<Schema>, { columns }: LiveRows): void {
  const names = Object.keys(table.schema);
  const { length } = columns[names[0]!]!;
  for (let row = 0; row < length;) {
    const offset = table.append();
    const count = Math.min(length - row, table.tail[names[0]!]!.length - offset);
    for (const name of names)
      table.tail[name]!.set(columns[name]!.subarray(row, row + count), offset);
    table.length += count - 1;
    row += count;
  }
}
