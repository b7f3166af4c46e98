import { expect, test } from 'vitest';
import { fair, spiral, tunnel, unfair } from './figures.tsx';
import { poseAfter, stepsBy } from './toy-physics.ts';
import { numberAt, runAt, sweep } from '../../shared/test-figures.ts';

test('with a variable step, only the faster machine reaches the ledge', () => {
  const { own, other } = runAt(unfair).derived;
  expect(own.peak).toBeLessThan(54);
  expect(other.peak).toBeGreaterThan(54);
});

test('you end on the ledge exactly when your printed height reaches it, and your friend always does', () => {
  for (const values of sweep(unfair, 10)) {
    const { derived, view } = runAt(unfair, values);
    const end = (who) => poseAfter(derived[who], 54, stepsBy(derived.loops[who], view.to));
    const height = numberAt(unfair, 'own', values) >= 54 ? 54 : 0;
    expect(end('own')).toMatchObject({ height, isAtRest: true });
    expect(end('other')).toMatchObject({ height: 54, isAtRest: true });
  }
});

test('the spiral holds a picture for most of a second, while CS:GO keeps drawing and falls behind', () => {
  const { unclamped, csgo } = runAt(spiral).derived;
  const longestHold = ({ time }) => Math.max(...time.map((at, i) => at - (time[i - 1] ?? 0)));
  expect(longestHold(unclamped)).toBeGreaterThan(0.7);
  expect(longestHold(csgo)).toBeLessThan(0.16);
  expect(csgo.drawnTime.at(-1) / csgo.time.at(-1)).toBeLessThan(0.8);
});

test('with a fixed step, the jump is the same at every frame rate', () => {
  for (const fps of [10, 20, 61, 144]) {
    const { own, other } = runAt(fair, { fps, loop: 'accumulator' }).derived;
    expect(own).toEqual(other);
  }
});

test('a hitch carries the grenade through the wall, unless the step has a limit', () => {
  const hits = (hitch) => runAt(tunnel, { hitch }).derived.map(({ hit }) => hit);
  expect(hits(0)).toEqual([true, true]);
  expect(hits(70)).toEqual([false, true]);
  for (let hitch = 0; hitch <= 100; hitch += 5) expect(hits(hitch)[1]).toBe(true);
});

test('under overload the accumulator’s frames keep growing, and CS:GO’s stop at the clamp', () => {
  const { unclamped, csgo } = runAt(spiral).derived;
  expect([...unclamped.steps]).toEqual([...unclamped.steps].sort((a, b) => a - b));
  expect(unclamped.steps.at(-1)).toBeGreaterThan(20);
  expect(Math.max(...csgo.steps)).toBe(7);
});
