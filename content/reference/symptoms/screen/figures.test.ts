// Each cause shows the signs by which the page says to tell it from the others.
import { expect, test } from 'vitest';
import { paceOf } from '../../../shared/pipeline/runs.ts';
import { stepsIn, tearsIn } from '../../../shared/pipeline/scans.ts';
import { runAt } from '../../../shared/test-figures.ts';
import { notSmooth, queued, tearing, vsyncStutter } from './figures.tsx';

const stepsMs = (scans) =>
  [...new Set(stepsIn(scans).map((step) => Math.round(step * 1e3)))].sort((a, b) => a - b);

test.each([
  ['spikes', notSmooth, [0, 4, 8, 36]],
  ['mismatch', notSmooth, [6, 13]],
  ['slowScreen', notSmooth, [17]],
  ['halved', vsyncStutter, [0, 33]],
  ['missed', vsyncStutter, [0, 20]],
  ['lowCap', vsyncStutter, [0, 18]],
])('%s has its own steps, where the healthy game has one', (cause, figure, steps) => {
  const [yours, healthy] = runAt(figure, { cause }).derived;
  expect(stepsMs(yours)).toEqual(steps);
  expect(stepsMs(healthy)).toHaveLength(1);
});

test.each([
  ['fewFrames', 9],
  ['manyFrames', 40],
])('%s makes %i tears, and vsync none', (cause, tears) => {
  expect(runAt(tearing, { cause }).derived.map(tearsIn)).toEqual([tears, 0]);
});

test.each(['vsync', 'gpuQueue', 'driverCap'])(
  'with %s a cap in the game removes most of the delay, and few frames',
  (cause) => {
    const [yours, capped] = runAt(queued, { cause }).derived.map(({ host }) => paceOf(host));
    expect(capped.delaySeconds).toBeLessThan(yours.delaySeconds / 2);
    expect(capped.fps).toBeGreaterThan(0.95 * yours.fps);
  },
);
