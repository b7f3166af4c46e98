import { getOrAdd } from '../../base/keys.ts';
import { STAGES } from '../../base/stages.ts';
import { HOST_STATES, STATE_CHANGE_CAUSES } from '../../engine/host-state/machine.ts';
import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import { formatNumber, printable, quote } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { HOST_STATE_CHANGES, THREAD_NAMES } from '../../sim/recording/host-trace.ts';
import { FLOW, ProcessTrace } from '../../trace/process.ts';
import { TIMINGS, Trace } from '../../trace/trace.ts';

/** Above the largest trace that the lab saves, and below the longest string that a browser holds. */
const MAX_MEGABYTES = 300;
/** Processes, threads, rows of call stacks and series, together. An export has under a hundred. */
const MAX_ROWS = 500;
const MAX_NAME_LENGTH = 200;

const messages = defineMessages({
  en: {
    tooLarge: `A trace may be at most ${MAX_MEGABYTES} MB. Export a shorter run, or select a part of it first.`,
    notJson: 'This trace is not valid JSON. It may have been cut off while it was being written.',
    foreign:
      'This trace comes from another program. The lab opens only those that Tickscope wrote.',
    empty: 'This trace holds no events.',
    badEvent: (number: string, field: string) =>
      `Event ${number} of the trace has no valid "${field}".`,
    overlap: (name: string, other: string) =>
      `The span ${name} begins inside ${other} and ends after it. Spans on one thread must nest.`,
    tooManyRows: `A trace may have at most ${MAX_ROWS} threads, call depths and series in all.`,
  },
  zh: {
    tooLarge: `跟踪文件最大 ${MAX_MEGABYTES} MB。请导出更短的运行，或先选中其中一段。`,
    notJson: '这个跟踪文件不是有效的 JSON，可能在写入时被截断了。',
    foreign: '这个跟踪文件来自别的程序。实验室只能打开 Tickscope 写出的跟踪。',
    empty: '这个跟踪文件里没有事件。',
    badEvent: (number, field) => `跟踪的第 ${number} 个事件没有有效的 "${field}"。`,
    overlap: (name, other) =>
      `区段 ${name} 在 ${other} 之内开始，却在它之后结束。同一线程的区段必须嵌套。`,
    tooManyRows: `一个跟踪的线程、调用层级和序列合计最多 ${MAX_ROWS} 个。`,
  },
});

function refusal(pick: (m: (typeof messages)['en']) => string): InputError {
  return new InputError(localize(messages, pick));
}

/** `ts` and `dur` are microseconds. */
interface ChromeEvent {
  ph: 'X' | 'i' | 'C' | 'M' | 's' | 'f';
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  cat?: unknown;
  id?: unknown;
  args?: Record<string, unknown> | null;
}

const PHASES: readonly unknown[] = ['X', 'i', 'C', 'M', 's', 'f'];

export function checkTraceSize(byteCount: number): void {
  if (byteCount > MAX_MEGABYTES * 1e6) throw refusal((m) => m.tooLarge);
}

/** Reads Tickscope's own Chrome trace JSON, with its events in any order. */
export function readChromeTrace(text: string): Trace {
  const file = parse(text);
  const timing = TIMINGS.find((each) => each === file?.otherData?.timing);
  if (file?.otherData?.source !== 'Tickscope' || !timing || !Array.isArray(file.traceEvents))
    throw refusal((m) => m.foreign);
  // The sort is stable, so of two spans with the same ends the one written first stays the parent.
  const events = file.traceEvents
    .map(checked)
    .sort((a, b) => a.ts - b.ts || durationOf(b) - durationOf(a));
  const timed = events.filter(({ ph }) => ph !== 'M');
  if (timed.length === 0) throw refusal((m) => m.empty);

  const flowEnds = new Map(timed.filter(({ ph }) => ph === 'f').map(({ id, ts }) => [id, ts]));
  let rows = 0;
  const addRow = (): void => {
    if (++rows > MAX_ROWS) throw refusal((m) => m.tooManyRows);
  };
  const processes = groupBy(events, 'pid').map((own) => readProcess(own, flowEnds, addRow));
  const trace = new Trace(processes, timing);
  trace.startTime = timed[0]!.ts / 1e6;
  trace.extendTo(
    timed.reduce((end, event) => Math.max(end, event.ts + durationOf(event)), -Infinity) / 1e6,
    true,
  );
  return trace;
}

function parse(
  text: string,
): { otherData?: Record<string, unknown>; traceEvents?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal((m) => m.notJson);
  }
}

function checked(event: ChromeEvent | null, index: number): ChromeEvent {
  const field = faultyField(event);
  if (field) throw refusal((m) => m.badEvent(formatNumber(index + 1), field));
  return event!;
}

function faultyField(event: ChromeEvent | null): string | undefined {
  if (!event || !PHASES.includes(event.ph)) return 'ph';
  if (typeof event.name !== 'string') return 'name';
  if (event.ph === 'X' && !(isNumber(event.dur) && event.dur >= 0)) return 'dur';
  if (event.ph === 'C' && !Number.isFinite(event.args?.value)) return 'value';
  if (isStateChange(event) && Object.values(stateChangeOf(event)).includes(-1)) return 'args';
  return (['pid', 'tid', 'ts'] as const).find((field) => !isNumber(event[field]));
}

/** Past 2^53 a double no longer holds whole microseconds. */
function isNumber(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

function durationOf({ ph, dur }: ChromeEvent): number {
  return ph === 'X' ? dur : 0;
}

function isStateChange({ ph, name }: ChromeEvent): boolean {
  return ph === 'i' && name === 'HostState';
}

function stateChangeOf({ args }: ChromeEvent): Record<'current' | 'next' | 'cause', number> {
  const indexIn = (names: readonly unknown[], key: string): number => names.indexOf(args?.[key]);
  return {
    current: indexIn(HOST_STATES, 'current'),
    next: indexIn(HOST_STATES, 'next'),
    cause: indexIn(STATE_CHANGE_CAUSES, 'cause'),
  };
}

/** In the order of the ids. */
function groupBy(events: ChromeEvent[], id: 'pid' | 'tid'): ChromeEvent[][] {
  const groups = new Map<number, ChromeEvent[]>();
  for (const event of events) getOrAdd(groups, event[id], () => []).push(event);
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

function cleanName(name: string): string {
  return printable(name.slice(0, MAX_NAME_LENGTH));
}

/** The name that the file gives to a process or a thread, or else its id. */
function nameOf(events: ChromeEvent[], what: 'process' | 'thread'): Localized {
  const given = events.find(({ ph, name }) => ph === 'M' && name === `${what}_name`)?.args?.name;
  const { pid, tid } = events[0]!;
  const name =
    typeof given === 'string' ? cleanName(given) : what === 'process' ? `pid ${pid}` : `tid ${tid}`;
  return Object.values(THREAD_NAMES).find(({ en }) => en === name) ?? { en: name, zh: name };
}

function readProcess(
  events: ChromeEvent[],
  flowEnds: Map<unknown, number>,
  addRow: () => void,
): ProcessTrace {
  const process = new ProcessTrace(nameOf(events, 'process'));
  addRow();
  for (const own of groupBy(events, 'tid')) readThread(process, own, addRow);

  const addFlow = (name: string, time: number, transitSeconds: number): void => {
    if (!process.flows.has(name)) addRow();
    process.open('flows', { name, schema: FLOW }).push({ time, transitSeconds });
  };
  for (const event of events) {
    const { ph, ts, args } = event;
    if (ph === 'X' || ph === 'M' || ph === 'f') continue;
    const [name, time] = [cleanName(event.name), ts / 1e6];
    if (isStateChange(event))
      process.open('parts', HOST_STATE_CHANGES).push({ time, ...stateChangeOf(event) });
    else if (ph === 's') addFlow(name, time, ((flowEnds.get(event.id) ?? NaN) - ts) / 1e6);
    // The format has no flow without an end, so a lost packet is written as an instant.
    else if (event.cat === 'net' && name.endsWith('Lost'))
      addFlow(name.slice(0, -'Lost'.length), time, NaN);
    else {
      const group = ph === 'C' ? 'counters' : 'instants';
      if (!process[group].has(name)) addRow();
      const value = args?.value ?? args?.newest;
      process.addSample(group, name, time, Number.isFinite(value) ? (value as number) : 0);
      if (typeof args?.text !== 'string') continue;
      const level = (['warning', 'error'] as const).find((each) => each === args.level) ?? 'info';
      process.log({ time, level, text: { en: printable(args.text), zh: printable(args.text) } });
    }
  }
  return process;
}

/** The format gives no depths, so they are worked out from how the spans nest. */
function readThread(process: ProcessTrace, events: ChromeEvent[], addRow: () => void): void {
  const thread = process.thread(`thread:${events[0]!.tid}`, nameOf(events, 'thread'));
  addRow();
  const open: ChromeEvent[] = [];
  const endOf = ({ ts, dur }: ChromeEvent): number => ts + dur;
  const closeUpTo = (ts: number): void => {
    while (open.length > 0 && endOf(open.at(-1)!) <= ts) thread.end(endOf(open.pop()!) / 1e6);
  };
  for (const span of events.filter(({ ph }) => ph === 'X')) {
    closeUpTo(span.ts);
    const parent = open.at(-1);
    if (parent && endOf(span) > endOf(parent))
      throw refusal((m) => m.overlap(quote(span.name), quote(parent.name)));
    const stage = STAGES.find((each) => each === span.cat) ?? 'host';
    thread.begin(process.intern({ name: cleanName(span.name), stage }), span.ts / 1e6);
    open.push(span);
  }
  closeUpTo(Infinity);
  thread.lanes.forEach(addRow);
}
