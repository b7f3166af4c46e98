import type { Values } from '../../src/site/book/figure/controls.ts';
import type { AnyFigure, FigureRun } from '../../src/site/book/figure/define-figure.ts';

/** Runs the figure with its initial values and these changes. */
export function runAt(figure: AnyFigure, changes: Values = {}): FigureRun {
  return figure.run({ ...figure.initial, ...changes });
}

/** A number as the prose prints it, without its unit. */
export function numberAt(figure: AnyFigure, name: string, changes: Values = {}): number {
  const shown = figure.numbers![name]!(runAt(figure, changes));
  return typeof shown === 'object' ? parseFloat(shown.en) : parseFloat(String(shown));
}
