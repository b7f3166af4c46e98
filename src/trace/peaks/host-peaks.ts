import type { Thread } from '../../engine/ports.ts';
import { keysOf } from '../../engine/events/ids.ts';
import { lostTimeOf } from '../queries/frames.ts';
import type { HostTrace, PacketTable, SampleTable } from '../host-trace.ts';
import { durationsOf, eachRow, Peaks, valuesOf, type Measure } from './peaks.ts';
import type { Column, Schema, Table } from '../table.ts';

/** The remainder after a frame's time has gone in, and before its ticks have come out. */
export function filledRemainder({ frames, tickInterval }: HostTrace, row: number): number {
  return frames.columns.remainder.at(row) + frames.columns.ticks.at(row) * tickInterval;
}

const FRAME_MEASURES = {
  longest: ({ frames }) => valuesOf(frames.columns.frameTime),
  mostTicks: ({ frames }) => valuesOf(frames.columns.ticks),
  mostLost: (host) => eachRow((row) => lostTimeOf(host, row)),
  fullest: (host) => eachRow((row) => filledRemainder(host, row)),
  emptiest: ({ frames }) => eachRow((row) => -frames.columns.remainder.at(row)),
  mostInterpolated: ({ frames }) => valuesOf(frames.columns.interpolation),
  leastInterpolated: ({ frames }) => eachRow((row) => -frames.columns.interpolation.at(row)),
} satisfies Record<string, (host: HostTrace) => Measure>;

export type FrameMeasure = keyof typeof FRAME_MEASURES;

function kept(
  host: HostTrace,
  key: string | object,
  table: object,
  times: Column,
  measure: Measure,
): Peaks {
  let peaks = host.peaks.get(key);
  if (!peaks) host.peaks.set(key, (peaks = new Peaks(table as Table<Schema>, times, measure)));
  return peaks;
}

export function framePeaks(host: HostTrace, name: FrameMeasure): Peaks {
  return kept(host, name, host.frames, host.frames.columns.time, FRAME_MEASURES[name](host));
}

/** The longest span wins. */
export function spanPeaks(host: HostTrace, thread: Thread, depth: number): Peaks {
  const lane = host.lanes[thread][depth]!;
  return kept(host, lane, lane, lane.columns.start, durationsOf(lane.columns));
}

/** A lost packet wins, or else the slowest. */
export function packetPeaks(host: HostTrace, packets: PacketTable): Peaks {
  const { time, transitSeconds } = packets.columns;
  const measure = eachRow((row) => {
    const seconds = transitSeconds.at(row);
    return Number.isNaN(seconds) ? Infinity : seconds;
  });
  return kept(host, packets, packets, time, measure);
}

export function samplePeaks(host: HostTrace, samples: SampleTable): Peaks {
  return kept(host, samples, samples, samples.columns.time, valuesOf(samples.columns.value));
}

/** Any state wins over `HS_RUN`, which is the first. */
export function hostStatePeaks(host: HostTrace): Peaks {
  const { time, current } = host.hostStates.columns;
  return kept(host, host.hostStates, host.hostStates, time, valuesOf(current));
}

/**
 * Summarises up to `mostRows` new rows, and says whether any are left. A query catches up by
 * itself; this spreads the work, so that the first look at a whole hour does not stall.
 */
export function summariseAhead(host: HostTrace, mostRows: number): boolean {
  const all = [
    ...keysOf(FRAME_MEASURES).map((name) => framePeaks(host, name)),
    ...host.lanes.main.map((_, depth) => spanPeaks(host, 'main', depth)),
    ...host.lanes.worker.map((_, depth) => spanPeaks(host, 'worker', depth)),
    packetPeaks(host, host.commandPackets),
    packetPeaks(host, host.snapshots),
  ];
  let rowsLeft = mostRows;
  for (const peaks of all) rowsLeft -= peaks.catchUp(rowsLeft);
  return rowsLeft === 0;
}
