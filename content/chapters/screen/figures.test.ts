import { expect, test } from 'vitest';
import { stepsIn, tearsIn } from '../../shared/pipeline/scans.ts';
import { numberAt, runAt } from '../../shared/test-figures.ts';
import { backlog, limiters, pans, scan } from './figures.tsx';

const stepsMs = (scans) => new Set(stepsIn(scans).map((step) => Math.round(step * 1e3)));

test.each([30, 45, 55])(
  'at %i fps the first screen tears, the second repeats, and the third does neither',
  (cap) => {
    const [plain, vsync, variable] = runAt(pans, { cap }).derived.map(({ scans }) => scans);
    expect([plain, vsync, variable].map(tearsIn)).toEqual([cap / 5, 0, 0]);
    expect(stepsMs(vsync)).toEqual(new Set([0, Math.round(1e3 / cap)]));
    expect(stepsMs(variable)).toEqual(new Set([Math.round(1e3 / cap)]));
  },
);

test.each([30, 45, 60])('at %i fps all three screens get the same frames', (cap) => {
  const moments = new Map();
  for (const { row, gameSeconds } of runAt(pans, { cap }).derived.flatMap(({ scans }) =>
    scans.flatMap(({ bands }) => bands),
  )) {
    expect(gameSeconds).toBeCloseTo(moments.get(row) ?? gameSeconds, 6);
    moments.set(row, gameSeconds);
  }
});

test('the bands of a refresh fill the screen, each newer than the one above', () => {
  for (const { bands } of runAt(scan, { cap: 300 }).derived) {
    expect(bands[0].top).toBeCloseTo(0);
    expect(bands.at(-1).bottom).toBeCloseTo(1);
    for (const [index, band] of bands.slice(1).entries())
      expect(band).toMatchObject({ top: bands[index].bottom, row: bands[index].row + 1 });
  }
});

test('with vsync a quicker GPU is no cure, and two images halve the rate of a slow one', () => {
  expect(numberAt(backlog, 'delay')).toBeGreaterThan(numberAt(backlog, 'delay', { gpuMs: 14 }));
  expect([2, 3].map((images) => numberAt(backlog, 'fps', { gpuMs: 20, images }))).toEqual([30, 50]);
});

test('at the same rate the driver’s cap is later, and evener', () => {
  const [game, driver] = runAt(limiters, { uneven: true }).derived;
  expect(game.pace.fps).toBeCloseTo(driver.pace.fps, 0);
  expect(driver.pace.delaySeconds).toBeGreaterThan(2 * game.pace.delaySeconds);
  expect([game.gaps, driver.gaps]).toEqual(['8–12 ms', '10 ms']);
});
