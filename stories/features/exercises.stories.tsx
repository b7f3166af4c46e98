import type { Meta, StoryObj } from '@storybook/react-vite';
import { Workbench } from '../../src/features/exercises/workbench.tsx';
import '../../src/site/book/figure/figure.css';

export default {
  title: 'Exercises',
  component: Workbench,
  args: { isInView: true },
} satisfies Meta<typeof Workbench>;
type Story = StoryObj<typeof Workbench>;

export const Jump: Story = { args: { id: 'fixed-step' } };
export const AgainstTheClock: Story = { args: { id: 'clamp' } };
export const DarkInChinese: Story = {
  args: { id: 'interpolation' },
  globals: { theme: 'dark', locale: 'zh' },
};
