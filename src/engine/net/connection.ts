import { createRandom } from '../random.ts';
import { createChannel, type Channel } from './channel.ts';

export interface CommandPacket {
  type: 'commands';
  /** Commands for a level that has since ended are ignored. */
  levelSerial: number;
  /** Oldest first: the backups, then the new ones. */
  commands: readonly unknown[];
  newCount: number;
  newestNumber: number;
}

export interface UpdatePacket {
  type: 'update';
  /** The server info rides in every update, so losing one cannot strand a client. */
  levelSerial: number;
  map: string;
  serverTick: number;
  /** False while the client signs on. */
  hasSnapshot: boolean;
  snapshot: unknown;
}

export interface Goodbye {
  type: 'goodbye';
}

/** Joins a client to a server: two hosts, or the two halves of one on loopback. */
export interface Connection {
  toServer: Channel<CommandPacket | Goodbye>;
  toClient: Channel<UpdatePacket | Goodbye>;
}

export function createConnection(seed: number): Connection {
  return {
    toServer: createChannel(createRandom(seed, 1)),
    toClient: createChannel(createRandom(seed, 2)),
  };
}
