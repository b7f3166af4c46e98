import type { Meta, StoryObj } from '@storybook/react-vite';
import { PacketBytes } from '../../src/features/network/packet-bytes.tsx';
import { PacketReplay } from '../../src/features/network/packet-replay.ts';
import { packetAt } from '../../src/features/network/packet.ts';
import type { PacketKind } from '../../src/sim/link.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { parseScenario } from '../../src/sim/scenario/parse.ts';

export default { title: 'Packet bytes', component: PacketBytes } satisfies Meta<typeof PacketBytes>;

function story(kind: PacketKind, time: number, more: ScenarioInput): StoryObj<typeof PacketBytes> {
  const scenario: ScenarioInput = { role: 'client', remoteServer: {}, duration: 1.5, ...more };
  const packet = packetAt(runScenario(scenario), kind, time)!;
  return { args: { contents: new PacketReplay(parseScenario(scenario)).contentsOf(packet)! } };
}

const FIGHT: ScenarioInput = {
  bots: 9,
  inputs: [{ time: 0.5, move: 'up-right', aimAt: 1, throw: true }],
};

export const Delta = story('snapshot', 1, FIGHT);
export const Whole = story('snapshot', 1, { ...FIGHT, cvars: { net_fakeloss: 100 } });
export const Commands = story('commands', 1, FIGHT);
export const NothingMoves = story('snapshot', 1, {});
