import { Instant } from '../../engine/events/signals.ts';
import type { HostTrace, PacketTable } from './host-trace.ts';

/** The packets that were sent one way in a stretch of time. */
export interface Traffic {
  sent: number;
  lost: number;
  /** Of those sent. */
  lossShare: number;
  /** Of all that were sent, headers included. */
  bytes: number;
  bytesPerSecond: number;
  arrivedBytesPerSecond: number;
  /** The mean, or null if none arrived. */
  transitSeconds: number | null;
}

export interface SnapshotTraffic extends Traffic {
  choked: number;
  /** Of the snapshots that fell due. */
  chokeShare: number;
}

/** Those sent after `from`, up to and at `to`. */
export function trafficOf(packets: PacketTable, from: number, to: number): Traffic {
  const { transitSeconds, bytes } = packets.columns;
  const [first, end] = [packets.rowAt(from) + 1, packets.rowAt(to) + 1];
  let [sent, lost, sentBytes, lostBytes, secondsSum] = [0, 0, 0, 0, 0];
  for (let row = Math.max(first, packets.first); row < end; row++) {
    sent++;
    sentBytes += bytes.at(row);
    if (Number.isNaN(transitSeconds.at(row))) {
      lost++;
      lostBytes += bytes.at(row);
    } else secondsSum += transitSeconds.at(row);
  }
  return {
    sent,
    lost,
    lossShare: sent > 0 ? lost / sent : 0,
    bytes: sentBytes,
    bytesPerSecond: to > from ? sentBytes / (to - from) : 0,
    arrivedBytesPerSecond: to > from ? (sentBytes - lostBytes) / (to - from) : 0,
    transitSeconds: sent > lost ? secondsSum / (sent - lost) : null,
  };
}

/** What a server sent to its first client, and what it had to skip. */
export function snapshotTraffic(server: HostTrace, from: number, to: number): SnapshotTraffic {
  const traffic = trafficOf(server.snapshots, from, to);
  const chokes = server.instants(Instant.SnapshotChoked);
  const choked = chokes.rowAt(to) - chokes.rowAt(from);
  return { ...traffic, choked, chokeShare: choked > 0 ? choked / (choked + traffic.sent) : 0 };
}
