import { Instant } from '../../../src/engine/events/signals.ts';
import type { EngineTrace, PacketTable } from '../../../src/sim/recording/host-trace.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';

export type PacketRow = ReturnType<PacketTable['row']>;

export const isLost = ({ transitSeconds }: PacketRow): boolean => Number.isNaN(transitSeconds);

export function packetsIn(packets: PacketTable, { from, to }: TimeRange): PacketRow[] {
  const first = packets.rowFrom(from);
  return Array.from({ length: packets.rowFrom(to) - first }, (_, row) => packets.row(first + row));
}

/** Those sent to the reader. */
export const snapshotsIn = ({ server }: EngineTrace, view: TimeRange): PacketRow[] =>
  packetsIn(server.snapshots, view);

/** When the server skipped a snapshot for the reader. */
export function chokesIn({ server }: EngineTrace, { from, to }: TimeRange): number[] {
  const chokes = server.instants(Instant.SnapshotChoked);
  const first = chokes.rowFrom(from);
  return Array.from({ length: chokes.rowFrom(to) - first }, (_, row) =>
    chokes.columns.time.at(first + row),
  );
}
