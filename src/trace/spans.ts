import type { Thread } from '../engine/ports.ts';
import type { HostTrace } from '../sim/recording/host-trace.ts';

export interface TracedSpan {
  /** An index into `SPANS`. */
  span: number;
  start: number;
  end: number;
  depth: number;
}

/** The spans that start in [from, to), in the order they began: parents before children. */
export function spansBetween(
  host: HostTrace,
  thread: Thread,
  from: number,
  to: number,
): TracedSpan[] {
  const found: TracedSpan[] = [];
  host.lanes[thread].forEach((lane, depth) => {
    const { start, end, span } = lane.columns;
    for (let row = lane.rowFrom(from); row < lane.length && start.at(row) < to; row++) {
      found.push({ span: span.at(row), start: start.at(row), end: end.at(row), depth });
    }
  });
  return found.sort((a, b) => a.start - b.start || a.depth - b.depth);
}

/** The call stack at a moment, outermost first. */
export function stackAt(host: HostTrace, thread: Thread, time: number): TracedSpan[] {
  const stack: TracedSpan[] = [];
  for (const [depth, lane] of host.lanes[thread].entries()) {
    const row = lane.rowAt(time);
    if (row < lane.first || lane.columns.end.at(row) <= time) break;
    stack.push({ ...lane.row(row), depth });
  }
  return stack;
}
