import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { PRESETS, type PresetName } from '../../src/sim/presets/presets.ts';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { Inspector } from '../../src/features/inspector/inspector.tsx';
import { createPlayhead } from '../../src/ui/motion/playhead.ts';

function Inspected({
  scenario,
  time,
  brief,
}: {
  scenario: ScenarioInput;
  time: number;
  brief?: boolean;
}): ReactNode {
  const { hosts, timing } = useMemo(() => runScenario({ duration: 2.5, ...scenario }), [scenario]);
  return (
    <div style={{ maxWidth: '20rem' }}>
      <Inspector host={hosts[0]} timing={timing} playhead={createPlayhead(time)} brief={brief} />
    </div>
  );
}

export default { title: 'Inspector', component: Inspected } satisfies Meta<typeof Inspected>;
type Story = StoryObj<typeof Inspected>;

function preset(name: PresetName): Story {
  return { args: { scenario: PRESETS[name].scenario, time: PRESETS[name].view.playhead } };
}

export const OneTick = preset('steady');
export const Brief: Story = { args: { ...preset('sixtyOnSixtyFour').args, brief: true } };
export const Clamped: Story = { ...preset('hitch'), globals: { theme: 'dark' } };
export const Threaded: Story = { ...preset('threaded'), globals: { locale: 'zh' } };
export const FailedLoad = preset('failedMap');
export const Empty: Story = { args: { scenario: { frameTimes: [] }, time: 0 } };
export const Extreme: Story = {
  args: {
    scenario: { tickrate: 128, cvars: { sv_cheats: 1, host_timescale: 100 }, duration: 0.5 },
    time: 0.5,
  },
};
