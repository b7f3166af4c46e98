import { expect, test } from 'vitest';
import { behindAt, frameAt } from '../../../src/features/engines/lane.ts';
import { caps, jitter, race, replay, stall } from './figures.tsx';
import { runAt } from '../../shared/test-figures.ts';

test('every engine gives up part of a one-second stall, and Unity the least', () => {
  const lanes = runAt(stall, { ms: 1000 }).derived.toSorted(
    (a, b) => a.run.lostTime - b.run.lostTime,
  );
  expect(lanes[0].id).toBe('unity');
  expect(lanes[0].run.lostTime).toBeGreaterThan(0.5);
});

test('the stall opens after the leaps, with every runner behind by what its engine lost', () => {
  for (const { run } of runAt(stall).derived)
    expect(Math.abs(behindAt(run, stall.playhead.start) - run.lostTime)).toBeLessThan(0.08);
});

test('play keeps step with the very frames that Godot is given, and only the plain walk is uneven', () => {
  const { frames, derived, view } = runAt(jitter);
  const shown = frames
    .filter(({ time }) => time >= view.from && time < view.to)
    .map(({ time }) => frameAt(derived.plain, time + 1 / 480));
  expect(shown).toEqual(shown.map((_, index) => shown[0] + index));
  const stepsOf = (run) => new Set(shown.map((frame) => run.steps[frame]));
  expect([stepsOf(derived.plain), stepsOf(derived.fixed)]).toEqual([
    new Set([0, 1, 2]),
    new Set([1]),
  ]);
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
