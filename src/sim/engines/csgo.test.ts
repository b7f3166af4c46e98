import { expect, test } from 'vitest';
import { csgoRunOf, csgoScenario, replayOf } from './csgo.ts';
import { PRESET_LOADS, type Load } from './load.ts';
import { runModel } from './run-loop.ts';
import { runScenario } from '../run-scenario.ts';

const runCsgo = (load: Load) => csgoRunOf(runScenario(csgoScenario(load)).hosts[0]);

const fps = ({ time }) => (time.length - 1) / (time.at(-1) - time[0]);

test('CS:GO runs 6 or 7 ticks of 15.625 ms after a stall of a second, and loses 0.9 s', () => {
  const runs = [0.001, 0.005, 0.01, 0.015].map((lead) => runCsgo({ frameTimes: [lead, 1] }));
  expect(runs.map(({ steps }) => steps[1])).toEqual([6, 6, 7, 7]);
  expect(runs[0].gameTime[1]).toBe(6 * 0.015625);
  expect(runs[0].lostTime).toBeCloseTo(0.9, 6);
});

test('a machine costs CS:GO what it costs the other loops', () => {
  const load = { duration: 5, frameCost: 0.01, stepCost: 0.005 };
  expect(fps(runCsgo(load)) / fps(runModel('accumulator', load))).toBeCloseTo(1, 2);
});

test('under one cap of 144, CS:GO falls short, Godot meets it and Quake III passes it', () => {
  const { capped } = PRESET_LOADS;
  expect(fps(runCsgo(capped))).toBeCloseTo(1 / (1 / 144 + capped.oversleep), -0.5);
  expect(fps(runModel('godot', capped))).toBeCloseTo(144, 1);
  expect(fps(runModel('quake3', capped))).toBeCloseTo(166.7, 1);
  expect(fps(runModel('doom3', capped))).toBeCloseTo(62.5, 1);
});

test('under the preset overload CS:GO holds at 7 ticks a frame, and the accumulator does not', () => {
  expect(Math.max(...runCsgo(PRESET_LOADS.overload).steps)).toBe(7);
  expect(runModel('accumulator', PRESET_LOADS.overload).steps.at(-1)).toBeGreaterThan(50);
});

test('on the noisy display Godot settles on one step a frame, and CS:GO and Unity beat', () => {
  const counts = ({ steps }) => [...new Set(steps)].sort((a, b) => a - b);
  const irregular = runModel('godot', PRESET_LOADS.noisy).steps.filter((count) => count !== 1);
  // The first frame that comes early teaches it the rhythm.
  expect(irregular).toHaveLength(1);
  expect(counts(runCsgo(PRESET_LOADS.noisy))).toEqual([1, 2]);
  expect(counts(runModel('unity', PRESET_LOADS.noisy))).toEqual([0, 1]);
});

test('the frames of a run replay to the same ticks through the textbook accumulator', () => {
  const run = csgoRunOf(runScenario({ duration: 2, cvars: { fps_max: 60 } }).hosts[0]);
  const replayed = runModel('accumulator', replayOf(run));
  expect(replayed.steps).toEqual(run.steps);
});
