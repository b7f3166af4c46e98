import type { FigureRun } from '../../src/site/book/figure/define-figure.ts';

/** The count of ticks in each frame whose last tick begins inside the figure's view. */
export function ticksInView({ frames, host, view }: FigureRun): number[] {
  const { ticks: table } = host;
  return frames
    .filter(({ time, ticks }) => ticks > 0 && time >= view.from)
    .filter(({ time, ticks }) => table.columns.start.at(table.rowFrom(time) + ticks - 1) < view.to)
    .map(({ ticks }) => ticks);
}
