import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarize } from './recording/summary.ts';
import { runScenario } from './run-scenario.ts';

const summaryOf = (scenario) => summarize(runScenario(scenario).hosts[0]);
const FREE = { input: 0, server: 0, client: 0 };

test('a tick rate of 60 is rounded unless it is exact', () => {
  expect(summaryOf({ tickrate: 60 }).tickrate).toBeCloseTo(56.89);
  expect(summaryOf({ tickrate: 60, exactTickrate: true }).tickrate).toBeCloseTo(60, 9);
});

test('at any exact rate, every role keeps game time with the clock', () => {
  const scenarios = fc.record({
    role: fc.constantFrom('listen', 'singleplayer', 'dedicated', 'client'),
    tickrate: fc.oneof(fc.constantFrom(1, 5, 60, 1000), fc.integer({ min: 1, max: 1000 })),
  });
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const given = { ...scenario, exactTickrate: true, duration: 2, costsMs: FREE };
      const { ticks, lostTime, wallTime } = summaryOf(given);
      expect(lostTime).toBe(0);
      expect(Math.abs(ticks - wallTime * scenario.tickrate)).toBeLessThanOrEqual(2);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([0.5, 1001])('an exact rate of %d is refused by name', (tickrate) => {
  expect(() => runScenario({ tickrate, exactTickrate: true })).toThrow(/tickrate.*1 to 1000/);
});

test.each([
  [undefined, 6, 0.4],
  [0.25, 16, 0.25],
  [1, 32, 0],
])('with a clamp of %s, half a second makes %d ticks', (maxFrameSeconds, ticks, lostTime) => {
  const summary = summaryOf({ frameTimes: [0.5], maxFrameSeconds });
  expect(summary.ticks).toBe(ticks);
  expect(summary.lostTime).toBeCloseTo(lostTime);
});
