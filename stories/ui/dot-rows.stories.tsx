import type { Meta, StoryObj } from '@storybook/react-vite';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';
import { DotRows } from '../../src/ui/charts/dot-rows.tsx';

export default { title: 'Dot rows' } satisfies Meta;

function remainders(frameRates: number[], duration: number): StoryObj {
  const rows = frameRates.map((fps) => ({
    label: `fps_max ${fps}`,
    part: `fps-${fps}`,
    colour: 'stage-client' as const,
    values: runEngine({ cvars: { fps_max: fps }, duration }).frames.map(
      ({ remainder }) => remainder * 1e3,
    ),
  }));
  const axis = { label: 'Remainder, ms', domain: [0, 16] } as const;
  return { render: () => <DotRows description="Each frame’s remainder" rows={rows} axis={axis} /> };
}

export const TwoRows = remainders([60, 144], 0.4);
export const TallPiles = remainders([128], 4);
export const Empty = remainders([], 1);
