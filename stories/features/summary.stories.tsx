import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { PRESETS } from '../../src/sim/presets/presets.ts';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { summarize } from '../../src/sim/recording/summary.ts';
import { SummaryView } from '../../src/features/loop/summary.tsx';

function Summarized({ scenario }: { scenario: ScenarioInput }): ReactNode {
  return (
    <div style={{ maxWidth: '20rem' }}>
      <SummaryView summary={summarize(runScenario(scenario).hosts[0])} />
    </div>
  );
}

export default { title: 'Summary', component: Summarized } satisfies Meta<typeof Summarized>;
type Story = StoryObj<typeof Summarized>;

export const AHitch: Story = { args: { scenario: PRESETS.hitch.scenario } };
export const Empty: Story = { args: { scenario: { frameTimes: [] } } };
export const Extreme: Story = { args: { scenario: { frameTimes: [86_400, 86_400] } } };
