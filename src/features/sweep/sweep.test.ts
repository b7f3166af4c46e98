import { expect, test } from 'vitest';
import { tickIntervalFor } from '../../engine/tick-interval.ts';
import { finish } from '../../trace/job.ts';
import { statistics } from '../statistics/statistics.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { capCells, measureCell, scenarioAt, SWEPT_TICKRATES } from './sweep.ts';

test('every swept tick rate is one that the engine has', () => {
  for (const rate of SWEPT_TICKRATES) expect(1 / tickIntervalFor(rate)).toBeCloseTo(rate, 2);
});

test('a cell has the numbers of the run that it opens', () => {
  const scenario = parseScenario({
    duration: 2,
    jitter: 0.2,
    events: [{ type: 'hitch', time: 1, ms: 150 }],
  });
  const cell = { tickrate: 128, fpsMax: 144 };
  const [opened] = runScenario(scenarioAt(scenario, cell)).hosts;
  expect(measureCell(scenario, cell)).toEqual(finish(statistics(opened)));
});

test('a cell runs only the start of an hour', () => {
  const result = measureCell(parseScenario({ duration: 3600 }), { tickrate: 64, fpsMax: 128 });
  expect(result.wallTime).toBeCloseTo(10, 1);
  expect(result.framesWithoutTick / result.frames).toBeCloseTo(0.5, 1);
});

test('the caps lie on both sides of where the queue fills, in the game and in the driver', () => {
  const scenario = parseScenario({
    duration: 2,
    display: { framesInFlight: 3, gpuMs: 8, driverCapFps: 50 },
  });
  const delayMs = (fpsMax, driverCapFps) => {
    const cell = capCells(scenario).find(
      (each) => each.fpsMax === fpsMax && each.driverCapFps === driverCapFps,
    );
    return Math.round(measureCell(scenario, cell).screen.delay * 1e3);
  };
  expect([delayMs(0, 0), delayMs(119, 0), delayMs(188, 0), delayMs(0, 119)]).toEqual([
    24, 10, 24, 16,
  ]);
});
