import { expect, test } from 'vitest';
import { viewOf } from './go-to.ts';

const place = (start, end) => ({ time: start, start, end });
const view = { from: 0, to: 10 };

test('a place in view leaves the view alone', () => {
  expect(viewOf(place(1, 2), view)).toBe(view);
});

test('a place elsewhere is centred at the same zoom', () => {
  expect(viewOf(place(19, 21), view)).toEqual({ from: 15, to: 25 });
  expect(viewOf(place(20, 20), view)).toEqual({ from: 15, to: 25 });
});

test('the zoom changes for a place too small to see or too large to fit', () => {
  expect(viewOf(place(99.5, 100.5), { from: 0, to: 3600 })).toEqual({ from: 94, to: 106 });
  expect(viewOf(place(15, 85), view)).toEqual({ from: 0, to: 100 });
});
