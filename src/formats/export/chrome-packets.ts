import { Instant } from '../../engine/events/signals.ts';
import type { PacketKind } from '../../sim/link.ts';
import type { HostTrace, EngineTrace } from '../../sim/recording/host-trace.ts';
import { threadAt } from './chrome-host.ts';
import {
  flowEvents,
  instantEvent,
  PACKET_CATEGORY,
  TIME_STEP_SECONDS,
  TRACKS,
  type FlowEnd,
} from './chrome-events.ts';
import type { RowCursors } from './exporter.ts';

const KINDS = {
  commands: { name: 'Commands', table: 'commandPackets', read: Instant.CommandsRead, id: 0 },
  snapshot: { name: 'Snapshot', table: 'snapshots', read: Instant.SnapshotRead, id: 1 },
} as const;

/** More than a channel holds. A packet for a stand-in peer is never read, and must not pile up. */
const MAX_UNREAD = 2048;

/** Keeps the ids of one client's flows apart from the next one's. */
const IDS_PER_CLIENT = 1e8;

/** Joins each packet of one direction to the moment at which the other side read it. */
export class PacketFlows {
  private readonly kind: (typeof KINDS)[PacketKind];
  private readonly trace: EngineTrace;
  private readonly cursors: RowCursors;
  private readonly sender: HostTrace;
  private readonly receiver: HostTrace;
  private readonly player: number;
  /** The host whose table holds the packets. */
  private readonly keeper: HostTrace;
  /** Oldest first. */
  private readonly unread: (FlowEnd & { newest: number; row: number })[] = [];
  private lastReadTime = -Infinity;

  constructor(trace: EngineTrace, client: HostTrace, kind: PacketKind, cursors: RowCursors) {
    const { server } = trace;
    [this.sender, this.receiver] = kind === 'commands' ? [client, server] : [server, client];
    this.player = client.player;
    this.keeper = client.player > 0 ? client : this.sender;
    this.kind = KINDS[kind];
    this.trace = trace;
    this.cursors = cursors;
  }

  *newEvents(): Generator<string> {
    const packets = this.keeper[this.kind.table];
    const reads = this.receiver.instants(this.kind.read);
    const sent = this.cursors.advance(packets);
    // The server traces its reads for the first client only.
    const hasReads = this.player === 0 || this.receiver === this.keeper;
    const read = hasReads ? this.cursors.advance(reads) : { from: 0, to: 0 };
    let packet = sent.from;
    for (let row = read.from; row < read.to; row++) {
      const { time, value } = reads.row(row);
      while (packet < sent.to && packets.columns.time.at(packet) <= time) yield this.send(packet++);
      // DevTools finds a flow's end by its time, so packets read together are set a step apart.
      this.lastReadTime = Math.max(time, this.lastReadTime + TIME_STEP_SECONDS);
      yield this.read(this.lastReadTime, value);
    }
    while (packet < sent.to) yield this.send(packet++);
  }

  private send(row: number): string {
    const { time, transitSeconds, newest, count, bytes, baseline } =
      this.keeper[this.kind.table].row(row);
    const place = this.placeOf(this.sender);
    const lost = Number.isNaN(transitSeconds);
    if (!lost && this.unread.push({ place, time, newest, row }) > MAX_UNREAD) this.unread.shift();
    const name = `${this.kind.name}${lost ? 'Lost' : 'Sent'}`;
    const transit = lost ? {} : { transitSeconds: +transitSeconds.toPrecision(9) };
    return instantEvent(name, PACKET_CATEGORY, this.placeOf(this.keeper), time, {
      newest,
      count,
      bytes,
      baseline,
      ...transit,
    });
  }

  private placeOf(host: HostTrace): FlowEnd['place'] {
    return { pid: this.trace.hosts.indexOf(host) + 1, tid: TRACKS.main };
  }

  private read(time: number, newest: number): string {
    const { name, id } = this.kind;
    const pid = this.trace.hosts.indexOf(this.receiver) + 1;
    const place = { pid, tid: TRACKS[threadAt(this.receiver, time)] };
    const instant = instantEvent(`${name}Read`, PACKET_CATEGORY, place, time, { newest });
    const index = this.unread.findIndex((packet) => packet.newest === newest);
    // A channel discards the packets that this one overtook.
    const packet = this.unread.splice(0, index + 1).at(-1);
    return packet
      ? instant +
          flowEvents(name, this.player * IDS_PER_CLIENT + packet.row * 2 + id + 1, packet, {
            place,
            time,
          })
      : instant;
  }
}
