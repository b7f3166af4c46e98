import { expect, test } from 'vitest';
import { flick, footprints, others } from './figures.tsx';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import { placeIn } from './crossing.tsx';
import { degreesIn } from '../../shared/turning.tsx';
import { numberAt, runAt } from '../../shared/test-figures.ts';

const strides = (places) => places.slice(1).map((place, index) => place - places[index]);

test.each([50, 144, 300])('at %i fps only the interpolated walk has even steps', (fps) => {
  const { smooth, stepped } = runAt(footprints, { fps }).derived;
  const spread = (places) => Math.max(...strides(places)) - Math.min(...strides(places));
  expect(spread(smooth)).toBeLessThan(0.1);
  expect(spread(stepped)).toBeCloseTo(250 / 64);
});

test('one snapshot in reserve is enough until there is jitter', () => {
  expect(numberAt(others, 'stalled', { ratio: 1 })).toBe(0);
  expect(numberAt(others, 'stalled', { ratio: 1, jitter: 40 })).toBeGreaterThan(25);
});

test('the view turns more often than the commands only above the tick rate', () => {
  expect(numberAt(flick, 'frameTurns')).toBeGreaterThan(3 * numberAt(flick, 'commandTurns'));
  expect(numberAt(flick, 'frameTurns', { fps: 60 })).toBe(
    numberAt(flick, 'commandTurns', { fps: 60 }),
  );
});

test('the still picture has the view ahead of the commands, and at 60 fps they never part', () => {
  const gap = (still) => Math.abs(degreesIn(still, 'client') - degreesIn(still, 'server'));
  expect(gap(stillAt(runAt(flick).derived[0].stills, flick.moving.start))).toBeGreaterThan(4);
  expect(Math.max(...runAt(flick, { fps: 60 }).derived[0].stills.map(gap))).toBe(0);
});

test('three more snapshots in reserve put the other player three steps further behind', () => {
  const drawn = (ratio) => placeIn(stillAt(runAt(others, { ratio }).derived, 1.9), 'client');
  expect(drawn(2) - drawn(5)).toBeCloseTo((3 * 250) / 64, 0);
});
