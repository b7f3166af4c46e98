import { expect, test } from 'vitest';
import { burst, extremes, fixed, lost, overload, scaled } from './figures.tsx';
import { numberAt, runAt } from '../../shared/test-figures.ts';

test('a short hitch loses nothing', () => {
  expect(runAt(burst, { ms: 90 }).summary.lostTime).toBe(0);
  expect(runAt(lost, { ms: 60 }).summary.lostTime).toBe(0);
});

test('past the clamp a longer hitch loses more and runs the same ticks', () => {
  expect(numberAt(lost, 'ticks', { ms: 400 })).toBe(numberAt(lost, 'ticks'));
  expect(numberAt(lost, 'lost', { ms: 400 }) - numberAt(lost, 'lost')).toBe(150);
});

test('an overloaded server settles into slow motion', () => {
  expect(numberAt(overload, 'speed', { server: 8 })).toBe(1);
  expect(numberAt(overload, 'speed')).toBeLessThan(0.8);
  expect(runAt(overload).summary.maxFrameTime).toBeLessThan(0.16);
});

test('the game runs fast above 1000 fps and slow below 10', () => {
  expect(numberAt(extremes, 'speed')).toBeGreaterThan(1.5);
  expect(numberAt(extremes, 'speed', { render: 5 })).toBe(1);
  expect(numberAt(extremes, 'speed', { render: 200 })).toBeCloseTo(0.5, 1);
});

test('host_timescale makes ticks rarer, and only with cheats', () => {
  expect(numberAt(scaled, 'ticksPerSecond')).toBe(32);
  expect(numberAt(scaled, 'ticksPerSecond', { cheats: false })).toBe(64);
});

test('with host_framerate the hitch is worth one frame like any other', () => {
  const { frames, summary } = runAt(fixed);
  expect(summary.maxFrameTime).toBeGreaterThan(0.08);
  expect(new Set(frames.map(({ hostFrameTime }) => hostFrameTime)).size).toBe(1);
});
