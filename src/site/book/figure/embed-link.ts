import { accepts, type Values } from './controls.ts';
import type { AnyFigure, FigureRun } from './define-figure.ts';
import { shareOfStep, shareOfTime, type FigurePlace } from './place.ts';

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

/** The step, the playhead, the speed and the moves that a query gives. A step that does not exist is ignored. */
export function embeddedPlace(
  figure: AnyFigure,
  getRun: () => FigureRun,
  query: string,
): FigurePlace {
  const parameters = new URLSearchParams(query);
  const step = Number(parameters.get('step'));
  const playhead = Number(parameters.get('playhead') || NaN);
  const stepCount = (step && figure.steps?.(getRun()).length) || 0;
  if (Number.isInteger(step) && step >= 1 && step <= stepCount) {
    return { share: shareOfStep(step - 1, stepCount) };
  }
  const slow = parameters.get('slow');
  const rest = {
    moves: parameters.get('moves') ?? undefined,
    isSlow: slow ? slow === 'true' : undefined,
  };
  if (figure.playhead && Number.isFinite(playhead)) {
    return { ...rest, share: shareOfTime(getRun(), playhead), isPlaying: false };
  }
  return rest;
}
