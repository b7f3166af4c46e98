import type { Thread } from '../../engine/ports.ts';
import { keysOf } from '../../base/keys.ts';
import { losesTime, lostTimeOf } from '../../sim/recording/frames.ts';
import type { Column } from '../../trace/column.ts';
import type { HostTrace, PacketTable, SampleTable } from '../../sim/recording/host-trace.ts';
import type { Job } from '../../trace/job.ts';
import type { Trace } from '../../trace/trace.ts';
import { Peaks, valuesOf, type Measure, type PeakSource } from '../../trace/peaks.ts';

/** The remainder after a frame's time has gone in, and before its ticks have come out. */
export function filledRemainder({ frames, tickInterval }: HostTrace, row: number): number {
  return frames.columns.remainder.at(row) + frames.columns.ticks.at(row) * tickInterval;
}

/** The least value wins, and comes back negated. */
function negated(column: Column): Measure {
  return (firstRow, count, values) => {
    values.set(column.run(firstRow, count));
    for (let index = 0; index < count; index++) values[index] = -values[index]!;
  };
}

function filledRemainders({ frames: { columns }, tickInterval }: HostTrace): Measure {
  return (firstRow, count, values) => {
    const ticks = columns.ticks.run(firstRow, count);
    values.set(columns.remainder.run(firstRow, count));
    for (let index = 0; index < count; index++) values[index]! += ticks[index]! * tickInterval;
  };
}

function lostTimes(host: HostTrace): Measure {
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
  maxTicks: ({ frames }) => valuesOf(frames.columns.ticks),
  mostLost: lostTimes,
  fullest: filledRemainders,
  emptiest: ({ frames }) => negated(frames.columns.remainder),
  mostInterpolated: ({ frames }) => valuesOf(frames.columns.interpolation),
  leastInterpolated: ({ frames }) => negated(frames.columns.interpolation),
} satisfies Record<string, (host: HostTrace) => Measure>;

export type FrameMeasure = keyof typeof FRAME_MEASURES;

function kept(host: HostTrace, key: string | object, source: PeakSource): Peaks {
  let peaks = host.peaks.get(key);
  if (!peaks) host.peaks.set(key, (peaks = new Peaks(source)));
  return peaks;
}

export function framePeaks(host: HostTrace, name: FrameMeasure): Peaks {
  const table = host.frames;
  return kept(host, name, {
    table,
    times: table.columns.time,
    measure: FRAME_MEASURES[name](host),
  });
}

/** The longest span wins, and is tagged with its id. */
export function spanPeaks(host: HostTrace, thread: Thread, depth: number): Peaks {
  const table = host.lanes[thread][depth]!;
  const { start, span } = table.columns;
  return kept(host, table, {
    table,
    times: start,
    measure: table.readLengths.bind(table),
    tags: span,
  });
}

/** The slowest packet wins, and a lost one takes for ever. */
export function packetPeaks(host: HostTrace, table: PacketTable): Peaks {
  const { time, transitSeconds } = table.columns;
  const measure: Measure = (firstRow, count, values) => {
    values.set(transitSeconds.run(firstRow, count));
    for (let index = 0; index < count; index++) {
      if (Number.isNaN(values[index])) values[index] = Infinity;
    }
  };
  return kept(host, table, { table, times: time, measure });
}

export function samplePeaks(host: HostTrace, table: SampleTable): Peaks {
  const { time, value } = table.columns;
  return kept(host, table, { table, times: time, measure: valuesOf(value) });
}

/** Any state wins over `HS_RUN`, which is the first. */
export function hostStatePeaks(host: HostTrace): Peaks {
  const table = host.hostStates;
  const { time, current } = table.columns;
  return kept(host, table, { table, times: time, measure: valuesOf(current) });
}

/** Well under a millisecond of work. */
const ROWS_PER_STEP = 16_384;

/**
 * Summarises the rows that are new. A query catches up by itself; this spreads the work, so that
 * the first look at a whole hour does not stall.
 */
export function* summariseAhead({ hosts }: Trace): Job<void> {
  const all = hosts.flatMap((host) => [
    ...keysOf(FRAME_MEASURES).map((name) => framePeaks(host, name)),
    ...host.lanes.main.map((_, depth) => spanPeaks(host, 'main', depth)),
    ...host.lanes.worker.map((_, depth) => spanPeaks(host, 'worker', depth)),
    packetPeaks(host, host.commandPackets),
    packetPeaks(host, host.snapshots),
  ]);
  for (const peaks of all) while (peaks.catchUp(ROWS_PER_STEP) > 0) yield;
}
