import { expect, test } from 'vitest';
import { choice, slider, toggle } from './figure/controls.ts';
import { defineFigure } from './figure/define-figure.ts';
import { embeddedPlace, embeddedValues } from './figure/embed-link.ts';
import { embedQuery } from './figure/embed-query.ts';
import { parseProgress } from './notes/progress.ts';

const figure = defineFigure({
  id: 'example',
  controls: {
    fps: slider({ label: 'fps_max', initial: 60, min: 0, max: 300 }),
    threaded: toggle({ label: 'threaded', initial: true }),
    tickrate: choice({ label: 'tickrate', initial: 64, options: [{ value: 64 }, { value: 128 }] }),
  },
  scenario: ({ tickrate }) => ({ tickrate, duration: 0.1 }),
  draw: () => null,
});

test('an embed link carries the values that the reader set', () => {
  const values = { fps: 0, threaded: false, tickrate: 128 };
  expect(embeddedValues(figure, embedQuery(figure, figure.run(values), {}))).toEqual(values);
});

test('an embed link cannot set what the controls could not, nor another figure', () => {
  expect(embeddedValues(figure, '?embed=example&fps=1e9&threaded=2&tickrate=100&x=1')).toEqual({});
  expect(embeddedValues(figure, '?embed=other&fps=30')).toBeUndefined();
});

test('an embed link carries the step, the playhead or the moves', () => {
  const stepped = { ...figure, steps: () => [{ time: 0 }, { time: 0.01 }, { time: 0.02 }] };
  const played = { ...figure, playhead: { speed: 1 } };
  const run = figure.run(figure.initial);
  const reopened = (shown, place) => embeddedPlace(shown, () => run, embedQuery(shown, run, place));
  expect(embedQuery(stepped, run, { share: 0.4 })).toBe('?embed=example&step=2');
  expect(reopened(stepped, { share: 0.4 })).toEqual({ share: 0.5 });
  expect(reopened(played, { share: 0.37 }).share).toBeCloseTo(0.37, 12);
  expect(reopened(figure, { moves: 'map.frame' })).toEqual({ moves: 'map.frame' });
  for (const query of ['?step=4', '?step=0', '?step=1.5', '?step=x', '?playhead=0.01']) {
    expect(
      embeddedPlace(stepped, () => run, query),
      query,
    ).toEqual({});
  }
  expect(embeddedPlace(played, () => run, '?playhead=x')).toEqual({});
});

test('a value that no control takes is refused by name', () => {
  expect(() => figure.run({ ...figure.initial, fsp: 30 })).toThrow('no control "fsp"');
});

test('progress of version 1 is read, damage counts as none, and a newer version is left alone', () => {
  expect(parseProgress('{"version":1,"goals":["slicing-time/beat/evenRhythm",7]}')).toEqual([
    'slicing-time/beat/evenRhythm',
  ]);
  for (const damaged of [null, '{', 'null', '{"version":1}'])
    expect(parseProgress(damaged)).toEqual([]);
  expect(parseProgress('{"version":2,"goals":{}}')).toBeNull();
});
