import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { SpanSelection } from '../options.ts';

export type Walk = 'up' | 'down' | 'previous' | 'next';

function spanAt(
  host: HostTrace,
  like: Omit<SpanSelection, 'span' | 'start' | 'end'>,
  row: number,
): SpanSelection | null {
  const lane = host.threads[like.thread].lanes[like.depth];
  return lane && row >= lane.first && row < lane.length ? { ...like, ...lane.row(row) } : null;
}

/** The outermost span of the main thread that began last at or before `time`. */
export function outermostSpan(host: HostTrace, time: number): SpanSelection | null {
  const lane = host.threads.main.lanes[0];
  const row = lane ? Math.max(lane.first, lane.rowAt(time)) : -1;
  return spanAt(host, { host: 0, thread: 'main', depth: 0 }, row);
}

/** The span's row, or -1 if this run has no such span: the scenario has changed since. */
export function rowOfSpan(
  host: HostTrace,
  { thread, depth, start, end, span }: SpanSelection,
): number {
  const lane = host.threads[thread].lanes[depth];
  if (!lane) return -1;
  // Spans that take no time share their start with the next.
  for (let row = lane.rowFrom(start); row <= lane.rowAt(start); row++) {
    if (lane.columns.span.at(row) === span && lane.columns.end.at(row) === end) return row;
  }
  return -1;
}

/** The caller, the callee nearest to `time`, or a neighbour at the same depth. */
export function walkSpans(
  host: HostTrace,
  from: SpanSelection,
  walk: Walk,
  time: number,
): SpanSelection | null {
  if (walk === 'previous' || walk === 'next') {
    return spanAt(host, from, rowOfSpan(host, from) + (walk === 'next' ? 1 : -1));
  }
  const depth = from.depth + (walk === 'down' ? 1 : -1);
  const lane = host.threads[from.thread].lanes[depth];
  if (!lane) return null;
  if (walk === 'up') return spanAt(host, { ...from, depth }, lane.rowAt(from.start));
  const [first, last] = [lane.rowFrom(from.start), lane.rowFrom(from.end) - 1];
  if (last < first) return null;
  return spanAt(host, { ...from, depth }, Math.max(first, Math.min(last, lane.rowAt(time))));
}
