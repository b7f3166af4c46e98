// Each cause shows the signs by which the page says to tell it from the others.
import { max, min, pairs } from 'd3';
import { expect, test } from 'vitest';
import { netGraphAt } from '../../../src/features/network/net-graph-reading.ts';
import { ownUnits } from '../../shared/street.tsx';
import { runAt } from '../../shared/test-figures.ts';
import { inputLag, rubberBand, slowMotion, stutter } from './figures.tsx';
import { otherUnits } from './scenes.tsx';

function signsOf(figure, cause) {
  const { derived, trace } = runAt(figure, { cause });
  const own = pairs(derived.map(ownUnits), (a, b) => b - a);
  const other = pairs(derived.map(otherUnits), (a, b) => Math.abs(b - a));
  const { fps, server, link } = netGraphAt(trace, 2.75);
  return Object.entries({
    youJerk: max(own) > 10,
    theyJerk: max(other) > 10 || min(other) === 0,
    pulledBack: min(own) < -20,
    lowFps: fps < 30,
    loss: link.lossShare > 0.2,
    var: server.startDeviationSeconds > 0.01,
  }).flatMap(([sign, shows]) => (shows ? [sign] : []));
}

test.each([
  ['hitches', stutter, ['youJerk', 'theyJerk']],
  ['lowFps', stutter, ['youJerk', 'theyJerk', 'lowFps']],
  ['loss', stutter, ['theyJerk', 'loss']],
  ['outage', rubberBand, ['theyJerk', 'pulledBack', 'loss']],
  ['serverStall', rubberBand, ['theyJerk', 'pulledBack', 'var']],
])('%s has its own signs', (cause, figure, signs) => {
  expect(signsOf(figure, cause)).toEqual(signs);
});

test.each(['lowFps', 'noPrediction'])(
  'with %s the first step is seen over 50 ms later',
  (cause) => {
    const [lagging, healthy] = runAt(inputLag, { cause }).derived.map(
      ({ stills }) => stills.find((still) => ownUnits(still) !== ownUnits(stills[0])).frame.end,
    );
    expect(lagging - healthy).toBeGreaterThan(0.05);
  },
);

test.each([
  ['heavyTicks', true],
  ['slowFrames', true],
  ['timescale', false],
])('%s halves the speed (under 10 fps: %s)', (cause, isChoppy) => {
  const { summary } = runAt(slowMotion, { cause });
  expect(summary.gameTime / summary.wallTime).toBeCloseTo(0.5, 1);
  expect(summary.fps < 10).toBe(isChoppy);
});
