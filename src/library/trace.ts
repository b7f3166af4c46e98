import type { Stage } from '../base/stages.ts';
import type { MessageLevel, Thread } from '../engine/ports.ts';
import { chromeTraceExporter } from '../formats/export/chrome.ts';
import { csvExporter, frameRows } from '../formats/export/frames.ts';
import type { FrameRow } from '../sim/recording/frame-row.ts';
import type {
  HostTrace as HostColumns,
  EngineTrace as Columns,
} from '../sim/recording/host-trace.ts';
import { publicSummary, summarize, type PublicSummary } from '../sim/recording/summary.ts';
import type { Timing } from '../trace/trace.ts';

export interface Span {
  /** The CS:GO name, such as `SV_Frame`, or one given to `engine.span`. */
  name: string;
  stage: Stage;
  thread: Thread;
  depth: number;
  start: number;
  end: number;
}

export interface Message {
  time: number;
  level: MessageLevel;
  text: string;
}

/** What one host did. Times are seconds since the start; a range takes what begins in it. */
export interface HostTrace {
  summary(): PublicSummary;
  frames(from?: number, to?: number): FrameRow[];
  /** In the order they began, parents first. Each is an object, so take a long run in ranges. */
  spans(from?: number, to?: number): Span[];
  messages(): Message[];
  /** The frames as CSV, in pieces that `fs.promises.writeFile` takes. */
  toCsv(): Iterable<string>;
}

export interface Trace extends HostTrace {
  readonly timing: Timing;
  readonly remoteServer: HostTrace | null;
  /** Players 1, 2 and so on: the scenario's `otherClients`. */
  readonly otherClients: readonly HostTrace[];
  /** Every host as Chrome trace JSON, in pieces. */
  toChromeTrace(): Iterable<string>;
  /** Frees the frames before `time` and their spans, in whole pages of frames, so some stay. */
  dropBefore(time: number): void;
}

/** Reads the columns as named objects, and keeps their layout out of the public interface. */
export function readableTrace(trace: Columns): Trace {
  const [own, remote, ...others] = trace.hosts;
  return {
    ...readableHost(own),
    timing: trace.timing,
    remoteServer: remote ? readableHost(remote) : null,
    otherClients: others.map(readableHost),
    toChromeTrace: () => chromeTraceExporter(trace)(),
    dropBefore: (time) => trace.hosts.forEach((host) => dropBefore(host, time)),
  };
}

/** When the oldest frame that is still held began. */
function keptFrom({ frames }: HostColumns): number {
  return frames.first > 0 ? frames.columns.time.at(frames.first) : 0;
}

/** Each table has its own pages. Keeping all that the frames cover gives a summary one period. */
function dropBefore(host: HostColumns, time: number): void {
  const { process } = host;
  host.frames.dropBefore(time);
  for (const table of process.tables()) table.dropBefore(keptFrom(host));
  process.messages = process.messages.filter((message) => message.time >= time);
}

function keptSpanCount(host: HostColumns): number {
  return host.process.threads
    .flatMap(({ lanes }) => lanes)
    .reduce((sum, lane) => sum + lane.length - lane.rowFrom(keptFrom(host)), 0);
}

function readableHost(host: HostColumns): HostTrace {
  return {
    summary: () => ({ ...publicSummary(summarize(host)), spans: keptSpanCount(host) }),
    frames: (from = 0, to = Infinity) => [
      ...frameRows(host, host.frames.rowFrom(from), host.frames.rowFrom(to)),
    ],
    spans: (from = 0, to = Infinity) =>
      [...namedSpans(host, 'main', from, to), ...namedSpans(host, 'worker', from, to)].sort(
        (a, b) => a.start - b.start,
      ),
    messages: () => host.messages.map(({ time, level, text }) => ({ time, level, text: text.en })),
    toCsv: () => csvExporter(host)(),
  };
}

function namedSpans(host: HostColumns, thread: Thread, from: number, to: number): Span[] {
  const spans = host.threads[thread].spansBetween(Math.max(from, keptFrom(host)), to);
  return spans.map(({ span, depth, start, end }) => {
    const { name, stage } = host.process.names[span]!;
    return { name, stage, thread, depth, start, end };
  });
}
