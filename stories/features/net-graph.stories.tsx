import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { netGraphAt } from '../../src/features/network/net-graph-reading.ts';
import { NetGraph } from '../../src/features/network/net-graph.tsx';

export default { title: 'net_graph', component: NetGraph } satisfies Meta<typeof NetGraph>;

function story(scenario: ScenarioInput, time = 1.5): StoryObj<typeof NetGraph> {
  return { args: { reading: netGraphAt(runScenario({ duration: 2, ...scenario }), time) } };
}

export const OverABadLink = story({
  role: 'client',
  tickrate: 128,
  cvars: { net_fakelag: 30, net_fakeloss: 5 },
  remoteServer: { costsMs: { server: 5 }, jitter: 0.8 },
});
export const Choked = story({ role: 'client', remoteServer: {}, bots: 9, cvars: { rate: 16_000 } });
export const Overloaded = story({ role: 'dedicated', tickrate: 128, costsMs: { server: 12 } });
export const BeforeTheFirstFrame = story({}, 0);
