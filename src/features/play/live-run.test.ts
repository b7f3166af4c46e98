import { expect, test } from 'vitest';
import { Counter, Instant } from '../../engine/events/signals.ts';
import { summarize } from '../../sim/recording/summary.ts';
import { compactScenario } from '../../formats/scenario/compact.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { warnOfCommands } from '../../sim/settings/warnings.ts';
import { Simulation } from '../../sim/simulation.ts';
import { worldPicture } from '../world/world-picture.ts';
import { LIVE_LIMITS, LiveRun } from './live-run.ts';
import { MISHAPS, scenarioFor, withClient } from './mishaps.ts';

const start = (scenario = {}) => new LiveRun(parseScenario(scenario), { onLaunch: warnOfCommands });
const rowsOf = (table) => Array.from({ length: table.length }, (_, row) => table.row(row));

function play(live, seconds, speed = 1) {
  for (let shown = 0; shown < seconds * 60 && !live.ended; shown++) live.advance(1 / 60, speed);
}

test('the limiter decides the frames, not the display, and slow motion slows the clock', () => {
  const live = start();
  play(live, 2, 0.5);
  expect(live.trace.endTime).toBeCloseTo(1, 9);
  expect(summarize(live.trace.hosts[0]).fps).toBeCloseTo(298, 0);
});

test.each([undefined, { framesInFlight: 2, gpuMs: 6, gpuJitter: 0.5 }])(
  'the recording replays to the same frames and the same world, with the display %j',
  (display) => {
    const live = start({
      role: 'client',
      remoteServer: {},
      bots: 2,
      jitter: 0.3,
      display,
      cvars: { net_fakelag: 40, net_fakeloss: 5 },
    });
    const entries = [
      { move: 'right' },
      { aim: { x: 300, y: 90 }, fire: true },
      { command: 'fps_max 90' },
      { type: 'focus', on: false },
      { move: 'up', throw: true },
      { type: 'focus', on: true },
    ];
    for (const entry of entries) {
      live.add(entry);
      play(live, 0.31);
      live.step('tick');
      live.advance(0.4, 1);
    }
    const replay = new Simulation(
      parseScenario(JSON.parse(JSON.stringify(compactScenario(live.recording)))),
    );
    replay.runUntil(Infinity);
    expect(rowsOf(replay.trace.hosts[0].frames)).toEqual(rowsOf(live.trace.hosts[0].frames));
    expect(worldPicture(replay).client).toEqual(worldPicture(live.simulation).client);
  },
);

test('a tab left hidden for a minute comes back as one clamped frame', () => {
  const live = start();
  play(live, 1);
  live.advance(60, 1);
  play(live, 1);
  const summary = summarize(live.trace.hosts[0]);
  expect(summary.clampedFrames).toBe(1);
  expect(summary.maxFrameTime).toBeCloseTo(60, 1);
  expect(summary.gameTime).toBeCloseTo(2.1, 1);
});

test('a step runs one frame, or on to the next tick', () => {
  const live = start();
  const [host] = live.trace.hosts;
  live.step('frame');
  live.step('frame');
  expect([host.frames.length, host.ticks.length]).toEqual([2, 0]);
  live.step('tick');
  expect([host.frames.length, host.ticks.length]).toEqual([5, 1]);
});

test('a variable applies at once and only once, and a tick rate needs a new run', () => {
  const live = start();
  play(live, 0.1);
  live.add({ command: 'FPS_MAX 50; fps_max nonsense' });
  expect(live.adopt(parseScenario({ cvars: { fps_max: 50, tv_enable: 1 } }))).toBe(true);
  expect(live.adopt(parseScenario({ tickrate: 128 }))).toBe(false);
  play(live, 0.1);
  expect(live.recording.script.map(({ command }) => command)).toEqual([
    'FPS_MAX 50; fps_max nonsense',
    'tv_enable 1',
  ]);
  expect(live.simulation.drivers[0].host.cvars).toMatchObject({ fps_max: 50, tv_enable: 1 });
});

test('memory stops growing once the oldest part is dropped', () => {
  const live = start({ cvars: { fps_max: 100 } });
  const playFor = (seconds) => {
    for (let call = 0; call < seconds * 4; call++) live.advance(0.25, 1);
    return live.trace.byteLength;
  };
  const [once, twice] = [playFor(LIVE_LIMITS.keptSeconds), playFor(LIVE_LIMITS.keptSeconds)];
  expect(live.trace.startTime).toBeCloseTo(LIVE_LIMITS.keptSeconds, 6);
  expect(twice).toBeLessThan(once * 1.1);
});

test.each([
  ['hitch', (host) => summarize(host).clampedFrames],
  ['lostFocus', (host) => host.counters(Counter.Focused).length / 2],
  ['hostError', (host) => host.instants(Instant.HostError).length],
  ['demoEnd', (host) => host.instants(Instant.DemoEnded).length],
  ['watchdog', (host) => host.instants(Instant.WatchdogExpired).length],
  ['hibernation', (host) => host.counters(Counter.Hibernating).length],
  ['workshop', (host) => host.counters(Counter.WorkshopDownload).length / 2],
])('the mishap %s happens once, whatever the role was', (name, count) => {
  for (const base of [{}, { role: 'dedicated' }, { role: 'client', remoteServer: {} }]) {
    const live = new LiveRun(scenarioFor(MISHAPS[name], parseScenario(base)));
    for (const entry of MISHAPS[name].entries) live.add({ ...entry, time: entry.time + 0.5 });
    play(live, 6);
    expect(count(live.trace.hosts[0])).toBe(1);
    expect(() => parseScenario(live.recording)).not.toThrow();
  }
});

test('a display is taken up without a new run, and is in the recording', () => {
  const live = start({ display: { refreshHz: 75 } });
  play(live, 0.1);
  expect(live.adopt(parseScenario({ display: { vsync: true } }))).toBe(true);
  expect(live.recording.display).toMatchObject({ refreshHz: 60, vsync: true });
  expect(live.adopt(parseScenario({}))).toBe(true);
  expect(live.recording.display).toBeUndefined();
  // A queue changes the frames, so it needs a new run.
  expect(live.adopt(parseScenario({ display: { framesInFlight: 2 } }))).toBe(false);
});

test('a dedicated server has no client, until one is asked for', () => {
  const server = parseScenario({ role: 'dedicated' });
  expect([server, withClient(server)].map((each) => new LiveRun(each).hasClient)).toEqual([
    false,
    true,
  ]);
});

test('a refused value gets its message, and does not spoil the recording', () => {
  const live = start();
  live.add({ command: 'sv_cheats 1; host_timescale 999999' });
  play(live, 1);
  expect(live.trace.hosts[0].messages.map(({ text }) => text.en)).toEqual([
    expect.stringMatching(/host_timescale .*limits/),
  ]);
  expect(parseScenario(live.recording).script).toMatchObject([{ command: 'sv_cheats 1' }]);
});
