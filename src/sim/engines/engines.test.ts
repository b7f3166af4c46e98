import { randomLcg } from 'd3';
import { describe, expect, test } from 'vitest';
import { doom3 } from './doom3.ts';
import { godot } from './godot.ts';
import { MODELS } from './models.ts';
import { quake3 } from './quake3.ts';
import { runLoop, runModel } from './run-loop.ts';
import { unity } from './unity.ts';

const fastMachine = { duration: 20, frameCost: 0.001, stepCost: 0.0001 };
const fps = ({ time }) => (time.length - 1) / (time.at(-1) - time[0]);
const counts = (values) => [...new Set(values)].sort((a, b) => a - b);

/** The steps that follow a stall, over many phases of the step. */
function stepsAfterStall(create, stall = 1) {
  const leads = Array.from({ length: 50 }, (_, index) => 0.017 + index / 1000);
  return counts(leads.map((lead) => runLoop(create(), { frameTimes: [lead, stall] }).steps.at(-1)));
}

test.each([
  ['doom3', 0.016],
  ['quake3', 0.05],
  ['unity', 0.02],
  ['godot', 1 / 60],
])('a step of %s covers %f s', (id, step) => {
  const run = runModel(id, fastMachine);
  const steps = run.steps.reduce((sum, count) => sum + count);
  expect(MODELS[id].step).toBe(step);
  expect(run.gameTime.at(-1) / steps).toBeCloseTo(step, 10);
  expect(Math.abs(steps - 20 / step)).toBeLessThan(2);
});

describe('DOOM 3', () => {
  test('waits for each tic, so a fast machine draws 62.5 frames a second of one tic each', () => {
    const run = runModel('doom3', { ...fastMachine, oversleep: 0.001 });
    expect(fps(run)).toBeCloseTo(62.5, 6);
    expect(counts(run.steps)).toEqual([1]);
  });

  test('carries the part of a tic that a frame leaves over', () => {
    const run = runModel('doom3', { frameTimes: [0.024, 0.024, 0.024, 0.024] });
    expect([...run.steps]).toEqual([1, 2, 1, 2]);
  });

  test('draws with no fraction', () => {
    const run = runModel('doom3', { frameTimes: [0.024, 0.03] });
    expect(run.drawnTime).toEqual(run.gameTime);
  });

  test('runs 10 tics after a stall of a second, and forgets the rest', () => {
    expect(stepsAfterStall(doom3)).toEqual([10]);
    const run = runModel('doom3', { frameTimes: [1, 0.016] });
    expect([...run.steps]).toEqual([10, 1]);
    expect(run.lostTime).toBeCloseTo(52 * 0.016, 9);
  });

  test.each([1, 3, 12])('with com_fixedTic %i runs exactly that many, without waiting', (tics) => {
    const run = runLoop(doom3({ fixedTic: tics }), { frameTimes: [0.001, 0.001, 1] });
    expect([...run.steps]).toEqual([tics, tics, tics]);
  });
});

describe('Quake III', () => {
  test('a dedicated server ignores com_maxfps', () => {
    expect(quake3({ maxFps: 20 }).earliestStart()).toBe(0.05);
    expect(quake3({ maxFps: 20, dedicated: true }).earliestStart()).toBe(0.001);
  });

  test.each([
    [undefined, 90.9],
    [85, 90.9],
    [60, 62.5],
    [144, 166.7],
  ])('turns com_maxfps %s into %f fps, whatever the oversleep', (maxFps, expected) => {
    const run = runLoop(quake3({ maxFps }), { ...fastMachine, oversleep: 0.002 });
    expect(fps(run)).toBeCloseTo(expected, 1);
  });

  test('never runs a frame shorter than a millisecond', () => {
    const run = runModel('quake3', { duration: 1, frameCost: 0.0001, stepCost: 0 });
    expect(fps(run)).toBeCloseTo(1000, 6);
    expect(quake3().frame(0.0002, 0.0002).interpolated).toBe(0.001);
  });

  test('runs 4 game frames after a stall of a second, and 20 when dedicated', () => {
    expect(stepsAfterStall(quake3)).toEqual([4]);
    expect(stepsAfterStall(() => quake3({ dedicated: true }))).toEqual([20]);
  });

  test('caps the delta at 200 ms when hosting locally, else at 5000', () => {
    expect(quake3().frame(9, 9)).toMatchObject({ simulated: 0.2, lost: 8.8 });
    expect(quake3({ dedicated: true }).frame(9, 9)).toMatchObject({ simulated: 5, lost: 4 });
  });

  test('rounds the step of sv_fps down to whole milliseconds and keeps the residual', () => {
    const slice = quake3({ serverFps: 30 }).frame(0.1, 0.1);
    expect(slice).toEqual({ steps: 3, simulated: 0.099, interpolated: 0.001, lost: 0 });
  });
});

describe('Unity', () => {
  test('runs 16 or 17 fixed updates after a stall of a second', () => {
    expect(stepsAfterStall(unity)).toEqual([16, 17]);
  });

  test('reports 0.333 for a frame of 1.016 s, and time goes from 0.107 to 0.440', () => {
    const { drawnTime, lostTime } = runModel('unity', { frameTimes: [0.107, 1.016] });
    expect([...drawnTime].map((time) => time.toFixed(3))).toEqual(['0.107', '0.440']);
    expect(drawnTime[1] - drawnTime[0]).toBeCloseTo(0.3333333, 9);
    expect(lostTime).toBeCloseTo(1.016 - 0.3333333, 9);
  });
});

describe('Godot', () => {
  /** The share of frames with no step or two, on a 60 Hz display with noisy timestamps. */
  function irregularShare(jitterFix, shiftInSteps, seed) {
    const random = randomLcg(seed);
    const stamps = Array.from(
      { length: 6000 },
      (_, frame) => (frame + 1 + shiftInSteps) / 60 + (random() - 0.5) / 1000,
    );
    const frameTimes = stamps.map((stamp, frame) => stamp - (stamps[frame - 1] ?? 0));
    const { steps } = runLoop(godot({ jitterFix }), { frameTimes });
    return steps.filter((count) => count !== 1).length / steps.length;
  }

  test.each([1, 2, 3])('evens out noisy frames with its jitter fix (seed %i)', (seed) => {
    expect(irregularShare(0, 0, seed)).toBeCloseTo(0.5, 1);
    expect(irregularShare(0.5, 0, seed)).toBeLessThan(0.01);
    expect(irregularShare(undefined, 0, seed)).toBeLessThan(0.01);
  });

  test.each([0, 0.5])('has no irregular frame half a step later, with a fix of %f', (jitterFix) => {
    expect(irregularShare(jitterFix, 0.5, 1)).toBe(0);
  });

  test('runs 8 steps after a stall of a second, and loses the rest', () => {
    expect(stepsAfterStall(godot)).toEqual([8]);
    expect(godot().frame(1.005, 1.005).lost).toBeCloseTo(52 / 60, 9);
  });

  test('follows physics_ticks_per_second', () => {
    const { steps } = runLoop(godot({ ticksPerSecond: 120 }), fastMachine);
    expect(Math.abs(steps.reduce((sum, count) => sum + count) - 20 * 120)).toBeLessThan(2);
  });

  test('moves its picture on by at least an eighth of the frame, and at least 1 µs', () => {
    const random = randomLcg(7);
    const frameTimes = Array.from({ length: 5000 }, () => random() ** 4 / 20);
    const { drawnTime } = runModel('godot', { frameTimes });
    const early = frameTimes.filter(
      (length, frame) =>
        drawnTime[frame] - (drawnTime[frame - 1] ?? 0) < Math.max(length / 8, 1e-6) - 1e-10,
    );
    expect(early).toEqual([]);
  });

  test('pays oversleep back, so it reaches its cap', () => {
    const run = runModel('godot', { ...fastMachine, maxFps: 144, oversleep: 0.001 });
    expect(fps(run)).toBeCloseTo(144, 3);
  });

  test('does not race to make up the frames of a stall', () => {
    const hitches = [{ time: 1, duration: 1 }];
    const run = runModel('godot', { ...fastMachine, duration: 3, maxFps: 100, hitches });
    expect(Math.abs(run.time.length - 200)).toBeLessThan(4);
  });
});
