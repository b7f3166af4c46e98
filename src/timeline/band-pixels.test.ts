import { expect, test } from 'vitest';
import { paintLine } from './band-pixels.ts';

const RED = { r: 255, g: 0, b: 0 };
const BLUE = { r: 0, g: 0, b: 255 };

/** Four pixels, after layers that are each one box: a colour, its two sides, and an opacity. */
function painted(density, ...layers) {
  const pixels = new Uint8ClampedArray(16);
  const toLayer = ([colour, left, right, opacity = 1]) => ({
    boxes: [left, 0, right - left, 9],
    colour,
    opacity,
  });
  paintLine(pixels, layers.map(toLayer), density);
  return [0, 4, 8, 12].map((at) => [...pixels.subarray(at, at + 4)].join(' '));
}

test('a box fills its own pixels, and tints those that it covers in part', () => {
  expect(painted(1, [RED, 0.8, 2.4])).toEqual([
    '255 0 0 51',
    '255 0 0 255',
    '255 0 0 102',
    '0 0 0 0',
  ]);
});

test('a later layer lies over an earlier one', () => {
  expect(painted(1, [RED, 0, 2], [BLUE, 1, 3, 0.2])).toEqual([
    '255 0 0 255',
    '204 0 51 255',
    '0 0 255 51',
    '0 0 0 0',
  ]);
});

test('a dense screen has more pixels to a box, and what hangs over the sides is cut', () => {
  expect(painted(2, [RED, -8, 0.5], [BLUE, 1.5, 10])).toEqual([
    '255 0 0 255',
    '0 0 0 0',
    '0 0 0 0',
    '0 0 255 255',
  ]);
});

test('a box of no width leaves what is under it', () => {
  expect(painted(1, [RED, 0, 1], [BLUE, 0.5, 0.5], [BLUE, 1.5, 1.5]).slice(0, 2)).toEqual([
    '255 0 0 255',
    '0 0 0 0',
  ]);
});
