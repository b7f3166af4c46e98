import type { Meta, StoryObj } from '@storybook/react-vite';
import { useActorRef } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import NetworkPanel from '../../src/features/network/panel.tsx';
import { Lab } from '../../src/lab/lab.ts';
import { labMachine } from '../../src/lab/machine.ts';
import { WithScenario } from '../../src/lab/needs.tsx';
import { LabContext } from '../../src/lab/use-lab.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { createPlayhead } from '../../src/ui/motion/playhead.ts';

/** In a pane as wide as the lab's own. */
function NetworkInLab({ initial }: { initial: ScenarioInput }): ReactNode {
  const [run] = useState(() => {
    const scenario = parseScenario({ duration: 2, ...initial });
    return { scenario, trace: runScenario(scenario) };
  });
  const actor = useActorRef(labMachine, {
    input: { run, view: { from: 0, to: 2 }, panel: 'network' },
  });
  const [lab] = useState(() => new Lab(actor, createPlayhead(1.5)));
  return (
    <LabContext value={lab}>
      <div style={{ container: 'panel / inline-size', maxWidth: '32rem' }}>
        <WithScenario Content={NetworkPanel} />
      </div>
    </LabContext>
  );
}

export default { title: 'Network panel', component: NetworkInLab } satisfies Meta<
  typeof NetworkInLab
>;
type Story = StoryObj<typeof NetworkInLab>;

export const Choked: Story = {
  args: { initial: { role: 'client', remoteServer: {}, tickrate: 128, cvars: { rate: 2000 } } },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.querySelector('[data-part="choke"]')).toHaveTextContent('50%');
  },
};
export const FullAndOverloaded: Story = {
  args: {
    initial: { role: 'dedicated', tickrate: 128, clients: 64, costsMs: { serverPerPlayer: 0.2 } },
  },
  globals: { theme: 'dark' },
};
export const PlayersWhoCostNothing: Story = { args: { initial: { bots: 4 } } };
export const ClientsOnAListenServer: Story = {
  args: { initial: { clients: 10 } },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/^clients is ignored/)).toBeVisible();
  },
};
export const InTheMenu: Story = { args: { initial: { start: 'menu' } }, globals: { locale: 'zh' } };
