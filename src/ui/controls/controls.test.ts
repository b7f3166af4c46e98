import { expect, test } from 'vitest';
import { sliderTrack } from './slider-track.ts';
import { parseTypedNumber } from './typed-input.ts';

test('each step along a log track raises the value, and it stops on every mark', () => {
  const track = sliderTrack({ min: 10, max: 1000, scale: 'log', marks: [64, 128, 144] });
  const values = Array.from({ length: track.last + 1 }, (_, position) => track.valueAt(position));
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  expect(values).toEqual(expect.arrayContaining([10, 64, 128, 144, 300, 1000]));
  expect(values.map(track.positionOf)).toEqual(values.map((_, position) => position));
});

test('a linear track gives clean multiples of its step, within its bounds', () => {
  const track = sliderTrack({ min: 0.1, max: 2, step: 0.1 });
  expect([0.1 + 0.2, -5, 9].map(track.valueAt)).toEqual([0.3, 0.1, 2]);
});

test.each([' 102.4 ', '102,4', '１０２．４', '102。4', '1.024e2'])(
  '%j is read as 102.4',
  (text) => {
    expect(parseTypedNumber(text, 0, 1000)).toBe(102.4);
  },
);

test.each([
  ['', 'not a number'],
  ['0x10', 'not a number'],
  ['1,000', 'thousands or decimals'],
  ['-1', 'from 0 to 1,000'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => parseTypedNumber(text, 0, 1000)).toThrow(cause);
});
