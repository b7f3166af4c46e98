import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plainClock } from '../engine/idle-ports.ts';
import { launchHost } from '../engine/launch.ts';
import { engineFrame } from '../engine/outer-frame.ts';
import { tickIntervalFor } from '../engine/tick-interval.ts';
import { CallRecorder } from './recording/call-log.ts';
import { frameRow } from './recording/frame-row.ts';
import { runScenario } from './run-scenario.ts';

const folder = new URL('../../conformance/', import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
const named = (columns, rows) =>
  rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));
const table = (name) => named(read(name).columns, read(name).rows);

test.each(table('tick-interval.json'))(
  '-tickrate $tickrate gives $interval s',
  ({ tickrate, interval }) => {
    expect(tickIntervalFor(tickrate)).toBe(interval);
  },
);

describe.each([
  ['posix', 'sleepPosix'],
  ['windows', 'sleepWindows'],
])('the limiter on %s', (platform, sleepColumn) => {
  test.each(table('limiter.json'))('$role, $start, $cvars, after $accumulated s', (row) => {
    let now = 0;
    const host = launchHost({ ...row, platform, clock: plainClock(() => now) });
    host.time.nextTick = Math.fround(row.nextTick);
    now = row.accumulated;
    const sleep = engineFrame(host);
    expect(host.outer.frameCount).toBe(row.runs ? 1 : 0);
    expect(host.outer.minFrameTime).toBe(row.minFrameTime);
    expect(host.cvars.fps_max).toBe(row.fpsMaxAfter);
    expect(Math.abs(sleep - row[sleepColumn])).toBeLessThan(10e-9);
  });
});

const runs = readdirSync(new URL('runs/', folder)).map((name) => ({
  name,
  ...read(`runs/${name}`),
}));
const vectorSpans = new Set(
  runs
    .flatMap((run) => named(run.columns, run.frames))
    .flatMap((row) => [...(row.calls ?? []), ...(row.workerCalls ?? [])]),
);
const TIMES = new Set(['hostFrameTime', 'remainder', 'nextTick', 'interpolation']);
const FREE = { input: 0, server: 0, client: 0, clientFrame: 0, render: 0, sound: 0, load: 0 };

describe.each([
  ['the default costs', {}],
  ['no costs', { costsMs: FREE }],
  ['costs that fit no frame', { costsMs: { server: 20_000, render: 300 }, jitter: 0.5 }],
])('with %s', (_, model) => {
  test.each(runs)('$name', ({ scenario, columns, frames }) => {
    const calls = [];
    const tracer = (trace) => new CallRecorder(trace, (frameCalls) => calls.push(frameCalls));
    const [host] = runScenario({ ...scenario, ...model }, { tracer }).hosts;
    expect(host.frames.length).toBe(frames.length);

    let time = 0;
    named(columns, frames).forEach((expected, index) => {
      const actual = {
        ...frameRow(host, index),
        calls: calls[index].calls.filter((name) => vectorSpans.has(name)),
        workerCalls: calls[index].workerCalls.filter((name) => vectorSpans.has(name)),
      };
      time += scenario.frameTimes[index];
      expect(actual.time).toBe(time);
      expect(actual.frameTime).toBe(Math.fround(scenario.frameTimes[index]));
      for (const [column, value] of Object.entries(expected)) {
        const where = `${column} in frame ${index}`;
        if (TIMES.has(column) && value !== null)
          expect(actual[column], where).toBeCloseTo(value, 9);
        else expect(actual[column], where).toEqual(value);
      }
    });
  });
});
