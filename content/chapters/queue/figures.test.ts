import { expect, test } from 'vitest';
import { LiveTakes } from '../../../src/site/book/figure/live-takes.ts';
import { firstSeenTime } from '../../../src/sim/display/displayed-frames.ts';
import { numberAt, runAt } from '../../shared/test-figures.ts';
import { degreesIn } from '../../shared/turning.tsx';
import { cliff, feel, pile, scenes, stall } from './figures.tsx';

test('the reader’s own turn reaches the capped screen two GPU times sooner, give or take a frame', () => {
  const { derived, view } = runAt(feel);
  const live = new LiveTakes(
    derived.map(({ scenario }) => scenario),
    view,
    0.5,
  );
  live.add({ aim: { x: 400, y: 400 } });
  live.advance(0.3);
  const [late, prompt] = live.takes.map(({ host, stills }) =>
    firstSeenTime(host, stills.find((still) => degreesIn(still, 'client') > 0).frame.index),
  );
  expect(late - prompt).toBeGreaterThan(0.03);
  expect(late - prompt).toBeLessThan(0.09);
});

test.each([
  [{ cpuMs: 6, inFlight: 3 }, 100, 30],
  [{ cpuMs: 6, inFlight: 2 }, 100, 20],
  [{ cpuMs: 6, inFlight: 1 }, 62, 16],
  [{ cpuMs: 12, inFlight: 3 }, 83, 22],
])('%o gives %i fps and %i ms', (values, fps, delay) => {
  expect([numberAt(pile, 'fps', values), numberAt(pile, 'delay', values)]).toEqual([fps, delay]);
});

test('a cap of 90 saves nearly half the wait, a higher one nothing, and a far lower one less', () => {
  const waitAt = (cap) => numberAt(cliff, 'wait', { cap });
  expect(waitAt(90) / waitAt(140)).toBeCloseTo(0.53, 2);
  expect(waitAt(105)).toBe(waitAt(160));
  expect(waitAt(40)).toBeGreaterThan(waitAt(90));
});

test('smoke triples the delay under a fixed cap, and adds only its own time with low latency', () => {
  const added = (name) => [10, 14].map((gpuMs) => numberAt(scenes, name, { gpuMs }));
  expect(added('cappedDelay')).toEqual([13, 42]);
  expect(added('timedDelay')).toEqual([13, 17]);
  expect(numberAt(scenes, 'timedFps', { gpuMs: 6 })).toBeGreaterThan(160);
});

test('after a stall the picture takes three small steps, and then jumps', () => {
  const { derived, frames } = runAt(stall);
  const frozen = derived.findIndex(({ screen }) => screen.end - screen.start > 0.05);
  const steps = derived
    .slice(frozen + 1, frozen + 6)
    .map(({ row }) => Math.round(frames[row].hostFrameTime * 1e3));
  expect(steps).toEqual([10, 10, 10, 70, 10]);
});
