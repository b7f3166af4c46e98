import { range } from 'd3';
import { expect, test } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { finish } from '../../trace/job.ts';
import { CAUSES, diagnose } from './diagnose.ts';
import { findMatchingRun } from './matching-run.ts';
import { EXAMPLES, readingsAt, scenarioOf } from './model-server.ts';
import { readPaste } from './read-paste.ts';
import { readFields } from './readings.ts';

const server = (workMs, more = {}) => ({
  remoteServer: { jitter: 0.3, costsMs: { server: workMs, ...more } },
});
const holdUps = (stage, ms) => ({
  events: range(0.1, 3, 0.23).map((time) => ({ type: 'hitch', host: 'server', stage, time, ms })),
});

/** What an operator would copy from the screen. */
function netGraphText(trace, time) {
  const r = readingsAt(trace, time);
  return `fps: 144 var: 3.0 ms ping: ${r.ping.toFixed(0)} ms
    loss: ${r.loss.toFixed(0)}% choke: ${r.choke.toFixed(0)}%
    tick: ${r.tick.toFixed(1)} sv: ${r.sv.toFixed(1)} +- ${r.spread.toFixed(1)} ms var: ${r.var.toFixed(3)} ms`;
}

// These scenarios are built otherwise than the ones that the search tries.
test.each([
  ['overload', { tickrate: 128, ...server(8) }],
  ['overload', server(17)],
  ['stalls', { ...server(4), ...holdUps('server', 35) }],
  ['wake-ups', { ...server(3), ...holdUps('sleep', 25) }],
  ['wake-ups', { tickrate: 128, remoteServer: { jitter: 1, costsMs: { oversleep: 2.5 } } }],
  ['choke', { ...server(3), strafers: 9, cvars: { rate: 4000 } }],
  ['loss', { ...server(3), cvars: { net_fakeloss: 12, net_fakelag: 40 } }],
  ['healthy', server(6)],
])('a run with %s planted gives that cause, and a run with its numbers (%#)', (cause, planted) => {
  const trace = runScenario({ role: 'client', duration: 3, seed: 7, ...planted });
  const { readings } = readFields(readPaste(netGraphText(trace, 2.8)).typed);
  const diagnosis = diagnose(readings);
  expect(diagnosis).toMatchObject({ cause, others: [] });

  const { scenario, time, misses } = finish(findMatchingRun(readings, diagnosis));
  const again = readingsAt(runScenario(scenario), time);
  expect(misses).toEqual([]);
  for (const name of ['sv', 'spread', 'var', 'loss', 'choke', 'ping'])
    expect(Math.abs(again[name] - readings[name]), name).toBeLessThan(0.2 * readings[name] + 0.15);
  expect(diagnose(again).cause).toBe(cause);
});

test.each(CAUSES)('the example of %s is diagnosed as that', (cause) => {
  expect(diagnose(readingsAt(runScenario(scenarioOf(EXAMPLES[cause])), 2.75)).cause).toBe(cause);
});

test('half the players cure the run that matches an overloaded server', () => {
  const readings = { fps: 121.5, players: 18, sv: 6.9, spread: 1.8, var: 1.2 };
  const { scenario, time, misses } = finish(findMatchingRun(readings, diagnose(readings)));
  expect(misses).toEqual([]);
  expect(diagnose(readingsAt(runScenario({ ...scenario, clients: 9 }), time)).cause).toBe(
    'healthy',
  );
});

test('a number that no run can show is reported as a miss', () => {
  const readings = { tick: 64, sv: 2, fps: 500 };
  expect(finish(findMatchingRun(readings, diagnose(readings))).misses).toEqual(['fps']);
});

test.each([
  [{ sv: 7.5 }, { cause: 'healthy', guess: 'assumed', at128: 'overload' }],
  [
    { sv: 7.5, fps: 120 },
    { cause: 'overload', tickrate: 128, guess: 'fromFps' },
  ],
  [
    { sv: 15.6, fps: 64 },
    { cause: 'overload', guess: 'assumed', at128: null },
  ],
  [
    { tick: 100, sv: 9 },
    { cause: 'overload', tickrate: 102.4, guess: null },
  ],
  [{ tick: 128, sv: 9, spread: 30, var: 29 }, { cause: 'stalls' }],
  [
    { tick: 128, sv: 2, var: 3 },
    { cause: 'wake-ups', doubts: ['noSpread'] },
  ],
  [
    { tick: 128, sv: 9, loss: 30 },
    { cause: 'overload', others: ['loss'] },
  ],
  [
    { tick: 128, sv: 2, spread: 0.2, var: 0.9, loss: 30 },
    { cause: 'loss', others: ['wake-ups'] },
  ],
  [
    { choke: 20, rate: 786432 },
    { cause: 'choke', doubts: ['noServer', 'highRate'] },
  ],
  [{ fps: 50, players: 0 }, { doubts: ['emptyServer', 'noSv'] }],
  [{ tick: 128, fps: 64, sv: 2, var: 0, loss: 0, choke: 0 }, { doubts: ['fpsMismatch'] }],
])('%j gives %j', (readings, expected) => {
  expect(diagnose(readings)).toMatchObject(expected);
});

test('numbers that can show no fault get no diagnosis', () => {
  expect(diagnose({ tick: 128, ping: 40, players: 10 })).toBeNull();
});
