import { expect, test } from 'vitest';
import { followPress, totalSeconds } from '../../../src/features/latency/follow-press.ts';
import { delay, gain, handover, overlap, stepper } from './figures.tsx';
import { picturesOf } from './strobe.tsx';
import { runAt } from '../../shared/test-figures.ts';

test('on two threads the server is free until it outlasts the rendering', () => {
  const points = runAt(gain).derived;
  const at = (ms) => points.find(({ server }) => server === ms);
  expect(at(0).two / at(0).one).toBeCloseTo(1, 1);
  expect(at(6).two / at(0).two).toBeCloseTo(1, 1);
  expect(at(6).one / at(0).one).toBeLessThan(0.7);
  expect(at(12).two / at(0).two).toBeLessThan(0.8);
});

test('two threads draw more pictures of the throw, and each is a step forward', () => {
  const two = runAt(overlap);
  const [few, many] = [two.derived, two].map((run) => picturesOf({ run, from: 0.3 }, 0.15));
  expect(many.length).toBeGreaterThan(1.3 * few.length);
  for (const pictures of [few, many])
    expect(pictures.slice(1).every(({ drawn }, index) => drawn > pictures[index].drawn)).toBe(true);
});

test('the click opens with its result on one screen only', () => {
  const { one, two } = runAt(delay).derived;
  expect(one.path.parts.at(-1).end).toBeLessThan(delay.playhead.start);
  expect(two.path.parts.at(-1).end).toBeGreaterThan(delay.playhead.start);
});

test.each([30, 60, 144, 300])('at %d fps the runner on two threads is a frame behind', (fps) => {
  const { one, two } = runAt(delay, { fps }).derived;
  const [ahead, behind] = [one, two].map(({ stills }) =>
    stills.map(({ client }) => client.players.find(({ kind }) => kind === 'strafer').y),
  );
  expect(behind.at(-1)).toBeCloseTo(ahead.at(-2), 1);
  expect(behind.at(-1)).toBeLessThan(ahead.at(-1));
});

test('the stepped frames pass one tick from the server to the client', () => {
  const frames = runAt(stepper).frames.slice(1, 3);
  expect(frames.map(({ ticks, clientTicks }) => [ticks, clientTicks])).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test.each([
  ['unset', 0],
  [0, 0],
  [1, 1],
  [2, 1],
])('in mode %s the client is %d frames behind', (mode, lag) => {
  const { frames } = runAt(handover, { mode });
  expect(frames.slice(lag).map(({ clientTicks }) => clientTicks)).toEqual(
    frames.slice(0, frames.length - lag).map(({ ticks }) => ticks),
  );
});

test.each([30, 60, 144, 300])(
  'at %d fps a click and its prediction come about a frame later',
  (fps) => {
    const [one, two] = [false, true].map((threaded) =>
      followPress(runAt(delay, { fps, threaded }).trace, 0),
    );
    for (const path of ['parts', 'predicted']) {
      const frames = (totalSeconds(two[path]) - totalSeconds(one[path])) * fps;
      expect(frames).toBeGreaterThan(0.6);
      expect(frames).toBeLessThan(1.05);
    }
  },
);

test.each([30, 60, 144, 300])('at %d fps the own shot is drawn when its path says', (fps) => {
  const { one, two } = runAt(delay, { fps }).derived;
  for (const { stills, path } of [one, two]) {
    const first = stills.find(({ client }) => client.effects.some(({ type }) => type === 'shot'));
    expect(first.frame.end).toBe(path.predicted.at(-1).end);
  }
});
