import type { Meta, StoryObj } from '@storybook/react-vite';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';
import { FrameLayers } from '../../content/chapters/one-frame/frame-layers.tsx';

const { host, frames } = runEngine({ tickrate: 128, cvars: { fps_max: 30 }, duration: 0.2 });

const meta: Meta<typeof FrameLayers> = {
  title: 'Frame layers',
  component: FrameLayers,
  render: ({ frame, width }) => (
    <FrameLayers
      host={host}
      frame={frame}
      barSeconds={0.007}
      chapters={{ Frame: { number: 3, slug: 'limiter', title: 'The limiter' } }}
      width={width}
    />
  ),
};
export default meta;

type Story = StoryObj<typeof FrameLayers>;

export const SeveralTicks: Story = { args: { frame: frames[1], width: 870 } };

export const OnAPhone: Story = {
  args: { frame: frames[1], width: 343 },
  globals: { theme: 'dark', locale: 'zh' },
};

export const NoFrame: Story = { args: { width: 870 } };
