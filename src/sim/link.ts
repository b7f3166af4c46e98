import type { Host } from '../engine/host.ts';
import type { ClientPacket, ServerPacket, Transport } from '../engine/net/transport.ts';
import { createRandom, nextRandom, nextSigned, type Random } from '../engine/random.ts';

/** One direction of a link. */
interface Channel<Packet> {
  /** In order of arrival. */
  inFlight: { sequence: number; arrivalTime: number; packet: Packet }[];
  sentSequence: number;
  readSequence: number;
  readArrivalTime: number;
  random: Random;
}

/** The simulated network between one client and its server. Plain data, so a checkpoint can copy it. */
export interface Link {
  toServer: Channel<ClientPacket>;
  toClient: Channel<ServerPacket>;
}

export type PacketKind = 'commands' | 'snapshot';

export interface PacketTracer {
  /** `transitSeconds` is NaN for a lost packet. `newest` is a command number or a server tick.
   * `baseline` is a server tick, or 0 for none: the one that a snapshot is a delta against, or that commands acknowledge. */
  packet(
    kind: PacketKind,
    time: number,
    transitSeconds: number,
    newest: number,
    count: number,
    bytes: number,
    baseline: number,
  ): void;
}

/** Like a socket's buffer: a host that has stopped reading does not make the queue grow for ever. */
const MAX_IN_FLIGHT = 1024;

/** Each client's link and clock draw from random streams of their own. */
export const STREAMS_PER_SLOT = 10;

/** A client beyond the first, as the server's transport knows it. */
export interface Peer {
  host: Host;
  tracer: Partial<PacketTracer>;
}

export function createLink(seed: number, slot = 0): Link {
  const channel = <Packet>(stream: number): Channel<Packet> => ({
    inFlight: [],
    sentSequence: 0,
    readSequence: 0,
    readArrivalTime: 0,
    random: createRandom(seed, stream + STREAMS_PER_SLOT * slot),
  });
  return { toServer: channel(1), toClient: channel(2) };
}

/**
 * A host's end of its links, which delay and lose packets as the sender's `net_fake*` variables say.
 * A server has a link for each client, by slot; a client has one. A packet for a stand-in goes
 * nowhere, and is traced as arriving at once. A packet for one of `peers` follows that client's
 * variables, and goes into that client's trace.
 */
export class LinkTransport implements Transport {
  readonly hasServer: boolean;
  readonly clientCount: number;
  private readonly host: Host;
  private readonly links: readonly Link[];
  private readonly tracer: Partial<PacketTracer>;
  private readonly peers: readonly (Peer | undefined)[];

  constructor(
    host: Host,
    links: readonly Link[],
    tracer: Partial<PacketTracer>,
    peers: readonly (Peer | undefined)[] = [],
  ) {
    this.hasServer = links.length > 0;
    this.clientCount = links.length;
    this.host = host;
    this.links = links;
    this.tracer = tracer;
    this.peers = peers;
  }

  clientSettings(slot: number): Host | undefined {
    return this.peers[slot]?.host;
  }

  sendToServer(packet: ClientPacket): void {
    const link = this.links[0];
    const seconds = link ? transmit(link.toServer, packet, this.host) : 0;
    if (packet.type !== 'commands') return;
    const time = this.host.clock.stamp();
    this.tracer.packet?.(
      'commands',
      time,
      seconds,
      packet.newestNumber,
      packet.newCount,
      packet.sizeBytes,
      packet.acknowledgedTick,
    );
  }

  sendToClient(slot: number, packet: ServerPacket): void {
    const link = this.links[slot];
    const peer = this.peers[slot];
    const seconds = link ? transmit(link.toClient, packet, this.host, peer?.host.cvars) : 0;
    if (packet.type !== 'update') return;
    const time = this.host.clock.stamp();
    (peer?.tracer ?? this.tracer).packet?.(
      'snapshot',
      time,
      seconds,
      packet.serverTick,
      Number(packet.hasSnapshot),
      packet.sizeBytes,
      packet.baselineTick,
    );
  }

  receiveFromServer(): ServerPacket | undefined {
    const link = this.links[0];
    return link && receive(link.toClient, this.host.now());
  }

  receiveFromClient(slot: number): ClientPacket | undefined {
    const link = this.links[slot];
    return link && receive(link.toServer, this.host.now());
  }

  arrivalTime(slot: number): number {
    return this.links[slot]!.toServer.readArrivalTime;
  }
}

// #region transmit
/** Returns the seconds that the packet will take, or NaN if it is lost. */
function transmit<Packet>(
  channel: Channel<Packet>,
  packet: Packet,
  sender: Host,
  cvars = sender.cvars,
): number {
  const { inFlight, random } = channel;
  const sequence = ++channel.sentSequence;
  const lost = nextRandom(random) * 100 < cvars.net_fakeloss;
  const transitSeconds =
    Math.max(0, cvars.net_fakelag + nextSigned(random) * cvars.net_fakejitter) / 1e3;
  if (lost || inFlight.length >= MAX_IN_FLIGHT) return NaN;

  const arrivalTime = sender.now() + transitSeconds;
  const place = inFlight.findLastIndex((other) => other.arrivalTime <= arrivalTime) + 1;
  if (place === inFlight.length) inFlight.push({ sequence, arrivalTime, packet });
  else inFlight.splice(place, 0, { sequence, arrivalTime, packet });
  return transitSeconds;
}
// #endregion

/** The next packet that has arrived. One that a newer packet overtook is discarded. */
function receive<Packet>(channel: Channel<Packet>, now: number): Packet | undefined {
  const { inFlight } = channel;
  for (let next = inFlight[0]; next && next.arrivalTime <= now; next = inFlight[0]) {
    inFlight.shift();
    if (next.sequence < channel.readSequence) continue;
    channel.readSequence = next.sequence;
    channel.readArrivalTime = next.arrivalTime;
    return next.packet;
  }
  return undefined;
}
