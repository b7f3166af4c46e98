import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { godot } from '../../src/sim/engines/godot.ts';
import { MODEL_IDS } from '../../src/sim/engines/models.ts';
import { PRESET_LOADS } from '../../src/sim/engines/load.ts';
import { runLoop, runModel } from '../../src/sim/engines/run-loop.ts';
import { HostTrace } from '../../src/sim/recording/host-trace.ts';
import { Comparison } from '../../src/features/engines/comparison.tsx';
import { EnginesView } from '../../src/features/engines/engines-view.tsx';
import { StepStrips } from '../../src/features/engines/step-strips.tsx';

const meta: Meta<typeof EnginesView> = { title: 'Other engines', component: EnginesView };
export default meta;

type Story = StoryObj<typeof EnginesView>;

export const Stall: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Variable step' }));
    await expect(
      canvas.getByRole('img', { name: /^Variable step: .* 1 to 1 steps/ }),
    ).toBeVisible();
  },
};

export const SpiralOfDeath: Story = { args: { initialLoad: 'overload', initialPeers: MODEL_IDS } };

export const Limiters: Story = { args: { initialLoad: 'capped' }, globals: { theme: 'dark' } };

export const Empty: Story = {
  render: () => <EnginesView host={new HostTrace('listen', 1 / 64)} />,
};

export const GodotJitterFix: Story = {
  render: () => (
    <StepStrips
      range={{ start: 0, end: 1 }}
      lanes={[0, 0.5].map((jitterFix) => ({
        id: 'godot',
        label: `jitter fix ${jitterFix}`,
        run: runLoop(godot({ jitterFix }), PRESET_LOADS.noisy),
      }))}
    />
  ),
};

export const MillionFrames: Story = {
  render() {
    const frameTimes = new Float64Array(1_000_000).fill(1 / 300).with(600_000, 1);
    const ids = ['doom3', 'unity'] as const;
    return <Comparison lanes={ids.map((id) => ({ id, run: runModel(id, { frameTimes }) }))} />;
  },
};
