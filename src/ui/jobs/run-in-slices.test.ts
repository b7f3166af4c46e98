import { afterEach, expect, test, vi } from 'vitest';
import { runInSlices } from './run-in-slices.ts';

function slowJob(steps) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const seen = [];
  function* job() {
    for (let step = 0; step < steps; step++) {
      now += 3;
      yield void seen.push(step);
    }
    return 'done';
  }
  return { job: job(), seen };
}

afterEach(() => vi.restoreAllMocks());

test('a long job gives way after a slice, and ends later', async () => {
  const { job, seen } = slowJob(10);
  const result = new Promise((resolve) => runInSlices(job, resolve));
  expect(seen).toHaveLength(2);
  expect(await result).toBe('done');
});

test('a cancelled job takes no more steps', async () => {
  const { job, seen } = slowJob(10);
  runInSlices(job, () => {})();
  await new Promise((resolve) => runInSlices(slowJob(10).job, resolve));
  expect(seen).toHaveLength(2);
});
