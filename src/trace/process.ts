import { getOrAdd } from '../base/keys.ts';
import { defineMessages, localize, type Localized } from '../i18n/catalogue.ts';
import { formatNumber } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import { Table, type Schema } from './table.ts';
import { MAX_DEPTH, ThreadTrace, type SpanName } from './thread.ts';

/** As many as a span's 16-bit index can tell apart. */
export const MAX_NAMES = 2 ** 16;
/** Bounds the memory that a message repeated on every tick can take. */
const MAX_MESSAGES = 10_000;
/** The first messages tend to name the cause of a flood, so they outlast it. */
const FIRST_MESSAGES_KEPT = 100;

const messages = defineMessages({
  en: {
    tooDeep: (thread: string) =>
      `${thread}: spans nested more than ${MAX_DEPTH} deep are left out of the trace.`,
    tooManyNames: () =>
      `A process may have at most ${formatNumber(MAX_NAMES)} different span names.`,
  },
  zh: {
    tooDeep: (thread) => `${thread}：嵌套超过 ${MAX_DEPTH} 层的区段没有记入跟踪。`,
    tooManyNames: () => `一个进程最多只能有 ${formatNumber(MAX_NAMES)} 个不同的区段名称。`,
  },
});

const SAMPLE = { time: 'time', value: 'f64' } as const;
export type SampleTable = Table<typeof SAMPLE>;

/** `transitSeconds` is NaN for what never arrived. A flow may have more columns than these. */
export const FLOW = { time: 'time', transitSeconds: 'f32' } as const;
export type FlowTable = Table<typeof FLOW>;

/** A table that a process may or may not have, such as its frames. */
export interface Part<S extends Schema> {
  name: string;
  schema: S;
}

export interface ConsoleMessage {
  time: number;
  level: 'info' | 'warning' | 'error';
  text: Localized;
}

/** The kinds of table that a process keeps by name. */
export const TABLE_GROUPS = ['instants', 'counters', 'flows', 'parts'] as const;

/** Everything that one program did. It holds its own names, so it can be read with nothing else. */
export class ProcessTrace {
  readonly name: Localized;
  readonly names: SpanName[] = [];
  readonly threads: ThreadTrace[] = [];
  /** Series of things that happen at one moment, each with a number. */
  readonly instants = new Map<string, SampleTable>();
  /** Series of values that hold until their next sample. */
  readonly counters = new Map<string, SampleTable>();
  /** What this process sent, and how long each took to get there. */
  readonly flows = new Map<string, FlowTable>();
  readonly parts = new Map<string, Table<Schema>>();
  /** Single values about the whole run, such as a tick interval. */
  readonly facts: Record<string, string | number | null> = {};
  messages: ConsoleMessage[] = [];
  /** How many of each level were thrown away for lack of room. */
  readonly droppedMessages = { info: 0, warning: 0, error: 0 };
  private readonly nameIds = new Map<string, number>();

  constructor(name: Localized) {
    this.name = name;
  }

  get spanCount(): number {
    return this.threads.reduce((sum, thread) => sum + thread.spanCount, 0);
  }

  /** The index of a span's name, which is added if it is new. */
  intern(spanName: SpanName): number {
    const key = `${spanName.stage} ${spanName.name}`;
    return getOrAdd(this.nameIds, key, () => {
      if (this.names.length === MAX_NAMES)
        throw new InputError(localize(messages, (m) => m.tooManyNames()));
      return this.names.push(spanName) - 1;
    });
  }

  /** The thread with this id, made if it is new. */
  thread(id: string, name: Localized): ThreadTrace {
    const known = this.threads.find((thread) => thread.id === id);
    if (known) return known;
    const text = { en: messages.en.tooDeep(name.en), zh: messages.zh.tooDeep(name.zh) };
    const warn = (time: number): void => this.log({ time, level: 'warning', text });
    const thread = new ThreadTrace(id, name, this.names, warn);
    this.threads.push(thread);
    return thread;
  }

  /** A sample that comes late is moved up to the one before it, so that the series stays sorted. */
  addSample(group: 'instants' | 'counters', name: string, time: number, value: number): void {
    const table = getOrAdd(this[group], name, newSampleTable);
    const previous = table.length > table.first ? table.columns.time.at(table.length - 1) : time;
    const offset = table.append();
    table.tail.time[offset] = Math.max(time, previous);
    table.tail.value[offset] = value;
  }

  /** A flow or a part to write to, made if it is new. */
  open<S extends Schema>(group: (typeof TABLE_GROUPS)[number], part: Part<S>): Table<S> {
    const tables = this[group] as Map<string, unknown>;
    return getOrAdd(tables, part.name, () => new Table(part.schema)) as Table<S>;
  }

  /** The part, if this process has it with all the columns that are asked for. */
  part<S extends Schema>({ name, schema }: Part<S>): Table<S> | undefined {
    const table = this.parts.get(name);
    const fits = table && Object.keys(schema).every((column) => column in table.columns);
    return fits ? (table as unknown as Table<S>) : undefined;
  }

  log(message: ConsoleMessage): void {
    if (this.messages.length >= MAX_MESSAGES) {
      for (const { level } of this.messages.splice(FIRST_MESSAGES_KEPT, MAX_MESSAGES / 2))
        this.droppedMessages[level]++;
    }
    this.messages.push(message);
  }

  tables(): Table<Schema>[] {
    return [
      ...TABLE_GROUPS.flatMap((group) => [...this[group].values()]),
      ...this.threads.flatMap((thread) => thread.lanes),
    ] as unknown as Table<Schema>[];
  }
}

export function newSampleTable(): SampleTable {
  return new Table(SAMPLE);
}
