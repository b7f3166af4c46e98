import { useState } from 'react';
import type { ThreadTrace } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';
import type { SpanSelection, TimelineContent, TimelineProps } from '../options.ts';
import type { TimeRange } from '../time-range.ts';

type Selections = Required<
  Pick<TimelineProps, 'selection' | 'onSelectionChange' | 'selectedSpan' | 'onSelectedSpanChange'>
>;

/** The caller's selections, or the timeline's own where the caller keeps none. */
export function useSelections(props: TimelineProps): Selections {
  const [ownRange, setOwnRange] = useState<TimeRange | null>(null);
  const [ownSpan, setOwnSpan] = useState<SpanSelection | null>(null);
  const span = props.selectedSpan ?? ownSpan;
  const thread = span && threadOf(props, span);
  return {
    selection: props.selection ?? ownRange,
    onSelectionChange: props.onSelectionChange ?? setOwnRange,
    // A span of an earlier run must not be outlined over this one.
    selectedSpan: thread && rowOfSpan(thread, span) >= 0 ? span : null,
    onSelectedSpanChange: props.onSelectedSpanChange ?? setOwnSpan,
  };
}

export function threadOf(
  { trace, pinned }: Pick<TimelineContent, 'trace' | 'pinned'>,
  span: SpanSelection,
): ThreadTrace | undefined {
  return (span.pinned ? pinned?.trace : trace)?.processes[span.process]?.threads[span.thread];
}

export type Walk = 'up' | 'down' | 'previous' | 'next';

function spanAt(
  thread: ThreadTrace,
  like: Omit<SpanSelection, 'span' | 'start' | 'end'>,
  row: number,
): SpanSelection | null {
  const lane = thread.lanes[like.depth];
  return lane && row >= lane.first && row < lane.length ? { ...like, ...lane.row(row) } : null;
}

/** The outermost span that began last at or before `time`, on the first thread that has spans. */
export function outermostSpan({ processes }: Trace, time: number): SpanSelection | null {
  for (const [process, { threads }] of processes.entries()) {
    const thread = threads.findIndex(({ lanes }) => lanes.length > 0);
    const lane = threads[thread]?.lanes[0];
    if (lane)
      return spanAt(
        threads[thread]!,
        { process, thread, depth: 0 },
        Math.max(lane.first, lane.rowAt(time)),
      );
  }
  return null;
}

/** The span's row, or -1 if this run has no such span: the scenario has changed since. */
export function rowOfSpan(thread: ThreadTrace, { depth, start, end, span }: SpanSelection): number {
  const lane = thread.lanes[depth];
  if (!lane) return -1;
  // Spans that take no time share their start with the next.
  for (let row = lane.rowFrom(start); row <= lane.rowAt(start); row++) {
    if (lane.columns.span.at(row) === span && lane.columns.end.at(row) === end) return row;
  }
  return -1;
}

/** The caller, the callee nearest to `time`, or a neighbour at the same depth. */
export function walkSpans(
  thread: ThreadTrace,
  from: SpanSelection,
  walk: Walk,
  time: number,
): SpanSelection | null {
  if (walk === 'previous' || walk === 'next') {
    return spanAt(thread, from, rowOfSpan(thread, from) + (walk === 'next' ? 1 : -1));
  }
  const depth = from.depth + (walk === 'down' ? 1 : -1);
  const lane = thread.lanes[depth];
  if (!lane) return null;
  if (walk === 'up') return spanAt(thread, { ...from, depth }, lane.rowAt(from.start));
  const [first, last] = [lane.rowFrom(from.start), lane.rowFrom(from.end) - 1];
  if (last < first) return null;
  return spanAt(thread, { ...from, depth }, Math.max(first, Math.min(last, lane.rowAt(time))));
}
