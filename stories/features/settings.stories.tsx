import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { Settings } from '../../src/features/settings/panel.tsx';
import { EditedScenario } from '../edited-scenario.tsx';

function EditedSettings({ initial }: { initial: ScenarioInput }): ReactNode {
  return (
    <EditedScenario initial={initial}>
      {(scenario, replace) => (
        <Settings
          scenario={scenario}
          onEdit={(changes) => replace(() => ({ ...scenario, ...changes }))}
        />
      )}
    </EditedScenario>
  );
}

export default { title: 'Settings', component: EditedSettings } satisfies Meta<
  typeof EditedSettings
>;
type Story = StoryObj<typeof EditedSettings>;

export const Defaults: Story = { args: { initial: {} } };
export const OtherClients: Story = {
  args: {
    initial: {
      role: 'client',
      remoteServer: {},
      otherClients: [{ cvars: { net_fakelag: 40 } }, { inputs: [{ time: 1, fire: true }] }],
    },
  },
};
export const EmptyReplay: Story = {
  args: { initial: { frameTimes: [] } },
  globals: { locale: 'zh' },
};
export const Extreme: Story = {
  args: {
    initial: {
      role: 'client',
      remoteServer: { costsMs: { server: 5000 } },
      jitter: 1,
      cvars: { host_thread_mode: 2, host_timescale: 1000, cl_cmdrate: 1e9 },
    },
  },
  globals: { theme: 'dark' },
};
