import { accepts, type Controls, type Values, type ValuesOf } from './controls.ts';
import type { AnyFigure, FigureDefinition, FigureRun } from './figure-definition.ts';
import { runEngine } from './figure-run.ts';

export function defineFigure<C extends Controls, Derived = undefined>(
  typed: FigureDefinition<C, ValuesOf<C>, Derived>,
): AnyFigure {
  // The page only ever hands back values that these controls accept, and this `derive` made.
  const definition = typed as unknown as FigureDefinition<Controls, Values, unknown>;
  const { id, controls, scenario, derive, view } = definition;
  const initial = Object.fromEntries(
    Object.entries(controls).map(([name, control]) => [name, control.initial]),
  );

  function run(values: Values): FigureRun {
    for (const [name, value] of Object.entries(values)) {
      if (accepts(controls[name], value)) continue;
      throw new Error(`The figure "${id}" has no control "${name}" that takes ${String(value)}.`);
    }
    const engineRun = runEngine(scenario(values));
    const shown = typeof view === 'function' ? view(engineRun, values) : view;
    return Object.assign(engineRun, {
      values,
      derived: derive?.(engineRun, values),
      view: shown ?? { from: engineRun.trace.startTime, to: engineRun.trace.endTime },
    });
  }

  return { ...definition, initial, run };
}
