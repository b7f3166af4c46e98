import type { AnyFigure, FigureRun } from '../../src/site/book/figure/define-figure.ts';
import { toHtml } from '../../src/site/to-html.ts';
import { LocaleProvider } from '../../src/ui/locale/locale.tsx';

/** The figure as a phone shows it, in English, with any playhead where it starts. */
export function pictureOf(figure: AnyFigure, run: FigureRun): Promise<string> {
  const step = figure.steps?.(run)[0];
  const time = step?.time ?? figure.playhead?.start ?? run.view.from;
  const picture = figure.draw(run, {
    width: 343,
    locale: 'en',
    time,
    seek: undefined,
    moves: '',
    setMoves: () => undefined,
    step,
  });
  return toHtml(<LocaleProvider locale="en">{picture}</LocaleProvider>);
}

/** A picture's readouts, by their labels. */
export function readoutsIn(picture: string): Record<string, string> {
  const pairs = picture.matchAll(/<dt>([^<]*)<\/dt><dd[^>]*>([^<]*)/g);
  return Object.fromEntries([...pairs].map(([, label, value]) => [label!, value!]));
}
