import { expect, test } from 'vitest';
import { evenFramesPerRefresh, measureDisplay } from './display.ts';

const repeat = (intervalsMs, times) => Array.from({ length: times }, () => intervalsMs).flat();

test.each([
  ['exact intervals', repeat([1e3 / 144], 90), 144, true],
  ['intervals rounded to milliseconds', repeat([17, 17, 16], 30), 60, true],
  ['one missed refresh', [...repeat([1e3 / 60], 89), 2e3 / 60], 60, true],
  ['every third refresh missed', repeat([1e3 / 60, 2e3 / 60], 45), 60, false],
])('a display is measured from %s', (_, intervalsMs, refreshHz, isSteady) => {
  expect(measureDisplay(intervalsMs)).toEqual({ refreshHz: expect.closeTo(refreshHz), isSteady });
});

test.each([
  [59.9 / 60, 1],
  [60 / 144, 1 / 3],
  [60 / 120, 1 / 2],
  [100 / 60, 1],
  [144 / 60, 2],
])('%f frames for each refresh are shown evenly as %f', (asked, shown) => {
  expect(evenFramesPerRefresh(asked)).toBe(shown);
});
