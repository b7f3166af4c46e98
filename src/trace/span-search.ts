import { findRow, inSteps, type Job } from './job.ts';
import type { Lane, TracedSpan } from './thread.ts';
import type { Trace } from './trace.ts';

/** A span, and where it lies: indices into a trace's processes, and into that one's threads. */
export interface PlacedSpan extends TracedSpan {
  process: number;
  thread: number;
}

export interface SpanMatch extends PlacedSpan {
  row: number;
}

type LanePlace = Pick<SpanMatch, 'process' | 'thread' | 'depth'>;

interface PlacedLane extends LanePlace {
  lane: Lane;
  /** For each of the process's names, whether it is sought. */
  named: boolean[];
}

/** The names of a trace's spans, each once. */
export function spanNames({ processes }: Trace): string[] {
  return [...new Set(processes.flatMap(({ names }) => names.map(({ name }) => name)))];
}

/** The names that hold the text. A whole name finds that name alone. */
export function spansNamed(trace: Trace, text: string): Set<string> {
  // NFKC, because a Chinese keyboard types full-width letters and colons.
  const fold = (name: string): string => name.normalize('NFKC').trim().toLowerCase();
  const wanted = fold(text);
  const found = wanted === '' ? [] : spanNames(trace).filter((name) => fold(name).includes(wanted));
  const whole = found.filter((name) => fold(name) === wanted);
  return new Set(whole.length > 0 ? whole : found);
}

/** The lanes of each process that has one of the names. */
function lanesOf(trace: Trace, sought: ReadonlySet<string>): PlacedLane[] {
  return trace.processes.flatMap(({ threads, names }, process) => {
    const named = names.map(({ name }) => sought.has(name));
    if (!named.includes(true)) return [];
    return threads.flatMap(({ lanes }, thread) =>
      lanes.map((lane, depth) => ({ process, thread, depth, lane, named })),
    );
  });
}

/** Spans that begin together are taken from the top of the timeline down. */
function compareLanes(a: LanePlace, b: LanePlace): number {
  return a.process - b.process || a.thread - b.thread || a.depth - b.depth;
}

/** The first row of a lane that does not come before `place`. */
function rowNotBefore(placed: PlacedLane, place: SpanMatch): number {
  const order = compareLanes(placed, place);
  if (order === 0) return place.row;
  return order > 0 ? placed.lane.rowFrom(place.start) : placed.lane.rowAt(place.start) + 1;
}

/** How many spans match; only those that come before `before`, if it is given. */
export function* countSpans(
  trace: Trace,
  sought: ReadonlySet<string>,
  before?: SpanMatch,
): Job<number> {
  let count = 0;
  for (const placed of lanesOf(trace, sought)) {
    const { named } = placed;
    const { first, length, columns } = placed.lane;
    yield* inSteps(first, before ? rowNotBefore(placed, before) : length, (from, to) => {
      let found = 0;
      for (let row = from; row < to; row++) if (named[columns.span.at(row)]) found++;
      count += found;
    });
  }
  return count;
}

/** The match after (`step` 1) or before (-1) a time or an earlier match. It wraps round the ends. */
export function* findSpan(
  trace: Trace,
  sought: ReadonlySet<string>,
  from: SpanMatch | number,
  step: 1 | -1,
): Job<SpanMatch | null> {
  const found = yield* nearest(trace, sought, from, step);
  return found ?? (yield* nearest(trace, sought, -step * Infinity, step));
}

function* nearest(
  trace: Trace,
  sought: ReadonlySet<string>,
  from: SpanMatch | number,
  step: 1 | -1,
): Job<SpanMatch | null> {
  let best: SpanMatch | null = null;
  const lanes = lanesOf(trace, sought);
  // In the direction of travel, so that of spans that begin together the first one found stays.
  for (const placed of step > 0 ? lanes : lanes.toReversed()) {
    const { lane, named, ...where } = placed;
    const isOwnLane = typeof from !== 'number' && compareLanes(placed, from) === 0;
    const edge = typeof from === 'number' ? lane.rowFrom(from) : rowNotBefore(placed, from);
    const rows: Pick<Lane, 'first' | 'length'> = {
      first: best && step < 0 ? lane.rowAt(best.start) + 1 : lane.first,
      length: best && step > 0 ? lane.rowFrom(best.start) : lane.length,
    };
    const row: number | null = yield* findRow(
      rows,
      step > 0 ? edge + Number(isOwnLane) : edge - 1,
      step,
      (each) => named[lane.columns.span.at(each)] === true,
    );
    if (row !== null) best = { ...where, ...lane.row(row), row };
  }
  return best;
}
