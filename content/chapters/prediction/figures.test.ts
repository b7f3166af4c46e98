import { expect, test } from 'vitest';
import { numberAt } from '../../shared/test-figures.ts';
import { guess, lead, queue } from './figures.tsx';

test('prediction hides the ping', () => {
  expect(numberAt(lead, 'firstStep', { ping: 300 })).toBe(numberAt(lead, 'firstStep', { ping: 0 }));
  expect(numberAt(lead, 'firstStep', { predict: false })).toBeGreaterThan(200);
});

test.each([
  [100, 64],
  [300, 64],
  [200, 128],
])('at %i ms and %i tick, a little over a ping’s worth of commands wait', (ping, tickrate) => {
  const extra = numberAt(queue, 'most', { ping, tickrate }) - (ping / 1e3) * tickrate;
  expect(extra).toBeGreaterThan(0);
  expect(extra).toBeLessThan(5);
});

test('only a client that predicts is corrected', () => {
  expect(numberAt(guess, 'correction')).toBeGreaterThan(16);
  expect(numberAt(guess, 'correction', { predict: false })).toBe(0);
});
