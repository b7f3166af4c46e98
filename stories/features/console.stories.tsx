import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { Console, consoleLines } from '../../src/features/console/console.tsx';

export default {
  title: 'Console',
  component: Console,
  args: { lines: [], onCommand: fn() },
} satisfies Meta<typeof Console>;
type Story = StoryObj<typeof Console>;

function after(commands: string[]): Story {
  const script = commands.map((command, frame) => ({ frame, command }));
  return { args: { lines: consoleLines(runScenario({ duration: 3, script }), script, 'en') } };
}

export const Empty: Story = {};
export const Messages = after([
  'help fps_max',
  'fps_mxa 60',
  'changelevel broken',
  'echo <b>text</b>',
]);
export const Flooded = after(Array.from({ length: 500 }, () => `echo ${'x'.repeat(300)}`));

export const CompletionAndHistory: Story = {
  play: async ({ canvas, args }) => {
    const line = canvas.getByRole('combobox');
    await userEvent.type(line, 'changel{Tab}d{Tab}{Enter}');
    await expect(args.onCommand).toHaveBeenLastCalledWith('changelevel depot');
    await userEvent.keyboard('{ArrowUp}');
    await expect(line).toHaveValue('changelevel depot');
    await userEvent.keyboard('{ArrowDown}fps_m{ArrowDown}{ArrowDown}{Enter}');
    await expect(line).toHaveValue('fps_max_menu ');
  },
};
