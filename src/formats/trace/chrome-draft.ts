import { getOrAdd } from '../../base/keys.ts';
import { STAGES, type Stage } from '../../base/stages.ts';
import { quote } from '../../i18n/format.ts';
import { MAX_NAMES } from '../../trace/process.ts';
import type { SpanName } from '../../trace/thread.ts';
import { DepthGuard } from './depth-guard.ts';
import { FUNCTION_CALL, functionNameOf } from './function-names.ts';
import { MAX_FUNCTIONS, MAX_NAME_LENGTH, MAX_SERIES, MAX_THREADS } from './limits.ts';
import { refusal, type Warnings } from './messages.ts';
import { MarkList, NO_NAME, SpanList } from './nesting.ts';

type Id = number | string;

/** As a file has it, so nothing can be relied on. `ts` and `dur` are microseconds. */
export interface ChromeEvent {
  ph?: unknown;
  name?: unknown;
  cat?: unknown;
  pid?: unknown;
  tid?: unknown;
  ts?: unknown;
  dur?: unknown;
  id?: unknown;
  id2?: { local?: unknown; global?: unknown } | null;
  scope?: unknown;
  args?: Record<string, unknown> | null;
}

export interface TrackDraft {
  spans: SpanList;
  marks: MarkList;
  depth: DepthGuard;
}

export interface ThreadDraft extends TrackDraft {
  name?: string;
  /** Its `performance.measure` and `console.time` spans. */
  timings?: TrackDraft;
}

export interface SeriesDraft {
  times: number[];
  values: number[];
}

export type SeriesGroup = 'instants' | 'counters' | 'flows';

export interface ProcessDraft extends Record<SeriesGroup, Map<string, SeriesDraft>> {
  name?: string;
  threads: Map<Id, ThreadDraft>;
  /** Async spans belong to no thread, and are kept by category. */
  async: Map<string, TrackDraft>;
  /** The events of Tickscope's own export that say more than a span or a series can hold. */
  details: (ChromeEvent & { ts: number })[];
}

interface FlowEnd {
  time: number;
  key: string;
  /** Set if it is the start. */
  from?: { process: ProcessDraft; name: string };
}

const USER_TIMING = /user_?timing|(node|blink)\.console/;
const newTrack = (): TrackDraft => ({
  spans: new SpanList(),
  marks: new MarkList(),
  depth: new DepthGuard(),
});

/** Some writers put numbers in quotes. Past 2^53 a double no longer holds whole microseconds. */
export function numberOf(value: unknown): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : NaN;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';
}

/** 7 and "7" are one thread. */
function idOf(value: unknown): Id {
  if (typeof value === 'number') return value;
  const text = textOf(value).slice(0, MAX_NAME_LENGTH);
  return String(Number(text)) === text ? Number(text) : text || 0;
}

function pairingIdOf({ id, id2, scope }: ChromeEvent): string {
  return `${textOf(scope)} ${textOf(id ?? id2?.local ?? id2?.global)}`;
}

/** Older versions of DevTools put all their samples in one event. */
function isWholeProfile({ name, args }: ChromeEvent): boolean {
  return name === 'CpuProfile' && args?.data instanceof Object && 'cpuProfile' in args.data;
}

/** Sorts a file's events, in any order, by where they belong. It keeps numbers, and lets the events go. */
export class ChromeDraft {
  readonly processes = new Map<Id, ProcessDraft>();
  readonly names: SpanName[] = [];
  /** Times are kept from here: a clock that counts from 1970 would leave no digits for a short span. */
  origin = NaN;
  start = Infinity;
  end = -Infinity;
  private readonly warnings: Warnings;
  private readonly nameIds = new Map<Stage, Map<string, number>>();
  private readonly functions = new Set<string>();
  private readonly flowEnds: FlowEnd[] = [];
  private trackCount = 0;
  private seriesCount = 0;
  private last: { pid: unknown; tid: unknown; thread: ThreadDraft } | undefined;

  constructor(warnings: Warnings) {
    this.warnings = warnings;
  }

  /** `isOwn` if Tickscope wrote the file. Its categories are then stages, and its times the run's. */
  add(event: ChromeEvent | null, isOwn: boolean): void {
    const ph = event?.ph;
    if (!event || typeof ph !== 'string' || ph.length !== 1) {
      // Some writers end the array with an empty object, to be rid of the last comma.
      const isEmpty = event instanceof Object && Object.keys(event).length === 0;
      if (!isEmpty) this.warnings.add('badField', 'ph');
      return;
    }
    if (ph === 'M') return this.addMetadata(event);
    if (ph === 'P' || isWholeProfile(event)) return this.warnings.add('samples');
    if (!'XBEbeSFniIRCsf'.includes(ph))
      return this.warnings.add('phase', /\w/.test(ph) ? quote(ph) : '"?"');
    const ts = numberOf(event.ts);
    if (Number.isNaN(ts)) return this.warnings.add('badField', 'ts');
    const isAbsent = event.dur === undefined || event.dur === null;
    const duration = ph !== 'X' || isAbsent ? 0 : numberOf(event.dur);
    if (!(duration >= 0)) return this.warnings.add('badField', 'dur');
    if (Number.isNaN(this.origin)) this.origin = isOwn ? 0 : ts;
    const time = ts - this.origin;
    if (time < this.start) this.start = time;
    if (time + duration > this.end) this.end = time + duration;

    if (ph === 'X') {
      if (isAbsent) this.warnings.add('noDuration');
      const stage = (isOwn && STAGES.find((each) => each === event.cat)) || 'host';
      const { spans, depth } = this.threadOf(event);
      spans.add(time, time + duration, this.nameIdOf(event, stage));
      depth.addSpan(time, time + duration);
      if (isOwn && event.cat === 'tick')
        this.processOf(event).details.push(Object.assign(event, { ts }));
    } else if (ph === 'B' || ph === 'E') {
      const thread = this.threadOf(event);
      this.addMark(thread, event, time, ph === 'E');
      thread.depth.addMark(time, ph === 'E');
    } else if ('beSFn'.includes(ph)) this.addAsync(event, ph, time);
    else if (ph === 'C') this.addCounters(event, time, isOwn);
    else if (ph === 's' || ph === 'f') this.addFlowEnd(event, time);
    else if (isOwn && event.args?.value === undefined)
      this.processOf(event).details.push(Object.assign(event, { ts }));
    else this.addInstant(event, time);
  }

  /** Joins the ends of each flow. Call it after the last event. */
  joinFlows(): void {
    const open = new Map<string, FlowEnd>();
    this.flowEnds.sort((a, b) => a.time - b.time || Number(!a.from) - Number(!b.from));
    let loose = this.flowEnds.length;
    for (const end of this.flowEnds) {
      const start = open.get(end.key);
      if (end.from) open.set(end.key, end);
      else if (start?.from) {
        open.delete(end.key);
        loose -= 2;
        const seconds = (end.time - start.time) / 1e6;
        this.addSample(start.from.process, 'flows', start.from.name, start.time, seconds);
      }
    }
    if (loose > 0) this.warnings.add('looseFlow', '', loose);
  }

  addSample(
    process: ProcessDraft,
    group: SeriesGroup,
    name: string,
    time: number,
    value: number,
  ): void {
    let series = process[group].get(name);
    if (!series) {
      if (this.seriesCount === MAX_SERIES) return this.warnings.add('series');
      this.seriesCount++;
      process[group].set(name, (series = { times: [], values: [] }));
    }
    series.times.push(time);
    series.values.push(value);
  }

  private addMetadata(event: ChromeEvent): void {
    const given = textOf(event.args?.name).slice(0, MAX_NAME_LENGTH);
    if (given && event.name === 'process_name') this.processOf(event).name = given;
    if (given && event.name === 'thread_name') this.threadOf(event).name = given;
  }

  private addMark(
    { marks }: TrackDraft,
    event: ChromeEvent,
    time: number,
    isEnd: boolean,
    id?: string,
  ): void {
    // The end of a call does not repeat which function it was.
    const isNameless = isEnd && (!event.name || event.name === FUNCTION_CALL);
    const name = isNameless ? NO_NAME : this.nameIdOf(event, 'host');
    marks.add(time, name, isEnd, id);
  }

  private addAsync(event: ChromeEvent, ph: string, time: number): void {
    const category = textOf(event.cat).slice(0, MAX_NAME_LENGTH);
    const isTiming = USER_TIMING.test(category);
    if (ph === 'n' && !isTiming) return this.addInstant(event, time);
    const track = isTiming
      ? (this.threadOf(event).timings ??= newTrack())
      : getOrAdd(this.processOf(event).async, category, () => this.counted(newTrack()));
    // Chromium writes a measure of no length as an instant.
    if (ph === 'n') track.spans.add(time, time, this.nameIdOf(event, 'host'));
    else this.addMark(track, event, time, ph === 'e' || ph === 'F', pairingIdOf(event));
  }

  private addInstant(event: ChromeEvent, time: number): void {
    const value = numberOf(event.args?.value) || 0;
    this.addSample(this.processOf(event), 'instants', this.nameOf(event), time, value);
  }

  /** One event may hold several series. */
  private addCounters(event: ChromeEvent, time: number, isOwn: boolean): void {
    const process = this.processOf(event);
    const id = textOf(event.id).slice(0, MAX_NAME_LENGTH);
    const name = id ? `${this.nameOf(event)} ${id}` : this.nameOf(event);
    const args = typeof event.args === 'object' && event.args ? event.args : {};
    const keys = Object.keys(args);
    let isWhole = keys.length > 0;
    for (const key of keys) {
      const given = args[key];
      const value = isOwn && typeof given === 'number' ? given : numberOf(given);
      const title = key === 'value' ? name : `${name}: ${key.slice(0, MAX_NAME_LENGTH)}`;
      if (Number.isFinite(value)) this.addSample(process, 'counters', title, time, value);
      else isWhole = false;
    }
    if (!isWhole) this.warnings.add('badField', 'args');
  }

  private addFlowEnd(event: ChromeEvent, time: number): void {
    const key = `${textOf(event.cat)} ${pairingIdOf(event)}`;
    const from =
      event.ph === 's' ? { process: this.processOf(event), name: this.nameOf(event) } : undefined;
    this.flowEnds.push({ time, key, from });
  }

  private nameOf(event: ChromeEvent): string {
    return this.shortened(textOf(event.name) || '(no name)');
  }

  private calledFunctionOf({ args }: ChromeEvent): string {
    const given = functionNameOf(args?.data);
    if (given === undefined) return FUNCTION_CALL;
    const name = this.shortened(given);
    if (this.functions.has(name)) return name;
    if (this.functions.size < MAX_FUNCTIONS) {
      this.functions.add(name);
      return name;
    }
    this.warnings.add('functions');
    return FUNCTION_CALL;
  }

  private shortened(name: string): string {
    if (name.length <= MAX_NAME_LENGTH) return name;
    this.warnings.add('longName');
    return `${name.slice(0, MAX_NAME_LENGTH - 1)}…`;
  }

  private nameIdOf(event: ChromeEvent, stage: Stage): number {
    const name = event.name === FUNCTION_CALL ? this.calledFunctionOf(event) : this.nameOf(event);
    let ids = this.nameIds.get(stage);
    if (!ids) this.nameIds.set(stage, (ids = new Map()));
    let id = ids.get(name);
    if (id === undefined) {
      if (this.names.length === MAX_NAMES) throw refusal((m) => m.tooManyNames);
      ids.set(name, (id = this.names.push({ name, stage }) - 1));
    }
    return id;
  }

  private processOf({ pid }: ChromeEvent): ProcessDraft {
    return getOrAdd(this.processes, idOf(pid), () => {
      if (this.processes.size === MAX_THREADS) throw refusal((m) => m.tooManyThreads);
      const series = { instants: new Map(), counters: new Map(), flows: new Map() };
      return { threads: new Map(), async: new Map(), details: [], ...series };
    });
  }

  private threadOf(event: ChromeEvent): ThreadDraft {
    const { pid, tid } = event;
    if (this.last && this.last.tid === tid && this.last.pid === pid) return this.last.thread;
    const { threads } = this.processOf(event);
    const thread = getOrAdd(threads, idOf(tid), () => this.counted(newTrack()));
    this.last = { pid, tid, thread };
    return thread;
  }

  private counted(track: TrackDraft): TrackDraft {
    if (++this.trackCount > MAX_THREADS) throw refusal((m) => m.tooManyThreads);
    return track;
  }
}
