import { expect, test } from 'vitest';
import { flick, footprints, guess, others, pastOne } from './figures.tsx';
import { numberAt, runAt } from '../../shared/test-figures.ts';

const strides = (places) => places.slice(1).map((place, index) => place - places[index]);

test.each([50, 144, 300])('at %i fps only the interpolated walk has even steps', (fps) => {
  const { smooth, stepped } = runAt(footprints, { fps }).derived;
  const spread = (places) => Math.max(...strides(places)) - Math.min(...strides(places));
  expect(spread(smooth)).toBeLessThan(0.1);
  expect(spread(stepped)).toBeCloseTo(250 / 64);
});

test('interpolation passes 1 only with alternate ticks', () => {
  expect(numberAt(pastOne, 'most')).toBeGreaterThan(1.9);
  expect(numberAt(pastOne, 'most', { alternate: false })).toBeLessThanOrEqual(1);
});

test('one snapshot in reserve is enough until there is jitter', () => {
  expect(numberAt(others, 'stalled', { ratio: 1 })).toBe(0);
  expect(numberAt(others, 'stalled', { ratio: 1, jitter: 40 })).toBeGreaterThan(25);
});

test('prediction hides the ping, at the price of corrections', () => {
  expect(numberAt(guess, 'firstStep', { ping: 300 })).toBe(
    numberAt(guess, 'firstStep', { ping: 0 }),
  );
  expect(numberAt(guess, 'correction')).toBeGreaterThan(16);
  expect(numberAt(guess, 'firstStep', { predict: false })).toBeGreaterThan(200);
  expect(numberAt(guess, 'correction', { predict: false })).toBe(0);
});

test('the view turns more often than the commands only above the tick rate', () => {
  expect(numberAt(flick, 'frameTurns')).toBeGreaterThan(3 * numberAt(flick, 'commandTurns'));
  expect(numberAt(flick, 'frameTurns', { fps: 60 })).toBe(
    numberAt(flick, 'commandTurns', { fps: 60 }),
  );
});
