import * as v from 'valibot';
import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import { printable } from '../../i18n/format.ts';
import { THREAD_NAMES, type HostTrace } from '../../sim/recording/host-trace.ts';
import { FLOW, newSampleTable, ProcessTrace } from '../../trace/process.ts';
import { MAX_DEPTH } from '../../trace/thread.ts';
import { Trace } from '../../trace/trace.ts';
import { DISPLAY_TRACKS, TRACKS } from '../export/chrome-events.ts';
import { FRAME_COUNTERS } from '../export/chrome-host.ts';
import {
  ChromeDraft,
  type ChromeEvent,
  type ProcessDraft,
  type TrackDraft,
} from './chrome-draft.ts';
import { EventStream } from './event-stream.ts';
import { fillTable } from './fill-table.ts';
import { rebuildHosts } from './first-export.ts';
import { MAX_LANES } from './limits.ts';
import { refusal, Warnings } from './messages.ts';
import {
  callersFirst,
  indices,
  nest,
  pack,
  PAGE_CLOCK_SLACK,
  pairMarks,
  type SpanList,
} from './nesting.ts';
import { addDetails, hasFrames, newHost, OWN_DATA } from './own-export.ts';
import { FLAT_SUFFIX, interestOf, isUserTiming, TIMINGS_SUFFIX } from './thread-ids.ts';

const trackNames = defineMessages({
  en: {
    timings: (thread: string) => `${thread}: own timers`,
    overlapping: (thread: string) => `${thread} (overlapping)`,
    async: (category: string) => `async ${category}`,
  },
  zh: {
    timings: (thread) => `${thread}：自定义计时`,
    overlapping: (thread) => `${thread}（交错）`,
    async: (category) => `异步 ${category}`,
  },
});

export interface ReadTrace {
  trace: Trace;
  /** Whatever the file holds and the trace does not, with a count of each kind. */
  warnings: Localized[];
}

export interface NameOptions {
  /** Leaves control characters in the names of spans, for a caller that makes them safe itself. */
  exactNames?: boolean;
}

function titleOf(name: string): Localized {
  const text = printable(name);
  return Object.values(THREAD_NAMES).find(({ en }) => en === name) ?? { en: text, zh: text };
}

/** A page that is timed or animated comes before the browser's own processes, however busy those look. */
function isPage({ threads, names }: ProcessTrace): boolean {
  return threads.some(isUserTiming) || names.some(({ name }) => name === 'FireAnimationFrame');
}

function sortBy<Item>(items: Item[], scoreOf: (item: Item) => number): void {
  const scores = new Map(items.map((item) => [item, scoreOf(item)]));
  items.sort((a, b) => scores.get(b)! - scores.get(a)!);
}

/** Reads Chrome trace JSON from any program, a piece of text at a time. */
export class ChromeReader {
  readonly warnings = new Warnings();
  private readonly draft = new ChromeDraft(this.warnings);
  private readonly stream: EventStream;
  private readonly exactNames: boolean;
  private laneCount = 0;
  /** What is taken from each of the draft's times. */
  private zero = 0;
  private isOwn: boolean | undefined;

  constructor({ exactNames = false }: NameOptions = {}) {
    this.exactNames = exactNames;
    this.stream = new EventStream((event) => {
      this.isOwn ??= v.is(OWN_DATA, this.stream.otherData);
      this.draft.add(event as ChromeEvent | null, this.isOwn);
    }, this.warnings);
  }

  add(text: string): void {
    this.stream.add(text);
  }

  finish(): ReadTrace {
    const { draft, isOwn } = this;
    this.stream.finish();
    draft.joinFlows();
    if (draft.start > draft.end) throw refusal((m) => m.empty);
    // Another program's clock starts anywhere, but a part of a run keeps its place on the axis.
    this.zero = isOwn ? 0 : draft.start;
    const about = v.safeParse(OWN_DATA, this.stream.otherData);
    const drafts = [...draft.processes].sort(([a], [b]) => Number(a) - Number(b) || 0);
    let facts = about.success && isOwn ? about.output.hosts : [];
    if (isOwn && facts.length === 0) {
      facts = rebuildHosts(
        draft,
        drafts.map(([, each]) => each),
      );
      this.warnings.add(facts.length > 0 ? 'firstRelease' : 'firstReleasePlain');
    }
    const areHosts = drafts.length === facts.length && drafts.every(([, each]) => hasFrames(each));
    const processes = drafts.map(([pid, from], index) =>
      this.readProcess(pid, from, areHosts ? newHost(facts[index]!) : undefined),
    );
    if (!isOwn) {
      for (const { threads } of processes) sortBy(threads, interestOf);
      sortBy(processes, ({ threads }) => (threads[0] ? interestOf(threads[0]) : -1));
      sortBy(processes, (process) => Number(isPage(process)));
    }
    const shown = processes.filter((process) => process.tables().length > 0);
    if (shown.length === 0) throw refusal((m) => m.empty);
    const trace = new Trace(shown, about.success ? about.output.timing : 'measured');
    trace.startTime = this.seconds(draft.start);
    trace.extendTo(this.seconds(draft.end), true);
    return { trace, warnings: this.warnings.list() };
  }

  private seconds(microseconds: number): number {
    return (microseconds - this.zero) / 1e6;
  }

  private readProcess(pid: string | number, from: ProcessDraft, host?: HostTrace): ProcessTrace {
    const process = host?.process ?? new ProcessTrace(titleOf(from.name ?? `pid ${pid}`));
    addDetails(this.draft, from, { process, host, warnings: this.warnings });
    const nameIds = new Map<number, number>();
    const writer = { process, nameIds };
    for (const [tid, thread] of from.threads) {
      if (host && [TRACKS.ticks, ...Object.values(DISPLAY_TRACKS)].some((each) => each === tid))
        continue;
      const role = host && (['main', 'worker'] as const).find((each) => TRACKS[each] === tid);
      const id = role ?? `${pid}:${tid}`.replaceAll('/', '%2F');
      const title = titleOf(thread.name ?? `tid ${tid}`);
      this.readNested(writer, id, title, thread, false);
      if (!thread.timings) continue;
      const timingsTitle = localize(trackNames, (m, locale) => m.timings(title[locale]));
      this.readNested(writer, id + TIMINGS_SUFFIX, timingsTitle, thread.timings, true);
    }
    [...from.async].forEach(([category, track], index) => {
      const lanes = pack(track.spans, this.pair(track, true), this.warnings);
      const title = localize(trackNames, (m) => m.async(printable(category)));
      this.writeLanes(writer, `${pid}:async${index}${FLAT_SUFFIX}`, title, track.spans, lanes);
    });
    if (host) {
      // The host's own tables hold these.
      for (const { name } of FRAME_COUNTERS) from.counters.delete(name);
      from.flows.clear();
    }
    this.readSeries(process, from);
    return process;
  }

  private pair({ marks, spans }: TrackDraft, isAsync: boolean): number[] {
    pairMarks(marks, spans, { isAsync, traceEnd: this.draft.end, warnings: this.warnings });
    return callersFirst(spans);
  }

  private readNested(
    writer: ProcessWriter,
    id: string,
    title: Localized,
    track: TrackDraft,
    isAsync: boolean,
  ): void {
    const slack = isAsync ? PAGE_CLOCK_SLACK : undefined;
    const { lanes, left, trimmed } = nest(track.spans, this.pair(track, isAsync), slack);
    for (const [fileId, microseconds] of trimmed) {
      const name = writer.process.names[this.nameIdIn(writer, fileId)]!;
      name.trimmedSeconds = (name.trimmedSeconds ?? 0) + microseconds / 1e6;
    }
    this.writeLanes(writer, id, title, track.spans, lanes);
    if (left.length === 0) return;
    // Measures may overlap as they please. Calls on one thread should not.
    if (!isAsync) this.warnings.add('overlapping', '', left.length);
    const apart = localize(trackNames, (m, locale) => m.overlapping(title[locale]));
    const packed = pack(track.spans, left, this.warnings);
    this.writeLanes(writer, id + FLAT_SUFFIX, apart, track.spans, packed);
  }

  private writeLanes(
    writer: ProcessWriter,
    id: string,
    title: Localized,
    { starts, ends, names }: SpanList,
    lanes: number[][],
  ): void {
    if (lanes.length === 0) return;
    if ((this.laneCount += lanes.length) > MAX_LANES) throw refusal((m) => m.tooManyLanes);
    const thread = writer.process.thread(id, title);
    lanes.forEach((rows, depth) => {
      if (depth > MAX_DEPTH) thread.tooDeep += rows.length;
      fillTable(thread.lane(depth), rows.length, (column, firstRow, count) => {
        const values = new Float64Array(count);
        const times = column === 'start' ? starts : ends;
        for (let index = 0; index < count; index++) {
          const row = rows[firstRow + index]!;
          values[index] =
            column === 'span' ? this.nameIdIn(writer, names[row]!) : this.seconds(times[row]!);
        }
        return values;
      });
    });
  }

  private nameIdIn({ process, nameIds }: ProcessWriter, fileId: number): number {
    let id = nameIds.get(fileId);
    if (id === undefined) {
      const { name, stage } = this.draft.names[fileId]!;
      id = process.intern({ name: this.exactNames ? name : printable(name), stage });
      nameIds.set(fileId, id);
    }
    return id;
  }

  private readSeries(process: ProcessTrace, from: ProcessDraft): void {
    for (const group of ['instants', 'counters', 'flows'] as const) {
      for (const [given, { times, values }] of from[group]) {
        let name = printable(given);
        while (process[group].has(name)) name += '\ufffd';
        const order = indices(times.length).sort((a, b) => times[a]! - times[b]!);
        const schema = group === 'flows' ? FLOW : newSampleTable().schema;
        fillTable(process.open(group, { name, schema }), order.length, (column, first, count) =>
          order
            .slice(first, first + count)
            .map((row) => (column === 'time' ? this.seconds(times[row]!) : values[row]!)),
        );
      }
    }
  }
}

/** A process, and where each of the file's names stands among its own. */
interface ProcessWriter {
  process: ProcessTrace;
  nameIds: Map<number, number>;
}

/** For a trace that is at hand as one string. */
export function readChromeTrace(text: string): ReadTrace {
  const reader = new ChromeReader();
  reader.add(text);
  return reader.finish();
}
