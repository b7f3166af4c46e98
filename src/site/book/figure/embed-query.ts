import type { AnyFigure, FigureRun } from './define-figure.ts';
import { heldShare, stepAt, timeAt, type FigurePlace } from './place.ts';

/** `?embed=ID&fps=60&step=3` shows one figure alone, as the reader left it. embed-link.ts reads it. */
export function embedQuery(figure: AnyFigure, run: FigureRun, place: FigurePlace): string {
  const { moves, isSlow } = place;
  const share = heldShare(figure, place);
  const parameters = new URLSearchParams({ embed: figure.id });
  for (const [name, value] of Object.entries(run.values)) {
    if (value !== figure.initial[name]) parameters.set(name, String(value));
  }
  if (share !== undefined) {
    const steps = figure.steps?.(run);
    if (steps) parameters.set('step', String(stepAt(share, steps.length) + 1));
    else parameters.set('playhead', String(timeAt(run, steps, share)));
  }
  if (isSlow !== undefined) parameters.set('slow', String(isSlow));
  if (moves) parameters.set('moves', moves);
  return `?${parameters}`;
}
