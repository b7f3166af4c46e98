import { expect, test } from 'vitest';
import { fittedTopMs, timeAxis, toColumns } from './frame-time-chart.tsx';

test.each([3, 20, 5000])('one absurd frame among %i does not flatten the rest', (length) => {
  const times = new Float64Array(length).fill(8).with(1, 50_000);
  const y = timeAxis(fittedTopMs(times), 15.625, [0, 100]);
  expect(y(8)).toBeGreaterThan(30);
  expect(y(50_000)).toBe(100);
});

test('a hitch survives in its column', () => {
  const columns = toColumns(new Float64Array(10_000).fill(4).with(7777, 90), 100);
  expect(columns).toHaveLength(100);
  expect(columns.filter(({ maxMs }) => maxMs > 4)).toEqual([
    { firstFrame: 7700, longestFrame: 7777, minMs: 4, maxMs: 90 },
  ]);
});
