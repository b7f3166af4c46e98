import { keysOf } from '../../base/keys.ts';
import type { Job } from '../../trace/job.ts';
import {
  flowPeaks,
  negatedValuesOf,
  peaksOf,
  spanPeaks,
  valuesOf,
  type PeakMeasure,
  type Peaks,
} from '../../trace/peaks.ts';
import type { Trace } from '../../trace/trace.ts';
import { losesTime, lostTimeOf } from './frames.ts';
import { hostsOf, type HostTrace } from './host-trace.ts';

/** The remainder after a frame's time has gone in, and before its ticks have come out. */
export function filledRemainder({ frames, tickInterval }: HostTrace, row: number): number {
  return frames.columns.remainder.at(row) + frames.columns.ticks.at(row) * tickInterval;
}

function filledRemainders({ frames: { columns }, tickInterval }: HostTrace): PeakMeasure {
  return (firstRow, count, values) => {
    const ticks = columns.ticks.run(firstRow, count);
    values.set(columns.remainder.run(firstRow, count));
    for (let index = 0; index < count; index++) values[index]! += ticks[index]! * tickInterval;
  };
}

function lostTimes(host: HostTrace): PeakMeasure {
  return (firstRow, count, values) => {
    const bounds = host.frames.columns.bound.run(firstRow, count);
    const flags = host.frames.columns.flags.run(firstRow, count);
    for (let index = 0; index < count; index++) {
      const loses = losesTime(bounds[index]!, flags[index]!);
      values[index] = loses ? lostTimeOf(host, firstRow + index) : 0;
    }
  };
}

const FRAME_MEASURES = {
  longest: ({ frames }) => valuesOf(frames.columns.frameTime),
  mostTicks: ({ frames }) => valuesOf(frames.columns.ticks),
  mostLost: lostTimes,
  fullest: filledRemainders,
  emptiest: ({ frames }) => negatedValuesOf(frames.columns.remainder),
  mostInterpolated: ({ frames }) => valuesOf(frames.columns.interpolation),
  leastInterpolated: ({ frames }) => negatedValuesOf(frames.columns.interpolation),
} satisfies Record<string, (host: HostTrace) => PeakMeasure>;

export type FrameMeasure = keyof typeof FRAME_MEASURES;

export function framePeaks(host: HostTrace, name: FrameMeasure): Peaks {
  const table = host.frames;
  return peaksOf(name, { table, times: table.columns.time, measure: FRAME_MEASURES[name](host) });
}

/** Well under a millisecond of work. */
const ROWS_PER_STEP = 16_384;

/**
 * Summarises the rows that are new. A query catches up by itself; this spreads the work, so that
 * the first look at a whole hour does not stall.
 */
export function* summariseAhead(trace: Trace): Job<void> {
  const all = [
    ...hostsOf(trace).flatMap((host) =>
      keysOf(FRAME_MEASURES).map((name) => framePeaks(host, name)),
    ),
    ...trace.processes.flatMap(({ threads, flows }) => [
      // A file may have thousands of short lanes, most of which are never drawn.
      ...threads.flatMap(({ lanes }) => lanes.filter(({ length }) => length > 1000).map(spanPeaks)),
      ...[...flows.values()].map(flowPeaks),
    ]),
  ];
  for (const peaks of all) while (peaks.catchUp(ROWS_PER_STEP) > 0) yield;
}
