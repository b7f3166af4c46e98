import type { Meta, StoryObj } from '@storybook/react-vite';
import { seenBy } from '../../src/game/picture.ts';
import { parseScenario } from '../../src/sim/scenario/parse.ts';
import { GAME_PRESETS } from '../../src/sim/presets/game-presets.ts';
import type { ScenarioInput } from '../../src/sim/scenario/schema.ts';
import { worldPictures } from '../../src/features/world/world-picture.ts';
import { regionAround } from '../../src/features/world/region.ts';
import { WorldView, type WorldViewProps } from '../../src/features/world/world-view.tsx';

export default { title: 'World', component: WorldView } satisfies Meta<typeof WorldView>;

type Story = StoryObj<typeof WorldView>;

function story(scenario: ScenarioInput, time: number, more?: Partial<WorldViewProps>): Story {
  return { args: { picture: worldPictures(parseScenario(scenario), [time])[0], ...more } };
}

function preset(name: keyof typeof GAME_PRESETS): Story {
  return story(GAME_PRESETS[name].scenario, GAME_PRESETS[name].view.playhead);
}

export const ACorrection = preset('prediction');
export const ARewoundTarget = preset('lagCompensation');
export const ADoorAndAGrenade = preset('doorAndGrenade');
export const TenPlayers = preset('tenPlayers');
export const TheHoldersScreen: Story = {
  args: { picture: seenBy(preset('duel').args!.picture!, 1) },
};
export const BetweenTwoTicks = story({ tickrate: 20, inputs: [{ time: 0, move: 'right' }] }, 0.52, {
  panes: ['client'],
  region: regionAround({ x: 235, y: 200 }, 5),
});
export const Crowded = story(
  { role: 'client', remoteServer: {}, map: 'depot', clients: 64, bots: 16, strafers: 16 },
  1,
);
export const InTheMenu = story({ start: 'menu' }, 1);
