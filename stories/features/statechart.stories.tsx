import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { HostTrace } from '../../src/sim/recording/host-trace.ts';
import { StatechartPlayground } from '../../content/chapters/host-state/playground.tsx';
import { Statechart } from '../../src/features/host-state/statechart.tsx';

interface Args {
  scenario?: ScenarioInput;
  time: number;
  onCommand?: (command: string) => void;
}

const meta: Meta<Args> = {
  title: 'Statechart',
  render: ({ scenario, ...props }) => (
    <Statechart
      host={scenario ? runScenario(scenario).hosts[0] : new HostTrace('listen', 1 / 64)}
      {...props}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

const newGame: ScenarioInput = {
  role: 'singleplayer',
  duration: 3,
  script: [{ time: 1, command: 'map depot' }],
};

export const Empty: Story = { args: { time: 0 } };

export const RequestPending: Story = { args: { scenario: newGame, time: 1.02 } };

export const Loading: Story = {
  args: { scenario: newGame, time: 1.5, onCommand: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'changelevel' }));
    await expect(args.onCommand).toHaveBeenCalledWith('changelevel depot');
  },
};

export const HostError: Story = {
  args: { scenario: { duration: 2, events: [{ type: 'hostError', time: 1 }] }, time: 2 },
};

export const WatchdogDuringDownload: Story = {
  args: {
    scenario: {
      role: 'dedicated',
      duration: 30,
      events: [
        { type: 'workshopMap', time: 0.5, map: 'depot', downloadMs: 60_000 },
        { type: 'hitch', time: 1, ms: 20_000 },
      ],
    },
    time: 30,
  },
};

export const Playground: Story = {
  render: function Render() {
    const [moves, setMoves] = useState('');
    return <StatechartPlayground moves={moves} setMoves={setMoves} />;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'map' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Finish the frame' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Finish the frame' }));
    await expect(canvas.getByText('HS_GAME_SHUTDOWN → HS_NEW_GAME → HS_RUN')).toBeVisible();
  },
};
