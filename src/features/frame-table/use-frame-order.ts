import { useCallback } from 'react';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import { inSteps, type Job } from '../../trace/job.ts';
import { sortRows } from '../../trace/sort-rows.ts';
import { useJob } from '../../ui/jobs/use-job.ts';
import type { FrameColumn } from './columns.ts';

export interface Sort {
  column: FrameColumn;
  descending: boolean;
}

export interface FrameOrder {
  count: number;
  frameAt: (position: number) => number;
  /** -1 for a frame that is not listed. */
  positionOf: (frame: number) => number;
}

function inTimeOrder(
  { frames }: HostTrace,
  { from, to }: TimeRange,
  descending: boolean,
): FrameOrder {
  const [first, length] = [frames.rowFrom(from), frames.rowFrom(to)];
  return {
    count: length - first,
    frameAt: (position) => (descending ? length - 1 - position : first + position),
    positionOf(frame) {
      if (frame < first || frame >= length) return -1;
      return descending ? length - 1 - frame : frame - first;
    },
  };
}

function* sorted(
  host: HostTrace,
  listed: TimeRange,
  { column, descending }: Sort,
): Job<FrameOrder | null> {
  if (column.inOrder) return null;
  const [first, length] = [host.frames.rowFrom(listed.from), host.frames.rowFrom(listed.to)];
  const frames = yield* sortRows(first, length, (frame) => column.value(host, frame), descending);
  const positions = new Uint32Array(frames.length);
  yield* inSteps(0, frames.length, (from, to) => {
    for (let position = from; position < to; position++)
      positions[frames[position]! - first] = position;
  });
  return {
    count: frames.length,
    frameAt: (position) => frames[position]!,
    positionOf: (frame) => positions[frame - first] ?? -1,
  };
}

/** While a long sort runs, the frames are in order of time. */
export function useFrameOrder(
  host: HostTrace,
  revision: number,
  sort: Sort,
  listed?: TimeRange | null,
): FrameOrder & { sorting: boolean } {
  const { inOrder = false } = sort.column;
  const { from = -Infinity, to = Infinity } = listed ?? {};
  const ask = useCallback(() => sorted(host, { from, to }, sort), [host, from, to, sort]);
  const { result, answered } = useJob(ask, inOrder ? 0 : revision);
  const order = (answered && result) || inTimeOrder(host, { from, to }, inOrder && sort.descending);
  return { ...order, sorting: !inOrder && !answered };
}
