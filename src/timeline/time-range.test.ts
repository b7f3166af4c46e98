import { expect, test } from 'vitest';
import {
  clampView,
  followTime,
  lengthOf,
  MIN_VIEW_SECONDS,
  revealTime,
  zoomView,
} from './time-range.ts';

const view = { from: 4, to: 8 };

test('zooming keeps its anchor in place, and stops at the narrowest view', () => {
  expect(zoomView(view, 2, 5)).toEqual({ from: 4.5, to: 6.5 });
  expect(lengthOf(zoomView(view, 1e12, 5)) / MIN_VIEW_SECONDS).toBeCloseTo(1);
});

test('a view slides back into the run, and shrinks only if it must', () => {
  expect(clampView(view, { from: 0, to: 6 })).toEqual({ from: 2, to: 6 });
  expect(clampView(view, { from: 5, to: 20 })).toEqual({ from: 5, to: 9 });
  expect(clampView(view, { from: 0, to: 3 })).toEqual({ from: 0, to: 3 });
});

test('a jump moves the view only if it lands outside', () => {
  expect(revealTime(view, 7.9)).toBe(view);
  expect(revealTime(view, 20)).toEqual({ from: 18, to: 22 });
});

test('playing scrolls once the playhead is three quarters across', () => {
  expect(followTime(view, 6.9)).toBe(view);
  expect(followTime(view, 7.5)).toEqual({ from: 4.5, to: 8.5 });
  expect(followTime(view, 2)).toEqual({ from: 1, to: 5 });
});
