import type { Meta, StoryObj } from '@storybook/react-vite';
import { jump, throwAt } from '../../content/chapters/why-ticks/toy-physics.ts';
import { FlightLanes } from '../../content/chapters/why-ticks/flight-lanes.tsx';
import { JumpArcs } from '../../content/chapters/why-ticks/jump-arcs.tsx';

const meta: Meta = { title: 'Toy physics' };
export default meta;

const WALL = { near: 130, far: 154 };

const secondAt = (fps: number): number[] => Array.from({ length: fps }, () => 1 / fps);

const jumpsAt = (fps: number): StoryObj => ({
  render: () => (
    <JumpArcs
      own={jump(secondAt(fps))}
      ownLabel={`${fps} fps`}
      other={jump(secondAt(300))}
      otherLabel="300 fps"
      time={0.3}
      ledge={54}
      width={640}
    />
  ),
});

export const Jumps: StoryObj = jumpsAt(20);

export const VeryLongSteps: StoryObj = jumpsAt(5);

export const NoSteps: StoryObj = jumpsAt(0);

export const Throws: StoryObj = {
  render: () => (
    <FlightLanes
      lanes={[10, 64, 300].map((fps) => ({
        ...throwAt(WALL, secondAt(fps)),
        label: `${fps} fps`,
        part: `at-${fps}`,
      }))}
      wall={WALL}
      reach={250}
      width={640}
    />
  ),
};
