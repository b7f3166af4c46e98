import { cross, range } from 'd3';
import type { Control, Values } from '../../src/site/book/figure/controls.ts';
import { sliderTrack } from '../../src/ui/controls/slider-track.ts';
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

/** Every value of a control, or for a slider its ends, its opening value, its marks and `count` stops in all. */
function valuesOf(control: Control, count = Infinity): Control['initial'][] {
  if (control.kind === 'toggle') return [false, true];
  if (control.kind === 'choice') return control.options.map(({ value }) => value);
  const { first, last, step, valueAt } = sliderTrack(control);
  const gaps = Math.min(count - 1, Math.round((last - first) / step));
  const stops = range(gaps + 1).map((stop) => valueAt(first + ((last - first) * stop) / gaps));
  return [...new Set([...stops, control.initial, ...(control.marks ?? [])])].sort((a, b) => a - b);
}

/** Every combination of the controls' values, with `count` stops on each slider. */
export function sweep({ controls }: AnyFigure, count?: number): Values[] {
  return Object.entries(controls).reduce<Values[]>(
    (states, [name, control]) =>
      cross(states, valuesOf(control, count), (state, value) => ({ ...state, [name]: value })),
    [{}],
  );
}
