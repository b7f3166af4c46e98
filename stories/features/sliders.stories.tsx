import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { FpsMaxSlider, TickrateSlider } from '../../src/features/loop/sliders.tsx';
import { EditedScenario } from '../edited-scenario.tsx';

function Sliders({ initial }: { initial: ScenarioInput }): ReactNode {
  return (
    <EditedScenario initial={initial}>
      {(scenario, replace) => (
        <>
          <TickrateSlider
            scenario={scenario}
            onChange={(tickrate) => replace(() => ({ ...scenario, tickrate }))}
          />
          <FpsMaxSlider
            scenario={scenario}
            onChange={(fps_max) => replace(() => ({ ...scenario, cvars: { fps_max } }))}
          />
        </>
      )}
    </EditedScenario>
  );
}

export default { title: 'Sliders', component: Sliders } satisfies Meta<typeof Sliders>;
type Story = StoryObj<typeof Sliders>;

export const Defaults: Story = { args: { initial: {} } };
export const NotWhatWasAsked: Story = {
  args: { initial: { tickrate: 100, cvars: { fps_max: 10 } } },
};
export const NoLimit: Story = { args: { initial: { cvars: { fps_max: 0 } } } };
export const Extreme: Story = { args: { initial: { tickrate: 1e6, cvars: { fps_max: 1e9 } } } };
