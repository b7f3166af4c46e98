import type { Meta, StoryObj } from '@storybook/react-vite';
import { peek } from '../../content/chapters/duel/figures.tsx';
import { commands, flicks, taps } from '../../content/chapters/sub-tick/figures.tsx';
import { victim } from '../../content/chapters/whose-time/figures.tsx';
import { runAt } from '../../content/shared/test-figures.ts';
import type { Values } from '../../src/site/book/figure/controls.ts';
import type { AnyFigure } from '../../src/site/book/figure/define-figure.ts';
import { useLocale } from '../../src/ui/locale/locale.tsx';

export default { title: 'Duel and sub-tick' } satisfies Meta;

function storyOf(figure: AnyFigure, width: number, time: number, changes?: Values): StoryObj {
  return {
    render: function Picture() {
      const still = { seek: undefined, step: undefined, moves: '', setMoves: () => undefined };
      const viewing = { ...still, width, time, locale: useLocale() };
      return <div style={{ width }}>{figure.draw(runAt(figure, changes), viewing)}</div>;
    },
  };
}

export const PeekerSeesFirst = storyOf(peek, 870, 0.79);
export const HolderWinsOnAPhone = storyOf(peek, 343, 1.2, { peekerPing: 0, holderPing: 0 });
export const DeadBehindTheCrate = storyOf(victim, 870, 1.2);
export const Taps = storyOf(taps, 870, 2.7);
export const CommandsOfATap = storyOf(commands, 343, 0, { phase: 14 });
export const Flicks = storyOf(flicks, 343, 2.7);
