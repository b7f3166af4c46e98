import { expect, test } from 'vitest';
import { toHtml } from '../../../src/site/to-html.ts';
import { budget, emptying, faults, overload, snapshots, walk } from './figures.tsx';
import { meanLag } from './players-view.tsx';
import { runnerIn } from '../../shared/trailed-runner.tsx';
import { runAt } from '../../shared/test-figures.ts';

/** `sv`, `+-` and `var`, in ticks. */
function readingOf(figure, values) {
  const { server, tickInterval } = runAt(figure, values).derived;
  return {
    sv: server.computeSeconds / tickInterval,
    spread: server.computeDeviationSeconds / tickInterval,
    variation: server.startDeviationSeconds / tickInterval,
  };
}

test.each([
  ['playing', 1, '1'],
  ['paused', 0, '1'],
  ['empty', 0, '0'],
])('a server that is %s counts %i ticks and sends %s snapshots', (state, ticks, sent) => {
  const steps = walk.steps(runAt(walk, { state })).map(({ variables }) => variables);
  expect(steps.at(-1)['server.tick'] - steps[0]['server.tick']).toBe(ticks);
  expect(steps.at(-1).snapshots).toBe(sent);
});

test('a client gets the snapshots that it asks for, but no fewer than 64', () => {
  const rates = [20, 64, 128].map((updaterate) =>
    snapshots.numbers.perSecond(runAt(snapshots, { updaterate })),
  );
  expect(rates).toEqual([64, 64, 128]);
});

test('an empty server stops its tick at once, and its game five seconds later', () => {
  const { ticks, gameFrames, serverFrames } = runAt(emptying).derived;
  expect(ticks.at(-1)[1] / 64).toBeCloseTo(1, 1);
  expect(gameFrames.at(-1)[1] / 64).toBeCloseTo(6, 1);
  expect(serverFrames.at(-1)[0]).toBeGreaterThan(8.9);
});

test('work that is calm at 64 tick raises sv and var at 128, and a little more runs away', () => {
  expect(readingOf(budget, { tickrate: 64 }).variation).toBeLessThan(0.001);
  expect(readingOf(budget).variation).toBeGreaterThan(0.2);
  expect(readingOf(budget).sv).toBeGreaterThan(1.1);
  expect(readingOf(budget, { work: 9 }).sv).toBeGreaterThan(3 * readingOf(budget).sv);
  expect(runAt(budget, { work: 12 }).frames.at(-1).lostTime).toBeGreaterThan(0);
});

test.each([
  ['none', [false, false, false]],
  ['heavy', [true, true, true]],
  ['halved', [false, false, false]],
  ['spikes', [false, true, true]],
  ['stalls', [false, false, true]],
])('the fault "%s" has its own pattern of high numbers', (fault, high) => {
  const { sv, spread, variation } = readingOf(faults, { fault });
  expect([sv > 0.9, spread > 0.2, variation > 0.2]).toEqual(high);
});

test('the gaps between frames are drawn, with the two ticks that follow a stall', async () => {
  const html = await toHtml(faults.draw(runAt(faults), { width: 870, locale: 'en' }));
  expect(html).toContain('data-ticks="2"');
});

/** How far the runner moves on the player's screen in each frame. */
const stridesIn = (stills) =>
  stills
    .slice(1)
    .map(({ client }, index) => Math.abs(runnerIn(client) - runnerIn(stills[index].client)));

test('on an overloaded server the runner freezes, lurches and falls behind', () => {
  const { healthy, loaded } = runAt(overload).derived;
  const frozen = (stills) =>
    stridesIn(stills).filter((units) => units === 0).length / stills.length;
  expect(frozen(healthy)).toBeLessThan(0.03);
  expect(frozen(loaded)).toBeGreaterThan(0.5);
  expect(Math.max(...stridesIn(loaded))).toBeGreaterThan(3 * Math.max(...stridesIn(healthy)));
  expect(healthy.at(-1).client.tick - loaded.at(-1).client.tick).toBeGreaterThan(32);
});

test('work that fits in a tick does not show', () => {
  const { healthy, loaded } = runAt(overload, { work: 6 }).derived;
  expect(Math.abs(healthy.at(-1).client.tick - loaded.at(-1).client.tick)).toBeLessThan(2);
});

test('fewer snapshots make the picture older, and no rougher', () => {
  const [few, many] = [64, 128].map(
    (updaterate) => runAt(snapshots, { updaterate }).derived.stills,
  );
  expect(meanLag(few, 1 / 128) - meanLag(many, 1 / 128)).toBeGreaterThan(0.01);
  expect(Math.max(...stridesIn(few))).toBeLessThan(1.1 * Math.max(...stridesIn(many)));
});
