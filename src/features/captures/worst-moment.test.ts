import { expect, test } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { worstMoment } from './worst-moment.ts';

test.each([0, 17, 39])('the playhead is in the longest frame, which is frame %i', (worst) => {
  const frameTimes = Array<number>(40).fill(0.0071).with(worst, 0.35);
  const { from, to, playhead } = worstMoment(frameTimes);
  const { frames } = runScenario({ frameTimes }).hosts[0];
  expect(frames.rowAt(playhead!)).toBe(worst);
  expect(from).toBeLessThanOrEqual(playhead! - 0.35);
  expect(to).toBeGreaterThanOrEqual(playhead!);
});
