import type { Meta, StoryObj } from '@storybook/react-vite';
import { GAME_PRESETS } from '../../src/sim/presets/game-presets.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { findGameMoment } from '../../content/chapters/game-frame/game-steps.ts';
import { StepGrid } from '../../content/chapters/game-frame/step-grid.tsx';

export default { title: 'Step grid', component: StepGrid } satisfies Meta<typeof StepGrid>;
type Story = StoryObj<typeof StepGrid>;

const [host] = runScenario(GAME_PRESETS.doorAndGrenade.scenario).hosts;
const moments = (
  [
    ['ButtonPressed', 'press'],
    ['EventDelivered', 'event'],
    ['PropertyChanged', 'dark'],
    ['NavMeshChanged', 'route'],
    ['EntityMarked', 'blast'],
    ['EntityFreed', 'freed'],
  ] as const
).map(([name, shortLabel]) => ({
  ...findGameMoment(host, name)!,
  label: name,
  shortLabel,
  part: name,
}));

export const DoorAndGrenade: Story = { args: { moments, width: 870 } };
export const OnAPhone: Story = { args: { moments, width: 343 } };
export const NothingHappened: Story = { args: { moments: [], width: 640 } };
