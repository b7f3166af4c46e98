import { extent, mean } from 'd3';
import { expect, test } from 'vitest';
import { UNITS_PER_SECOND } from '../../../src/game/movement.ts';
import { MIDDLE, verdictsIn } from '../../shared/range-shots.tsx';
import { numberAt, runAt, sweep } from '../../shared/test-figures.ts';
import { pictureOf } from '../../shared/test-pictures.tsx';
import * as figures from './figures.tsx';
import { tallyOf } from './flick-lanes.tsx';
import { onceMore, tapOf } from './gestures.ts';
import { tapsIn } from './tap-lanes.tsx';

const { flicks, taps, waits } = figures;
const distancesAt = (values) =>
  runAt(taps, values).derived.map((take) => tapsIn(take, values.tap).map(([, units]) => units));

test.each(Object.entries(figures))(
  '%s says in its picture that it is a model',
  async (_, figure) => {
    const run = runAt(figure);
    expect(await pictureOf(figure, run)).toMatch(/a model of the idea, off by default.*not CS2/);
    expect(run.scenario.cvars.model_subtick).toBeUndefined();
  },
);

test('a tap of 20 ms is one step or two at 64 tick, and two or three half steps at 128', () => {
  const [at64, at128] = distancesAt({ tap: 20 }).map((all) =>
    extent(all, (units) => (128 * units) / UNITS_PER_SECOND),
  );
  expect([...at64, ...at128].map(Math.round)).toEqual([2, 4, 2, 3]);
});

test.each([
  [8, 60],
  [40, 144],
  [20, 300],
])('stamped, each tap of %i ms ends within a frame’s walk of its worth at %i fps', (tap, fps) => {
  const stamped = distancesAt({ tap, fps })[2];
  expect(stamped).toHaveLength(8);
  for (const units of stamped)
    expect(Math.abs(units / UNITS_PER_SECOND - tap / 1e3)).toBeLessThan(1.02 / fps);
});

test('stamps land every flick, 128 tick most, and every miss lies beyond the target', () => {
  const takes = runAt(flicks).derived;
  const [at64, at128, stamped] = takes.map((take) => tallyOf(take)[0]);
  expect([at64 < at128, at128 < stamped, stamped]).toEqual([true, true, 8]);
  for (const [turn, { shot }] of verdictsIn(takes[0].stills).entries())
    if (shot.victim === null) expect(shot.to.y > MIDDLE.y).toBe(turn % 2 === 0);
});

test('at 60 fps neither stamps nor 128 tick help a flick', () => {
  const [at64, ...others] = runAt(flicks, { fps: 60 }).derived.map((take) => tallyOf(take)[0]);
  expect(others).toEqual([at64, at64]);
  expect(at64).toBeLessThan(numberAt(flicks, 'hits128'));
});

test('at any ping 128 tick shortens the wait, and stamps cost about a frame', () => {
  for (const values of sweep(waits)) {
    const [at64, at128, stamped] = waits.run(values).derived.map((all) => mean(all));
    expect(at64 - at128).toBeGreaterThan(0.002);
    expect(Math.round(300 * (stamped - at64))).toBe(1);
  }
});

test('the reader’s taps go each way by turns, and never overlap', () => {
  const tap = onceMore(tapOf(40));
  const first = tap(1, []);
  expect(tap(1.01, first)).toEqual([]);
  const second = tap(1.05, first);
  expect([first[0].move, second[0].move]).toEqual(['right', 'left']);
  expect(second[0].time - first[1].time).toBeGreaterThan(0.055);
});
