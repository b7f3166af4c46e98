import type { Settings } from './rates.ts';

/** UDP and IP. */
export const UDP_HEADER_BYTES = 28;
/** The packets' own fields below are not encoded. They count as this much. */
export const ENGINE_HEADER_BYTES = 12;
export const HEADER_BYTES = UDP_HEADER_BYTES + ENGINE_HEADER_BYTES;

export interface CommandPacket {
  type: 'commands';
  /** Commands for a level that has since ended are ignored. */
  levelSerial: number;
  /** Oldest first: the backups, then the new ones. With a wire format, their bytes. */
  commands: readonly unknown[];
  newCount: number;
  newestNumber: number;
  /** The newest snapshot that the client has read, and its server tick. 0 before the first. */
  acknowledged: number;
  acknowledgedTick: number;
  sizeBytes: number;
}

export interface UpdatePacket {
  type: 'update';
  /** Every update names the level, so a client that loses one still learns of a level change. */
  levelSerial: number;
  map: string;
  /** When `map` started this game. A client that has left since then does not join it. */
  newGameTime: number;
  serverTick: number;
  /** False while the client signs on. */
  hasSnapshot: boolean;
  /** With a wire format, its bytes. */
  snapshot: unknown;
  /** The snapshot's number; then that of its baseline, and its server tick, or 0 if it is whole. */
  sequence: number;
  baseline: number;
  baselineTick: number;
  sizeBytes: number;
}

/** `leftTime` lets the server ignore a late goodbye that was meant for an earlier game. */
export type ClientPacket = CommandPacket | { type: 'disconnect'; leftTime: number };
export type ServerPacket = UpdatePacket | { type: 'disconnect' };

/**
 * The port through which a host sends and receives, on loopback too. Delivery is unreliable and
 * sequenced: a packet may be late or lost, and the sender is not told, but none is received after
 * a newer one.
 */
export interface Transport {
  /** False if the server is a stand-in, which sends nothing and never times out. */
  readonly hasServer: boolean;
  /** The first this many slots have a client behind them. The others hold stand-ins. */
  readonly clientCount: number;
  /** The variables of a client that has its own. The server's stand for all the others'. */
  clientSettings?(slot: number): Settings | undefined;
  sendToServer(packet: ClientPacket): void;
  sendToClient(slot: number, packet: ServerPacket): void;
  /** The next packet that has arrived, if any. */
  receiveFromServer(): ServerPacket | undefined;
  receiveFromClient(slot: number): ClientPacket | undefined;
  /** When the packet last received from that client arrived. */
  arrivalTime?(slot: number): number;
}
