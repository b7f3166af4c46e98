import { expect, test } from 'vitest';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { badMap, FAULT_FRAME, forgotten, unwind, watchdog } from './figures.tsx';
import { runAt } from '../../shared/test-figures.ts';

test('a misspelt map leaves the machine alone', () => {
  const { frames } = runAt(badMap, { command: 'map yrad' });
  expect(new Set(frames.flatMap(({ states }) => states))).toEqual(new Set(['HS_RUN']));
});

test('a failed new game stops the server, and a failed change of level does not', () => {
  expect(runAt(badMap).frames.at(-1).serverTick).toBe(0);
  const { frames } = runAt(badMap, { command: 'changelevel broken' });
  expect(frames[FAULT_FRAME + 1].serverTick).toBe(frames[FAULT_FRAME].serverTick + 1);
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
