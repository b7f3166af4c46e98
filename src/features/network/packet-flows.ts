// Which packets the track shows, and which of them lies under the pointer.
import { clamp } from '../../base/clamp.ts';
import { chokeInstant, Instant } from '../../engine/events/signals.ts';
import type { HostTrace, PacketTable } from '../../sim/recording/host-trace.ts';
import { REACH_PIXELS, type Plot } from '../../timeline/plot.ts';
import type { SampleTable } from '../../trace/process.ts';

export const PACKET_PIXELS = 10;
export const RAIL_INSET = 5;
/** No setting of the fake network delays a packet for longer. */
const MAX_TRANSIT_SECONDS = 4;

/** The packets that go one way, from the rail at `fromY` to the one at `toY`. */
export interface PacketFlow {
  kind: 'commands' | 'snapshot';
  tickInterval: number;
  packets: PacketTable;
  /** The process whose trace holds them, and their name there. */
  address: { process: number; name: string };
  /** The moments at which nothing left: held commands, or choked snapshots. */
  unsent: SampleTable;
  fromY: number;
  toY: number;
}

export function heightOf(hosts: HostTrace[]): number {
  return hosts.length > 1 ? 68 : 44;
}

/** The link of the client at an index of `hosts`. The first one's snapshots are in the server's trace. */
export function flowsOf(
  hosts: HostTrace[],
  index: number,
): [commands: PacketFlow, snapshots: PacketFlow] {
  const serverIndex = Math.min(1, hosts.length - 1);
  const [client, holder] = [hosts[index]!, index || serverIndex];
  const { tickInterval } = client;
  const [top, bottom] = [RAIL_INSET, heightOf(hosts) - RAIL_INSET];
  return [
    {
      kind: 'commands',
      tickInterval,
      packets: client.commandPackets,
      address: { process: index, name: 'Commands' },
      unsent: client.instants(Instant.CommandChoked),
      fromY: top,
      toY: bottom,
    },
    {
      kind: 'snapshot',
      tickInterval,
      packets: hosts[holder]!.snapshots,
      address: { process: holder, name: 'Snapshot' },
      unsent: hosts[serverIndex]!.instants(chokeInstant(Math.max(0, index - 1))),
      fromY: bottom,
      toY: top,
    },
  ];
}

/** Null when there are too many to draw one by one. */
export function packetsInFlight({ packets }: PacketFlow, plot: Plot): number[] | null {
  if (!plot.hasRoom(packets, PACKET_PIXELS)) return null;
  const { time } = packets.columns;
  const { from, to } = plot.view;
  const rows: number[] = [];
  for (let row = packets.rowFrom(from - MAX_TRANSIT_SECONDS); time.at(row) <= to; row++) {
    if (row >= packets.length) break;
    if (time.at(row) + flightSeconds(packets, row) >= from) rows.push(row);
  }
  return rows;
}

/** A lost packet has no transit time, so it is drawn with half that of the one before it. */
export function flightSeconds(packets: PacketTable, row: number): number {
  const { transitSeconds } = packets.columns;
  for (let earlier = row; earlier >= Math.max(packets.first, row - 32); earlier--) {
    const seconds = transitSeconds.at(earlier);
    if (!Number.isNaN(seconds)) return earlier === row ? seconds : seconds / 2;
  }
  return 0;
}

export function chokedAt(
  { unsent, fromY }: PacketFlow,
  plot: Plot,
  x: number,
  y: number,
): { time: number; value: number } | null {
  if (Math.abs(y - fromY) > RAIL_INSET) return null;
  const row = unsent.rowAt(plot.timeAt(x + REACH_PIXELS));
  const isNear = row >= unsent.first && plot.x(unsent.columns.time.at(row)) >= x - REACH_PIXELS;
  return isNear ? unsent.row(row) : null;
}

export function nearestPacket(
  flows: PacketFlow[],
  plot: Plot,
  x: number,
  y: number,
): [PacketFlow, row: number] | null {
  let nearest: [PacketFlow, number] | null = null;
  let nearestPixels = 2 * REACH_PIXELS;
  for (const flow of flows) {
    const { time, transitSeconds } = flow.packets.columns;
    for (const row of packetsInFlight(flow, plot) ?? []) {
      const across = flightSeconds(flow.packets, row) * plot.pixelsPerSecond;
      const down = (flow.toY - flow.fromY) * (Number.isNaN(transitSeconds.at(row)) ? 0.5 : 1);
      const pixels = distanceToSegment(x - plot.x(time.at(row)), y - flow.fromY, across, down);
      if (pixels < nearestPixels) [nearest, nearestPixels] = [[flow, row], pixels];
    }
  }
  return nearest;
}

/** From the point (x, y) to the segment between the origin and (dx, dy). */
function distanceToSegment(x: number, y: number, dx: number, dy: number): number {
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(x - share * dx, y - share * dy);
}
