import { expect, test } from 'vitest';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { LiveTakes } from '../../../src/site/book/figure/live-takes.ts';
import { numberAt, runAt, sweep } from '../../shared/test-figures.ts';
import { advantageSeconds } from './advantage.ts';
import { advantage, peek, play } from './figures.tsx';
import { evenDuel, storyOf } from './read-duel.ts';

const TICK_MS = 1e3 / 64;

test('only the holder’s ping decides the duel, and the first shot to arrive wins it', () => {
  for (const values of sweep(peek, 3)) {
    const { trace } = runEngine(peek.scenario(values));
    const [peeker, holder] = [0, 1].map((id) => storyOf(trace, id));
    expect([peeker.hasWon, holder.hasWon]).toEqual([
      values.holderPing > 25,
      values.holderPing <= 25,
    ]);
    expect(holder.arrived < (peeker.arrived ?? Infinity)).toBe(holder.hasWon);
  }
});

test('doubling the peeker’s ping lets him see sooner, and leaves his lead within a tick', () => {
  const leadMs = (peekerPing) => {
    const { trace } = runAt(peek, { peekerPing });
    return 1e3 * (storyOf(trace, 1).arrived - storyOf(trace, 0).arrived);
  };
  const gain = numberAt(peek, 'headStart', { peekerPing: 150 }) - numberAt(peek, 'headStart');
  expect(gain).toBeGreaterThan(25);
  expect(Math.abs(leadMs(150) - leadMs(75))).toBeLessThan(TICK_MS);
});

test.each([0, 50, 150])(
  'at a ping of %i ms, the measured advantage is what the holder must make up to win',
  (pingMs) => {
    const conditions = { peekerPing: 50, holderPing: pingMs, tickrate: 64, interp: 0 };
    const wins = (moreMs) => {
      const reactionMs = 300 - 1e3 * advantageSeconds(conditions) - moreMs;
      const sides = { peeker: { pingMs: 50, reactionMs: 300 }, holder: { pingMs, reactionMs } };
      return storyOf(runEngine(evenDuel({ ...sides, peekTime: 0.5 }, 1.2)).trace, 1).hasWon;
    };
    expect([wins(TICK_MS), wins(-TICK_MS)]).toEqual([true, false]);
  },
);

test.each([
  [64, 0, 31],
  [128, 0, 16],
  [64, 0.1, 100],
])(
  'at %i tick and cl_interp %f, it is the holder’s ping and %i ms, to within a tick and a frame',
  (tickrate, interp, delayMs) => {
    const { holder, peeker } = runAt(advantage, { tickrate, interp }).derived;
    const rests = [...holder.map(([ping, ms]) => ms - ping), ...peeker.map(([, ms]) => ms - 50)];
    for (const ms of rests) expect(Math.abs(ms - delayMs)).toBeLessThan(1e3 / tickrate + 1e3 / 128);
  },
);

test('a reader’s shot that missed is not taken for the one that won', () => {
  const run = runAt(play, { ownPing: 25 });
  const live = new LiveTakes([run.scenario], run.view, run.view.from);
  live.add({ time: 1, fire: true });
  live.add({ time: 1.8, aimAt: 1, fire: true });
  live.advance(2);
  const { fired, arrived, hasWon } = storyOf(live.takes[0].trace, 0);
  expect([fired, hasWon]).toEqual([1.8, true]);
  expect(1e3 * (arrived - fired)).toBeLessThan(TICK_MS + 25 / 2 + 1);
});

test('a reader who loses is shown the first shot at the enemy, and not one at the crate', () => {
  const run = runAt(play);
  const live = new LiveTakes([run.scenario], run.view, run.view.from);
  live.add({ reactionMs: 60_000 });
  for (const time of [1, 2.08, 2.3]) live.add({ time, fire: true });
  live.advance(2);
  expect(storyOf(live.takes[0].trace, 0)).toMatchObject({ fired: 2.08, hasWon: false });
});
