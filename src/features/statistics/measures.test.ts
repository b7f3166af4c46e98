import { expect, test } from 'vitest';
import { formatDifference } from './measures.ts';

test.each([
  ['ticksPerSecond', 31.94, 99.96, '+68.1'],
  ['fps', 1200.06, 59.94, '−1,140.2'],
  ['noTick', 0.1004, 0.2006, '+10.1 points'],
  ['median', 0.003334, 0.006666, '+3.34 ms'],
  ['lostTime', 0.3004, 12.006, '+11.71 s'],
  ['fps', 59.96, 60.04, null],
  ['inputDelay', null, 1, '–'],
])('the difference in %s from %s to %s is that of the figures shown', (id, before, after, text) => {
  expect(formatDifference(id, before, after, (points) => `${points} points`)).toBe(text);
});
