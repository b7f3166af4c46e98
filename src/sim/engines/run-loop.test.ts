import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODEL_IDS, MODELS } from './models.ts';
import { runModel } from './run-loop.ts';

const overloaded = { duration: 60, frameCost: 0.004, stepCost: 0.022 };

describe('the textbook loops', () => {
  test('a variable step is one step, as long as the frame', () => {
    const run = runModel('variable', { frameTimes: [0.25, 1] });
    expect([...run.steps]).toEqual([1, 1]);
    expect([...run.gameTime]).toEqual([0.25, 1.25]);
  });

  test('a semi-fixed step ends the frame with a short step', () => {
    const run = runModel('semi-fixed', { frameTimes: [0.001, 1 / 64, 0.04] });
    expect([...run.steps]).toEqual([1, 1, 3]);
    expect(run.gameTime).toEqual(run.time);
  });

  test('an accumulator carries the rest, and catches up on a whole stall', () => {
    const run = runModel('accumulator', { frameTimes: [0.01, 0.01, 1] });
    expect([...run.steps]).toEqual([0, 1, 64]);
    expect(run.drawnTime[2]).toBeCloseTo(1.02, 12);
  });
});

describe('when a step costs more than it covers', () => {
  test.each(['accumulator', 'semi-fixed'])('%s spirals: its frames grow without end', (id) => {
    const { steps } = runModel(id, overloaded);
    expect([...steps]).toEqual([...steps].sort((a, b) => a - b));
    expect(steps.at(-1) / steps.at(-2)).toBeCloseTo(0.022 * 64, 1);
    expect(steps.at(-1)).toBeGreaterThan(500);
  });

  test('a year of the spiral is still only a few dozen frames to compute', () => {
    const { steps } = runModel('accumulator', { duration: 3e7, frameCost: 10, stepCost: 0.03 });
    expect(steps.length).toBeLessThan(40);
    expect(steps.at(-1)).toBeGreaterThan(1e8);
  });

  test.each([
    ['doom3', 10],
    ['unity', 17],
    ['godot', 8],
  ])('%s stops at %i steps a frame, and loses time instead', (id, most) => {
    const { steps, lostTime } = runModel(id, overloaded);
    expect(Math.max(...steps)).toBe(most);
    expect(lostTime).toBeGreaterThan(3);
  });
});

test('a loop that waits lets recorded frames pass, and ends at the same wall time', () => {
  const run = runModel('doom3', { frameTimes: Array.from({ length: 1000 }, () => 0.004) });
  expect(run.time).toHaveLength(250);
  expect(run.time.at(-1)).toBeCloseTo(4, 9);
});

test('a hitch lengthens one frame, in whatever order the hitches are given', () => {
  const hitches = [
    { time: 3, duration: 0.5 },
    { time: 0.5, duration: 1 },
  ];
  const { time } = runModel('variable', { duration: 4, frameCost: 0.5, stepCost: 0, hitches });
  expect([...time]).toEqual([0.5, 2, 2.5, 3, 4]);
});

test.each(MODEL_IDS)('%s simulates or loses all the wall time, to within two steps', (id) => {
  const frameTimes = fc.array(fc.double({ min: 1e-4, max: 1.5, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(frameTimes, (lengths) => {
      const { time, gameTime, lostTime } = runModel(id, { frameTimes: lengths });
      const owed = (time.at(-1) ?? 0) - (gameTime.at(-1) ?? 0) - lostTime;
      expect(Math.abs(owed)).toBeLessThanOrEqual(2 * (MODELS[id].step ?? 1e-9));
    }),
    { seed: 5 },
  );
});

test.each([
  [{ frameCost: 0 }, /5,000,000 frames/],
  [{ duration: 3e7 }, /5,000,000 frames/],
  [{ stepCost: -1 }, /stepCost/],
  [{ duration: NaN }, /duration/],
])('a load with %o is refused at once', (change, message) => {
  expect(() => runModel('unity', { ...overloaded, ...change })).toThrow(message);
});
