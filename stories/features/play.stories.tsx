import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import { WorldReplay } from '../../src/features/world/world-replay.ts';
import { LiveControls } from '../../src/features/play/live-controls.tsx';
import { MishapButtons } from '../../src/features/play/panel.tsx';
import { PlayField } from '../../src/features/play/play-field.tsx';
import { PlayerControls } from '../../src/features/play/player-controls.ts';

export default { title: 'Live play' } satisfies Meta;

const onInput = fn();
const handlers = {
  onStart: fn(),
  onStop: fn(),
  onPausedChange: fn(),
  onStep: fn(),
  onSpeedChange: fn(),
};

export const Field: StoryObj = {
  render: () => (
    <PlayField
      picture={new WorldReplay(parseScenario({ strafers: 1, bots: 2 })).pictureAt(1)}
      controls={new PlayerControls(3, onInput)}
    />
  ),
  play: async ({ canvas }) => {
    canvas.getByRole('application').focus();
    await userEvent.keyboard('[KeyD]');
    await expect(onInput.mock.calls).toEqual([[{ move: 'right' }], [{ move: 'none' }]]);
  },
};

export const NoGame: StoryObj = {
  render: () => (
    <PlayField
      picture={{ server: null, client: null, ownId: 0, screens: [] }}
      controls={new PlayerControls(0, fn())}
    />
  ),
};

export const Stopped: StoryObj = {
  render: () => <LiveControls mode="stopped" speed={1} {...handlers} />,
};
export const PausedInSlowMotion: StoryObj = {
  render: () => <LiveControls mode="paused" speed={0.01} {...handlers} />,
};
export const Mishaps: StoryObj = { render: () => <MishapButtons onMishap={fn()} /> };
