import type { PacketKind } from '../../sim/link.ts';
import type { EngineTrace, PacketTable } from '../../sim/recording/host-trace.ts';
import type { FlowSelection } from '../../timeline/track.ts';

/** What a trace knows of one packet. */
export interface Packet extends ReturnType<PacketTable['row']> {
  flow: FlowSelection;
  kind: PacketKind;
  /** The client at one end of it. */
  slot: number;
  /** When its sender began the frame that sent it. */
  frameStart: number;
}

/** The packet at a row, or null if there is none. `name` is `Commands` or `Snapshot`. */
export function packetOf(
  trace: EngineTrace,
  { process, name, row }: Omit<FlowSelection, 'time'>,
): Packet | null {
  const host = trace.hosts[process];
  const isCommands = name === 'Commands';
  const packets = isCommands ? host?.commandPackets : host?.snapshots;
  if (!host || !packets || row < packets.first || row >= packets.length) return null;
  const columns = packets.row(row);
  const { frames } = isCommands ? host : trace.server;
  return {
    ...columns,
    flow: { process, name, row, time: columns.time },
    kind: isCommands ? 'commands' : 'snapshot',
    slot: Math.max(0, process - 1),
    frameStart: frames.columns.time.at(frames.rowAt(columns.time)) || 0,
  };
}

/** The last of a kind that was sent by `time` on one client's link, or else the first of all. */
export function packetAt(
  trace: EngineTrace,
  kind: PacketKind,
  time: number,
  slot = 0,
): Packet | null {
  const isCommands = kind === 'commands';
  const host = isCommands || slot > 0 ? trace.clients[slot]! : trace.server;
  const packets = isCommands ? host.commandPackets : host.snapshots;
  return packetOf(trace, {
    process: trace.hosts.indexOf(host),
    name: isCommands ? 'Commands' : 'Snapshot',
    row: Math.max(packets.first, packets.rowAt(time)),
  });
}
