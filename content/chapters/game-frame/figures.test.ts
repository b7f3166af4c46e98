import { expect, test } from 'vitest';
import { LiveTakes } from '../../../src/site/book/figure/live-takes.ts';
import { chainOf as chainIn } from './chains.ts';
import { door, explosion } from './figures.tsx';
import { runAt } from '../../shared/test-figures.ts';

const chainOf = (follow, values = {}) =>
  chainIn(runAt(door, { follow, ...values }).derived[0], follow);
const stepsOf = (chain) => chain.map(({ step }) => step);

test('an explosion marks the grenade in physics, frees it in step 6, and then tells the client', () => {
  const changes = explosion.steps(runAt(explosion)).filter(({ changed }) => changed);
  expect(changes.map(({ line, changed }) => [line, changed])).toEqual([
    ['runThinkFunctions', 'marked'],
    ["List'); // 6", 'grenades'],
    ["Data'); // 6", 'clientUpdates'],
  ]);
});

test('a pause delays the explosion on the wall clock, and by no tick', () => {
  const [plain, paused] = [0, 2].map((pause) => chainOf('grenade', { pause })[1]);
  expect(paused.tick).toBe(plain.tick);
  expect(paused.time - plain.time).toBeCloseTo(2, 1);
});

test.each([64, 128])('at %i tick the door moves one tick after its event', (tickrate) => {
  const chain = chainOf('door', { tickrate });
  expect(stepsOf(chain)).toEqual([4, 5, 4, 4, 7, 3]);
  expect(chain[2].tick - chain[1].tick).toBe(1);
  expect(chain[5].tick - chain[3].tick).toBe(1);
});

test('a bot looks in step 6, and its shot takes one tick more than its half-second reaction', () => {
  const chain = chainOf('bot');
  expect(stepsOf(chain)).toEqual([6, 4, 6]);
  expect(chain[1].tick - chain[0].tick).toBe(32 + 1);
});

test('a kill reaches the score in the same tick, and a plugin in the next', () => {
  const chain = chainOf('kill');
  expect(stepsOf(chain)).toEqual([4, 6, 'plugins', 2]);
  expect(chain.slice(1, 3).map(({ tick }) => tick - chain[0].tick)).toEqual([0, 1]);
});

test.each([64, 128])(
  'at %i tick the reader’s own press fills the grid, which outlasts the view',
  (tickrate) => {
    const { scenario, view } = runAt(door, { tickrate });
    const live = new LiveTakes([scenario], view, view.from);
    live.add({ use: true });
    const stepsAfter = (seconds) => {
      live.advance(seconds);
      return stepsOf(chainIn(live.takes[0], 'door'));
    };
    expect(stepsAfter(0.1)).toEqual([4]);
    expect(stepsAfter(1.1)).toEqual([4, 5, 4, 4, 7, 3]);
    expect(stepsAfter(6)).toEqual([4, 5, 4, 4, 7, 3]);
  },
);

test('a run that the reader starts at time 0 has a picture at once, and the bot then hits', () => {
  const { scenario, view } = runAt(door, { follow: 'bot' });
  const live = new LiveTakes([scenario], view, 0);
  expect(live.takes[0].stills).not.toHaveLength(0);
  live.advance(1);
  expect(stepsOf(chainIn(live.takes[0], 'bot'))).toEqual([6, 4, 6]);
});
