// Which spans of a trace are its frames.
import { getOrAdd } from '../../base/keys.ts';
import { fillTable } from '../../formats/trace/fill-table.ts';
import { belongsTo, isUserTiming } from '../../formats/trace/thread-ids.ts';
import { hostOf } from '../../sim/recording/host-trace.ts';
import { pageRuns, type Column } from '../../trace/column.ts';
import { Table, type SortedRows } from '../../trace/table.ts';
import type { Lane, ThreadTrace } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';

export interface Frames {
  /** An index into the trace's processes. */
  process: number;
  rows: SortedRows;
  start: Column;
  /** Where a frame's work ends. The wait for the next one follows. */
  end: Column;
  /** Set unless they are the frames that the engine recorded. */
  span?: { name: string; thread: ThreadTrace; lane: Lane };
}

/** A name that might be the frame's, on the thread where it takes the most time. */
export interface FrameCandidate {
  name: string;
  count: number;
  seconds: number;
  process: number;
  thread: ThreadTrace;
  span: number;
}

/** What programs call a frame, the likeliest first. Node puts `time::` before a `console.time` label. */
const FRAME_NAMES = [
  /^(time::)?(_Host_RunFrame|(main|game|run|do|on)?[ _:.-]?(frame|loop))( ?\(\))?$/i,
  /^FireAnimationFrame$/,
  /^(time::)?(PlayerLoop|FEngineLoop::Tick|(game|on)?[ _:.-]?(tick|update|step|animate|render))( ?\(\))?$/i,
];
/** A name that says nothing must show a beat: this share of its gaps lie within half of the median gap. */
const MIN_REGULAR_SHARE = 0.7;
const MIN_REGULAR_COUNT = 5;
/** And it must keep it up for this share of the trace. */
const MIN_COVERED_SHARE = 0.5;
/** From 1,000 frames a second down to 2. */
const FRAME_SECONDS = { least: 0.001, most: 0.5 };
const MAX_BEATS_TRIED = 8;

interface Known {
  revision: number;
  candidates: FrameCandidate[];
  frames: Map<string | undefined, Frames | undefined>;
}
const known = new WeakMap<Trace, Known>();

function knownOf(trace: Trace): Known {
  if (known.get(trace)?.revision !== trace.revision)
    known.set(trace, { revision: trace.revision, candidates: survey(trace), frames: new Map() });
  return known.get(trace)!;
}

function survey({ processes }: Trace): FrameCandidate[] {
  const best = new Map<string, FrameCandidate>();
  processes.forEach(({ names, threads }, process) => {
    for (const thread of threads) {
      const own: FrameCandidate[] = [];
      for (const { columns, first, length } of thread.lanes) {
        for (const [row, count] of pageRuns(first, length)) {
          const [starts, ends] = [columns.start.run(row, count), columns.end.run(row, count)];
          const spans = columns.span.run(row, count);
          for (let index = 0; index < count; index++) {
            const span = spans[index]!;
            own[span] ??= { name: names[span]!.name, count: 0, seconds: 0, process, thread, span };
            own[span].count++;
            own[span].seconds += ends[index]! - starts[index]!;
          }
        }
      }
      for (const each of Object.values(own))
        if (each.seconds > (best.get(each.name)?.seconds ?? -1)) best.set(each.name, each);
    }
  });
  const rank = ({ name, count }: FrameCandidate): number => {
    const index = FRAME_NAMES.findIndex((pattern) => pattern.test(name));
    return count < 2 ? FRAME_NAMES.length + 1 : index < 0 ? FRAME_NAMES.length : index;
  };
  return [...best.values()]
    .map((each) => ({ each, rank: rank(each), isOwn: Number(isUserTiming(each.thread)) }))
    .sort((a, b) => a.rank - b.rank || b.isOwn - a.isOwn || b.each.seconds - a.each.seconds)
    .map(({ each }) => each);
}

/** Each name in the trace, the likeliest to be a frame's first. */
export function frameCandidates(trace: Trace): FrameCandidate[] {
  return knownOf(trace).candidates;
}

function framesNamed(trace: Trace, { name, process, thread, span }: FrameCandidate): Frames {
  // A frame that overlaps another span lies on the thread's second track.
  const threads = trace.processes[process]!.threads.filter((each) => belongsTo(each, thread));
  const found: [start: number, end: number][] = [];
  for (const { columns, first, length } of threads.flatMap(({ lanes }) => lanes)) {
    for (const [row, count] of pageRuns(first, length)) {
      const spans = columns.span.run(row, count);
      for (let index = spans.indexOf(span); index >= 0; index = spans.indexOf(span, index + 1))
        found.push([columns.start.at(row + index), columns.end.at(row + index)]);
    }
  }
  // One that lies inside another of its name is no frame of its own.
  let latestEnd = -Infinity;
  const outermost = found
    .sort((a, b) => a[0] - b[0] || b[1] - a[1])
    .filter(([, end]) => end > latestEnd && (latestEnd = end) > -Infinity);
  const lane: Lane = new Table({ start: 'time', end: 'time', span: 'u16' });
  fillTable(lane, outermost.length, (column, row, count) =>
    outermost
      .slice(row, row + count)
      .map(([start, end]) => (column === 'start' ? start : column === 'end' ? end : span)),
  );
  const { start, end } = lane.columns;
  return { process, rows: lane, start, end, span: { name, thread, lane } };
}

/** From a frame's start to the next one's. The last has only its own length. */
export function frameSeconds({ rows, start, end }: Frames, row: number): number {
  return (row + 1 < rows.length ? start.at(row + 1) : end.at(row)) - start.at(row);
}

function hasBeat(trace: Trace, frames: Frames): boolean {
  const gaps = Float64Array.from({ length: frames.rows.length - 1 }, (_, row) =>
    frameSeconds(frames, row),
  ).sort();
  const median = gaps[gaps.length >> 1] ?? NaN;
  const regular = gaps.filter((gap) => Math.abs(gap - median) <= median / 2).length;
  const covered = frames.end.at(gaps.length) - frames.start.at(0);
  return (
    median >= FRAME_SECONDS.least &&
    median <= FRAME_SECONDS.most &&
    regular >= gaps.length * MIN_REGULAR_SHARE &&
    covered >= (trace.endTime - trace.startTime) * MIN_COVERED_SHARE
  );
}

function guess(trace: Trace): Frames | undefined {
  const candidates = frameCandidates(trace);
  const [first] = candidates;
  if (first && first.count > 1 && FRAME_NAMES.some((pattern) => pattern.test(first.name)))
    return framesNamed(trace, first);
  return candidates
    .filter(({ count }) => count >= MIN_REGULAR_COUNT)
    .slice(0, MAX_BEATS_TRIED)
    .map((each) => framesNamed(trace, each))
    .find((frames) => hasBeat(trace, frames));
}

/** The spans of this name as frames, if the trace has any. */
export function framesBySpan(trace: Trace, name: string): Frames | undefined {
  const candidate = frameCandidates(trace).find((each) => each.name === name);
  return candidate && getOrAdd(knownOf(trace).frames, name, () => framesNamed(trace, candidate));
}

/**
 * The frames that the engine recorded for a host. In any other trace, the spans named `chosen`, or
 * else a guess. A compiler's trace has none.
 */
export function framesOf(trace: Trace, chosen?: string, hostIndex = 0): Frames | undefined {
  const process = trace.processes[hostIndex] ? hostIndex : 0;
  const rows = trace.processes[process] && hostOf(trace.processes[process])?.frames;
  if (rows) return { process, rows, start: rows.columns.time, end: rows.columns.end };
  const named = chosen === undefined ? undefined : framesBySpan(trace, chosen);
  const { frames } = knownOf(trace);
  if (!named && !frames.has(undefined)) frames.set(undefined, guess(trace));
  return named ?? frames.get(undefined);
}
