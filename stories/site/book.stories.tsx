import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import excerpt from 'virtual:excerpt/slice-ticks';
import { stall } from '../../content/chapters/hitches/figures.tsx';
import { carry, limp, stepper } from '../../content/chapters/slicing-time/figures.tsx';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import { toggle } from '../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';
import { FigureStates } from '../../src/site/book/figure/figure-state.tsx';
import { Figure } from '../../src/site/book/figure/figure.tsx';
import { Code } from '../../src/ui/code/code.tsx';
import { FrameRing } from '../../content/chapters/one-frame/frame-ring.tsx';
import { RateReadouts } from '../../content/shared/rate-readouts.tsx';
import { RemainderBars } from '../../content/chapters/slicing-time/remainder-bars.tsx';

export default {
  component: Figure,
  args: { children: 'A caption.' },
  decorators: [
    (Story) => (
      <FigureStates>
        <Story />
      </FigureStates>
    ),
  ],
} satisfies Meta<typeof Figure>;
type Story = StoryObj<typeof Figure>;

export const WithASlider: Story = { args: { of: carry } };
export const Moving: Story = { args: { of: limp } };
export const HandsOn: Story = {
  args: { of: stall },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Stall' }));
    await expect(await canvas.findByText('You are playing')).toBeVisible();
  },
};
export const SteppingThroughCode: Story = {
  args: { of: stepper },
  globals: { theme: 'dark', locale: 'zh' },
};
export const CodeExcerpt: Story = { render: () => <Code excerpt={excerpt} mark="let ticks" /> };

export const FailingAndRecovering: Story = {
  args: {
    of: defineFigure({
      id: 'failing',
      controls: { broken: toggle({ label: 'Broken', initial: true }) },
      scenario: ({ broken }) => parseScenario({ duration: broken ? -1 : 1 }),
      draw: ({ summary }) => <RateReadouts summary={summary} />,
    }),
  },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('duration');
    await userEvent.click(canvas.getByRole('switch'));
    await expect(await canvas.findByText('ticks a second')).toBeVisible();
  },
};

const steady = runEngine({ cvars: { fps_max: 100 }, duration: 0.2 });
const overloaded = runEngine({ tickrate: 128, costsMs: { server: 12 }, duration: 2 });

export const Ring: Story = {
  render: () => <FrameRing host={steady.host} time={0.011} width={343} height={250} />,
};
export const RingBeforeAnyFrame: Story = {
  render: () => <FrameRing host={steady.host} time={-1} width={343} height={250} />,
};
export const RingOverloaded: Story = {
  render: () => <FrameRing host={overloaded.host} time={1} width={343} height={250} />,
};
export const BarsWithNoFrames: Story = {
  render: () => <RemainderBars frames={[]} tickInterval={1 / 64} maxSeconds={0.04} width={343} />,
};
export const BarsOffTheScale: Story = {
  render: () => (
    <RemainderBars
      frames={overloaded.frames}
      tickInterval={1 / 128}
      maxSeconds={0.05}
      width={640}
    />
  ),
};
