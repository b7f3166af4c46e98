import { accepts, type Values } from './controls.ts';
import type { AnyFigure } from './define-figure.ts';

/** `?embed=ID&fps=60` shows one figure of a chapter alone, with its controls set. */
export function embedQuery(figure: AnyFigure, values: Values): string {
  const changed = Object.entries(values).filter(([name, value]) => value !== figure.initial[name]);
  const pairs = changed.map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams([['embed', figure.id], ...pairs])}`;
}

/** The values that a query sets for this figure. Any that its controls do not take are left out. */
export function embeddedValues(figure: AnyFigure, query: string): Values | undefined {
  const parameters = new URLSearchParams(query);
  if (parameters.get('embed') !== figure.id) return undefined;
  return Object.fromEntries(
    Object.entries(figure.controls).flatMap(([name, control]) => {
      const text = parameters.get(name);
      const readings = text ? [text, Number(text), { true: true, false: false }[text]] : [];
      const value = readings.find((reading) => accepts(control, reading));
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
