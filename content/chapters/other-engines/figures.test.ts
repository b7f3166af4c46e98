import { expect, test } from 'vitest';
import { caps, jitter, race, replay, stall } from './figures.tsx';
import { runAt } from '../../shared/test-figures.ts';

test('every engine gives up part of a one-second stall, and Unity the least', () => {
  const lanes = runAt(stall, { ms: 1000 }).derived.toSorted(
    (a, b) => a.run.lostTime - b.run.lostTime,
  );
  expect(lanes[0].id).toBe('unity');
  expect(lanes[0].run.lostTime).toBeGreaterThan(0.5);
});

test('only Quake III keeps up with steps that cost 24 ms', () => {
  const lanes = runAt(race, { cost: 24 }).derived;
  expect(lanes.filter(({ run }) => run.lostTime === 0).map(({ id }) => id)).toEqual(['quake3']);
  const jerkiest = lanes.toSorted((a, b) => a.run.time.length - b.run.time.length)[0];
  expect(jerkiest.id).toBe('unity');
});

test('one cap gives fewer frames in CS:GO, as many in Godot, and more in Quake III', () => {
  const run = runAt(caps, { cap: 240 });
  expect(caps.numbers.csgo(run)).toBeLessThan(230);
  expect(caps.numbers.godot(run)).toBeCloseTo(240);
  expect(caps.numbers.quake(run)).toBeCloseTo(250);
  expect(caps.numbers.doom(run)).toBeCloseTo(62.5);
});

test('the jitter fix evens out nearly every frame', () => {
  const run = runAt(jitter);
  expect(jitter.numbers.plain(run)).toBeGreaterThan(20);
  expect(jitter.numbers.fixed(run)).toBeLessThan(3);
});

test('of the sample capture’s two spikes, one passes the clamp', () => {
  const { frames, summary } = runAt(replay);
  expect(frames.filter(({ frameTime }) => frameTime > 0.03)).toHaveLength(2);
  expect(summary.clampedFrames).toBe(1);
});
