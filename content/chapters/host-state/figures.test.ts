import { expect, test } from 'vitest';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { hostStateAt } from '../../../src/features/host-state/at-playhead.ts';
import { bill, COMMAND_FRAME, route, shortFrames } from './figures.tsx';
import { runAt } from '../../shared/test-figures.ts';

test.each([
  ['map depot', ['HS_GAME_SHUTDOWN', 'HS_NEW_GAME', 'HS_RUN']],
  ['changelevel depot', ['HS_CHANGE_LEVEL_MP', 'HS_RUN']],
  ['quit', ['HS_GAME_SHUTDOWN', 'HS_SHUTDOWN']],
])('%s is carried out in the frame after its own', (command, states) => {
  const { frames } = runAt(route, { command });
  expect(frames[COMMAND_FRAME].states).toEqual(['HS_RUN']);
  expect(frames[COMMAND_FRAME + 1].states).toEqual(states);
});

test('the route opens with the request made and not yet acted on', () => {
  const state = hostStateAt(runAt(route).host, route.playhead.start);
  expect([state.current, state.pending]).toEqual(['HS_RUN', 'HS_NEW_GAME']);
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
  const shortened = runAt(shortFrames, { command }).derived.filter((frame) => frame.shortened);
  const seconds = shortened.at(-1).time - shortened[0].time;
  expect(seconds).toBeGreaterThan(budget);
  expect(seconds).toBeLessThan(budget + 0.2);
});
