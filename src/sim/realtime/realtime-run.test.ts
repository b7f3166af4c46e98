import { expect, test } from 'vitest';
import { Instant } from '../../engine/events/signals.ts';
import { Span } from '../../engine/events/spans.ts';
import { summarize } from '../recording/summary.ts';
import { parseScenario } from '../scenario/parse.ts';
import { RealtimeRun } from './realtime-run.ts';
import { testTimer } from './test-timer.ts';

async function run(scenario, { timer = testTimer(), signal, ...options } = {}) {
  const realtime = new RealtimeRun(parseScenario(scenario), timer, options);
  await realtime.runUntil(Infinity, signal);
  return realtime.trace;
}

test.each([0, 0.001, 0.015])(
  'a dedicated server keeps its 128 ticks a second when sleeps run %s s over',
  async (oversleep) => {
    const trace = await run(
      { role: 'dedicated', tickrate: 128, duration: 5 },
      { timer: testTimer(oversleep) },
    );
    expect(Math.abs(summarize(trace.hosts[0]).ticks - 640)).toBeLessThanOrEqual(3);
    expect(trace).toMatchObject({ timing: 'measured', complete: true });
  },
);

test('the time between ticks is slept, not spun', async () => {
  const timer = testTimer();
  await run({ role: 'dedicated', tickrate: 128, duration: 5 }, { timer });
  expect(timer.sleptSeconds).toBeGreaterThan(4.9);
});

test("a span lasts as long as the game's own work, whatever the modelled costs", async () => {
  const timer = testTimer();
  const game = () => ({ server: { runThinkFunctions: () => timer.block(0.003) } });
  const trace = await run(
    { role: 'dedicated', duration: 0.2, costsMs: { server: 100 } },
    { timer, game },
  );
  const physics = trace.hosts[0].threads.main
    .spansBetween(0, 1)
    .filter(({ span }) => span === Span.Physics);
  expect(physics.length).toBe(12);
  for (const { start, end } of physics) expect(end - start).toBeCloseTo(0.003, 4);
});

test('the script and the events happen at their times', async () => {
  const trace = await run({
    script: [
      { time: 1, command: 'fps_max 50' },
      { time: 3, command: 'quit' },
    ],
    events: [{ type: 'hitch', time: 0.5, ms: 250 }],
  });
  const [host] = trace.hosts;
  expect(summarize(host)).toMatchObject({
    quit: 'desktop',
    clampedFrames: 1,
    lostTime: expect.closeTo(0.15, 2),
  });
  expect(summarize(host, host.frames.rowAt(1.5), host.frames.rowAt(2.5)).fps).toBeCloseTo(50, 1);
  expect(trace.endTime).toBeCloseTo(3, 1);
});

test('a stuck frame lasts until the watchdog, or until the end of the run', async () => {
  const events = [{ type: 'hitch', time: 1, ms: 3_600_000 }];
  const watched = await run({ role: 'dedicated', duration: 60, events });
  expect([watched.hosts[0].quit, Math.round(watched.endTime)]).toEqual(['error', 16]);
  expect((await run({ duration: 2, events })).endTime).toBeCloseTo(2, 2);
});

test('two hosts keep their own rates, and packets cross between them', async () => {
  const [client, server] = (
    await run({ role: 'client', remoteServer: {}, duration: 2, cvars: { fps_max: 100 } })
  ).hosts;
  expect(summarize(client).fps).toBeCloseTo(100, 0);
  expect(summarize(server).ticksPerSecond).toBeCloseTo(64, 0);
  expect(server.instants(Instant.CommandsRead).length).toBeGreaterThan(120);
  expect(client.instants(Instant.SnapshotRead).length).toBeGreaterThan(120);
});

test('an abort cuts even a long wait short, and leaves a whole trace', async () => {
  const timer = testTimer();
  const signal = {
    get aborted() {
      return timer.sleptSeconds > 1;
    },
  };
  const events = [{ type: 'focus', time: 0.5, on: false }];
  const trace = await run({ events, cvars: { engine_no_focus_sleep: 5000 } }, { timer, signal });
  expect(trace.complete).toBe(true);
  expect(trace.endTime).toBeLessThan(1.2);
});

test.each([
  [{ frameTimes: [0.01] }, /^frameTimes: a real-time run/],
  [
    { role: 'client', remoteServer: {}, events: [{ type: 'hitch', time: 1, ms: 9 }] },
    /^events\[0\]: .*share one thread/,
  ],
])('%j is refused', (scenario, message) => expect(run(scenario)).rejects.toThrow(message));
