import { expect, test } from 'vitest';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { badMap, forgotten, unwind, watchdog } from './figures.tsx';
import { LiveTakes } from '../../../src/site/book/figure/live-takes.ts';
import { screenAt } from '../../shared/game-screen.tsx';
import { runAt } from '../../shared/test-figures.ts';

test('a misspelt map leaves the machine alone', () => {
  const { frames } = runAt(badMap, { command: 'map yrad' });
  expect(new Set(frames.flatMap(({ states }) => states))).toEqual(new Set(['HS_RUN']));
});

test('a failed new game stops the server, and a failed change of level does not', () => {
  const broken = runAt(badMap);
  expect(broken.frames.at(-1).serverTick).toBe(0);
  expect(screenAt(broken.derived[0], badMap.playhead.start)).toMatchObject({
    shows: 'menu',
    fault: 'levelFailed',
  });
  const { frames, derived } = runAt(badMap, { command: 'changelevel broken' });
  const load = frames.findIndex(({ states }) => states.length > 1);
  expect(frames[load].serverTick).toBe(frames[load - 1].serverTick + 1);
  expect(screenAt(derived[0], badMap.playhead.start).pane.map).toBe('yard');
});

test('a host error drops the reader at the menu, and map starts a new game', () => {
  const { scenario, view } = runAt(badMap);
  const live = new LiveTakes([scenario], view, 1);
  live.add({ type: 'hostError' });
  live.advance(0.1);
  expect(screenAt(live.takes[0], live.time)).toMatchObject({ shows: 'menu', fault: 'hostError' });
  live.add({ command: 'map yard' });
  live.advance(2);
  expect(screenAt(live.takes[0], live.time)).toMatchObject({ shows: 'level', fault: undefined });
});

test('a game that the reader quits is seen to close before it starts again', () => {
  const { scenario, view } = runAt(badMap);
  const live = new LiveTakes([scenario], view, 1);
  live.add({ command: 'quit' });
  live.advance(1);
  expect([screenAt(live.takes[0], live.time).shows, live.ended]).toEqual(['closed', false]);
  live.advance(2);
  expect(live.ended).toBe(true);
});

test('both jumps skip the same calls, and only the error disconnects', () => {
  const [error, demo, none] = ['hostError', 'demoEnd', 'none'].map(
    (fault) => runAt(unwind, { fault }).derived,
  );
  expect(error.calls.findLast(({ entered }) => entered).name).toBe('Cbuf_Execute');
  expect(demo.calls).toEqual(error.calls);
  expect([error.skipped, none.skipped]).toEqual([8, 0]);
  expect([error.fate, demo.fate, none.fate]).toEqual(['dropped', 'running', 'running']);
});

test('a host error wipes a request to quit', () => {
  expect(runAt(forgotten).host.quit).not.toBeNull();
  expect(runAt(forgotten, { error: true }).host.quit).toBeNull();
});

test('the watchdog ends the server at the deadline that the chart draws', () => {
  expect(runAt(watchdog, { stall: 14.5 }).host.quit).toBeNull();
  expect(runAt(watchdog, { stall: 15 }).host.quit).toBe('error');
  expect(runAt(watchdog, { stall: 18 }).trace.endTime).toBeCloseTo(17, 1);
});

test('the watchdog does not time a load', () => {
  const script = [{ frame: 3, command: 'changelevel depot' }];
  const { host } = runEngine({ role: 'dedicated', costsMs: { load: 40e3 }, script, duration: 41 });
  expect(host.quit).toBeNull();
});
