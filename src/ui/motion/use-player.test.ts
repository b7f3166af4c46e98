import { expect, test } from 'vitest';
import { nextPhase } from './use-player.ts';

/** How often a pass starts again in 10.5 s on a 60 Hz display. */
function loopsOf(seconds: number): number {
  let [phase, loops] = [0, 0];
  for (let refresh = 0; refresh < 630; refresh++) {
    const next = nextPhase(phase, 1 / 60, seconds);
    if (next < phase) loops++;
    phase = next;
  }
  return loops;
}

test('a short pass keeps its speed, and comes round only once a second', () => {
  expect(nextPhase(0, 0.03, 0.06)).toBeCloseTo(0.5);
  expect([0.06, 0.4, 1].map(loopsOf)).toEqual([10, 10, 10]);
});

test('a long pass does not rest', () => {
  expect(loopsOf(2)).toBe(5);
  expect(nextPhase(0.9, 0.4, 2)).toBeCloseTo(0.1);
});
