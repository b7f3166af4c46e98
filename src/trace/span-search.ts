import { SPANS } from '../engine/events/spans.ts';
import type { Thread } from '../engine/ports.ts';
import type { Lane } from './lane.ts';
import { findRow, inSteps, type Job } from './job.ts';
import type { TracedSpan } from './spans.ts';
import type { Trace } from './trace.ts';

export interface SpanMatch extends TracedSpan {
  host: number;
  thread: Thread;
  row: number;
}

interface PlacedLane extends Pick<SpanMatch, 'host' | 'thread' | 'depth'> {
  lane: Lane;
}

/** For each span id, whether its name holds the text. A whole name finds that span alone. */
export function spansNamed(text: string): boolean[] {
  // NFKC, because a Chinese keyboard types full-width letters and colons.
  const wanted = text.normalize('NFKC').trim().toLowerCase();
  const names = SPANS.map(({ name }) => name.toLowerCase());
  const isWhole = names.includes(wanted);
  return names.map((name) => (isWhole ? name === wanted : wanted !== '' && name.includes(wanted)));
}

function lanesOf(trace: Trace): PlacedLane[] {
  return trace.hosts.flatMap(({ lanes }, host) =>
    (['main', 'worker'] as const).flatMap((thread) =>
      lanes[thread].map((lane, depth) => ({ host, thread, depth, lane })),
    ),
  );
}

/** Spans that begin together are taken from the top of the timeline down. */
function compareLanes(a: Omit<PlacedLane, 'lane'>, b: Omit<PlacedLane, 'lane'>): number {
  return a.host - b.host || a.thread.localeCompare(b.thread) || a.depth - b.depth;
}

/** The first row of a lane that does not come before `place`. */
function rowNotBefore(placed: PlacedLane, place: SpanMatch): number {
  const order = compareLanes(placed, place);
  if (order === 0) return place.row;
  return order > 0 ? placed.lane.rowFrom(place.start) : placed.lane.rowAt(place.start) + 1;
}

/** How many spans match; only those that come before `before`, if it is given. */
export function* countSpans(trace: Trace, named: boolean[], before?: SpanMatch): Job<number> {
  let count = 0;
  for (const placed of named.includes(true) ? lanesOf(trace) : []) {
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
  named: boolean[],
  from: SpanMatch | number,
  step: 1 | -1,
): Job<SpanMatch | null> {
  if (!named.includes(true)) return null;
  const found = yield* nearest(trace, named, from, step);
  return found ?? (yield* nearest(trace, named, -step * Infinity, step));
}

function* nearest(
  trace: Trace,
  named: boolean[],
  from: SpanMatch | number,
  step: 1 | -1,
): Job<SpanMatch | null> {
  let best: SpanMatch | null = null;
  const lanes = lanesOf(trace);
  // In the direction of travel, so that of spans that begin together the first one found stays.
  for (const placed of step > 0 ? lanes : lanes.toReversed()) {
    const { lane, ...where } = placed;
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
