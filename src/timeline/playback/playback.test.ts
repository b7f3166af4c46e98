import { expect, test, vi } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { createPlayhead } from '../../ui/motion/playhead.ts';
import { playFrom, stepFrom } from './playback.ts';

const trace = runScenario({ duration: 1 });
const { frames, ticks } = trace.hosts[0];

test('a step goes to the start of the next or the previous frame or tick', () => {
  const frame = (row) => frames.columns.time.at(row);
  expect(stepFrom(trace, frame(9), 'frame', 1)).toBe(frame(10));
  expect(stepFrom(trace, frame(9), 'frame', -1)).toBe(frame(8));
  expect(stepFrom(trace, frame(9) + 1e-4, 'frame', -1)).toBe(frame(9));
  expect(stepFrom(trace, ticks.columns.start.at(4), 'tick', 1)).toBe(ticks.columns.start.at(5));
});

test('a step past either end goes nowhere', () => {
  expect(stepFrom(trace, 0, 'tick', -1)).toBe(0);
  expect(stepFrom(trace, trace.endTime, 'frame', 1)).toBe(trace.endTime);
});

test('playing stops at the end of a finished run, and waits at the end of a growing one', () => {
  expect(playFrom(trace, 0.9, 1, null)).toEqual({ time: trace.endTime, ended: true });
  const growing = { startTime: 0, endTime: 1, complete: false };
  expect(playFrom(growing, 0.9, 1, null)).toEqual({ time: 1, ended: false });
});

test('a loop wraps round, and is entered at its start', () => {
  const loop = { from: 0.25, to: 0.5 };
  expect(playFrom(trace, 0.375, 0.25, loop).time).toBe(0.375);
  expect(playFrom(trace, 0.75, 0.125, loop).time).toBe(0.25);
});

test('a playhead tells its listeners of real moves only', () => {
  const playhead = createPlayhead(1);
  const listener = vi.fn();
  const unsubscribe = playhead.subscribe(listener);
  for (const time of [1, NaN, 2]) playhead.set(time);
  unsubscribe();
  playhead.set(3);
  expect(listener).toHaveBeenCalledTimes(1);
  expect(playhead.get()).toBe(3);
});
