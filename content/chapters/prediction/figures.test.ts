import { expect, test } from 'vitest';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import { numberAt, runAt } from '../../shared/test-figures.ts';
import { ownUnits } from '../../shared/street.tsx';
import { guess, lead, queue } from './figures.tsx';
import { MAT, trueAt } from './walks.tsx';

test('prediction hides the ping', () => {
  expect(numberAt(lead, 'firstStep', { ping: 300 })).toBe(numberAt(lead, 'firstStep', { ping: 0 }));
  expect(numberAt(lead, 'lateStep')).toBeGreaterThan(200);
});

test.each([
  [100, 64],
  [300, 64],
  [200, 128],
])('at %i ms and %i tick, a little over a ping’s worth of commands wait', (ping, tickrate) => {
  const extra = numberAt(queue, 'most', { ping, tickrate }) - (ping / 1e3) * tickrate;
  expect(extra).toBeGreaterThan(0);
  expect(extra).toBeLessThan(5);
});

test('only a client that predicts is corrected', () => {
  expect(numberAt(guess, 'correction')).toBeGreaterThan(16);
  expect(numberAt(guess, 'correction', { predict: false })).toBe(0);
});

test.each([0, 200, 300])('at %i ms both twins come to rest in one place, on the mat', (ping) => {
  const [upper, lower] = runAt(lead, { ping }).derived.map(({ stills }) =>
    ownUnits(stillAt(stills, 2.39)),
  );
  expect(lower).toBeCloseTo(upper);
  expect(upper).toBeGreaterThan(MAT.from);
  expect(upper).toBeLessThan(MAT.to);
});

test('the queue holds every command after the acknowledged one, in order', () => {
  for (const {
    client: { pending, acknowledged },
  } of runAt(queue).derived)
    expect(pending.map(({ number }) => number)).toEqual(
      pending.map((_, index) => acknowledged + 1 + index),
    );
});

test('half a ping after the blast, the queue is replayed from the server’s place', () => {
  const [{ stills }] = runAt(guess).derived;
  const thrownBack = (placeOf) =>
    stills.find((still, index) => index > 0 && placeOf(still) < placeOf(stills[index - 1]) - 16);
  const corrected = thrownBack(ownUnits);
  expect(corrected.frame.time - thrownBack(trueAt).frame.time).toBeCloseTo(0.1, 1);
  expect(stills.find(({ client }) => client.pending.some(({ isReplayed }) => isReplayed))).toBe(
    corrected,
  );
  const { pending, confirmed } = corrected.client;
  for (const [index, { predicted }] of pending.entries())
    expect(predicted.x).toBeCloseTo(confirmed.x + ((index + 1) * 250) / 64);
  expect(stillAt(stills, guess.moving.start).client.pending[0].isReplayed).toBe(true);
});
