import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runScenario } from '../sim/run-scenario.ts';
import { framePeaks } from '../sim/recording/frame-peaks.ts';
import { Plot } from './plot.ts';

const [host] = runScenario({ tickrate: 128, duration: 3 }).hosts;
const ms = (min, max) => fc.integer({ min, max }).map((count) => count / 1e3);

test('a bucket has one row, even at the edges, and the rows reach both ends of the view', () => {
  fc.assert(
    fc.property(ms(500, 1500), ms(1, 1000), ms(0, 40), (from, seconds, least) => {
      const plot = new Plot({ from, to: from + seconds }, 1000, least);
      const bucketOf = (time) => Math.floor(time / plot.bucketSeconds);
      const buckets = plot.winners(framePeaks(host, 'fullest')).times.map(bucketOf);
      expect(buckets).toEqual([...new Set(buckets)]);
      expect(buckets[0]).toBeLessThanOrEqual(bucketOf(from));
      expect(buckets.at(-1)).toBeGreaterThanOrEqual(bucketOf(from + seconds));
    }),
    { seed: 1 },
  );
});
