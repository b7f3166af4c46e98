import { range } from 'd3';
import { expect, test } from 'vitest';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { hostStateAt } from '../../../src/features/host-state/at-playhead.ts';
import { bill, route, shortFrames } from './figures.tsx';
import { screenAt } from '../../shared/game-screen.tsx';
import { unitsWalked } from '../../shared/pan.tsx';
import { runAt } from '../../shared/test-figures.ts';

/** What the screen shows, in order, with the name of the map for a level. */
function screensOf(command) {
  const [take] = runAt(route, { command }).derived;
  return range(0.1, 5, 0.1)
    .map((time) => screenAt(take, time))
    .map(({ shows, pane }) => (shows === 'level' ? pane.map : shows))
    .filter((shown, index, all) => shown !== all[index - 1]);
}

test.each([
  ['map depot', ['HS_GAME_SHUTDOWN', 'HS_NEW_GAME', 'HS_RUN'], ['yard', 'plaque', 'depot']],
  ['changelevel depot', ['HS_CHANGE_LEVEL_MP', 'HS_RUN'], ['yard', 'depot']],
  ['disconnect', ['HS_GAME_SHUTDOWN', 'HS_RUN'], ['yard', 'menu']],
  ['quit', ['HS_GAME_SHUTDOWN', 'HS_SHUTDOWN'], ['yard', 'closed']],
])('%s is carried out in the frame after its own', (command, states, screens) => {
  const { frames, host, scenario } = runAt(route, { command });
  const own = host.frames.rowFrom(scenario.script[0].time);
  expect(frames[own].states).toEqual(['HS_RUN']);
  expect(frames[own + 1].states).toEqual(states);
  expect(screensOf(command)).toEqual(screens);
});

test('the route opens on the plaque, in the state that loads', () => {
  const { host, derived } = runAt(route);
  expect(hostStateAt(host, route.playhead.start).current).toBe('HS_NEW_GAME');
  expect(screenAt(derived[0], route.playhead.start).shows).toBe('plaque');
});

test('the walk after a change of level falls behind the one with no window', () => {
  const { derived, host } = runAt(shortFrames);
  const [slow, full] = [derived.frames, derived.unshortened].map(
    (frames) =>
      unitsWalked(frames[10], host.tickInterval) - unitsWalked(frames[0], host.tickInterval),
  );
  expect(slow / full).toBeCloseTo(0.625, 2);
  expect(derived.unshortened.some(({ shortened }) => shortened)).toBe(false);
});

test('a map after quit on one line keeps the game open', () => {
  const script = [{ frame: 1, command: 'quit; map depot' }];
  expect(runEngine({ role: 'singleplayer', script, duration: 1 }).host.quit).toBeNull();
});

test('the load is work in one frame and frame time in the next', () => {
  const { loading, after } = runAt(bill).derived;
  expect(loading.end - loading.time).toBeGreaterThan(0.5);
  expect(loading.frameTime).toBeLessThan(0.017);
  expect(after.frameTime).toBeGreaterThan(0.5);
});

test('only a later new game goes without short frames', () => {
  const ticks = ['firstMap', 'changelevel', 'laterMap'].map(
    (kind) => runAt(bill, { kind }).derived.after.ticks,
  );
  expect(ticks).toEqual([1, 1, 6]);
});

test.each([
  ['changelevel depot', 0.5],
  ['changelevel2 depot', 1.5],
])('after %s the window lasts a little over %d s', (command, budget) => {
  const shortened = runAt(shortFrames, { command }).derived.frames.filter(
    (frame) => frame.shortened,
  );
  const seconds = shortened.at(-1).time - shortened[0].time;
  expect(seconds).toBeGreaterThan(budget);
  expect(seconds).toBeLessThan(budget + 0.2);
});
