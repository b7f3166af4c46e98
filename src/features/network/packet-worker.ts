import type { Remote } from 'comlink';
import { expose } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { PacketReplay, type PacketContents } from './packet-replay.ts';
import type { Packet } from './packet.ts';

let replay: PacketReplay;

const packetWorker = {
  load(scenario: Scenario): void {
    replay = new PacketReplay(scenario);
  },
  contentsOf: (packet: Packet): PacketContents | null => replay.contentsOf(packet),
};

export type PacketWorker = Remote<typeof packetWorker>;

expose(packetWorker);
