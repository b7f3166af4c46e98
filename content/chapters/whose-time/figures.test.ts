import { expect, test } from 'vitest';
import { isClear } from '../../../src/game/hitscan.ts';
import { solids } from '../../../src/game/maps.ts';
import { PLAYER_RADIUS } from '../../../src/game/movement.ts';
import { clicks, clocks, cover, journey, rewind, victim as runner } from './figures.tsx';
import { numberAt, runAt } from '../../shared/test-figures.ts';

const shotsAt = (changes) => {
  const [{ stills }] = runAt(rewind, changes).derived;
  const of = (side) => [
    ...new Map(stills.flatMap((still) => still[side].effects).map((e) => [e.time, e])).values(),
  ];
  return { seen: of('client'), judged: of('server') };
};
const victims = (shots) => shots.map(({ victim }) => victim);

test('a short freeze puts the player’s clock behind, and one tick brings it back', () => {
  const { tick, tickBase } = runAt(clocks).derived;
  const leads = tickBase.map(([, base], index) => base - tick[index][1]);
  const least = Math.min(...leads);
  expect(least).toBeLessThan(0);
  expect(leads[leads.indexOf(least) + 1]).toBe(leads[0]);
});

test.each([0, 70, 150, 250])(
  'at a ping of %i ms, each recorded shot looks like a hit and is one',
  (ping) => {
    const { seen, judged } = shotsAt({ ping });
    expect(victims(seen)).toEqual([1, 1, 1]);
    expect(victims(judged)).toEqual([1, 1, 1]);
    expect(judged[0].rewindSeconds).toBeGreaterThan(ping / 1e3);
  },
);

test('without lag compensation the same shots look like hits, and miss', () => {
  const { seen, judged } = shotsAt({ unlag: false });
  expect(victims(seen)).toEqual([1, 1, 1]);
  expect(victims(judged)).toEqual([null, null, null]);
});

test('the runner is in the open as the shot is fired, and hidden as it is judged', () => {
  const { client, server } = runAt(cover).derived;
  const share = ({ inView, shotTime }) => inView.findLast(([time]) => time <= shotTime)[1];
  expect(share(client)).toBeGreaterThan(0.8);
  expect(share(server)).toBe(0);
});

test.each([
  [200, false],
  [20, true],
])('at a ping of %i ms the target is hit, and its back is in view: %s', (ping, inView) => {
  const { from, victim, target } = runAt(cover, { ping }).derived.stills.at(-1).server.effects[0];
  const back = { x: target.actual.x, y: target.actual.y - 1.2 * PLAYER_RADIUS };
  expect(victim).toBe(1);
  expect(isClear(from, back, solids('yard', 0))).toBe(inView);
});

test('the runner is shot in the open, dies hidden, and is pulled back', () => {
  const { shooter, stills } = runAt(runner).derived;
  expect(shooter.inView.findLast(([time]) => time <= shooter.shotTime)[1]).toBe(1);
  const own = stills.map(({ client }) => client.players.at(-1));
  expect(own.at(-1).y - own.findLast(({ alive }) => alive).y).toBeGreaterThan(PLAYER_RADIUS);
  const hiddenMs = numberAt(runner, 'hidden');
  expect(hiddenMs).toBeGreaterThan(50);
  for (const ping of ['ownPing', 'shooterPing'])
    expect(numberAt(runner, 'hidden', { [ping]: 150 }) - hiddenMs).toBeGreaterThan(30);
});

test('128 tick shortens the click’s journey by less than half', () => {
  const share = numberAt(journey, 'answer', { tickrate: 128 }) / numberAt(journey, 'answer');
  expect(share).toBeGreaterThan(0.5);
  expect(share).toBeLessThan(0.9);
});

test.each([0, 40, 100])('at a ping of %i ms, 64 updates lose most of the gain', (ping) => {
  const [at64, halfway, at128] = runAt(clicks, { ping }).derived.map((row) => row.meanSeconds);
  expect(at64 - at128).toBeGreaterThan(0.015);
  expect(at64 - halfway).toBeLessThan((at64 - at128) / 2);
});
