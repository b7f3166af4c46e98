import { describe, expect, test } from 'vitest';
import { Counter, Instant } from '../engine/events/signals.ts';
import { Span } from '../engine/events/spans.ts';
import { frameAt, readFrame } from './recording/frames.ts';
import { counterAt, hostStateAt } from '../features/host-state/at-playhead.ts';
import { summarize } from './recording/summary.ts';
import { runScenario } from './run-scenario.ts';

const run = (scenario) => runScenario({ duration: 2, ...scenario }).hosts[0];
const summary = (scenario) => summarize(run(scenario));
const framesOf = (host) =>
  Array.from({ length: host.frames.length }, (_, index) => readFrame(host, index));
const spansNamed = (host, span, thread = 'main') =>
  host.threads[thread].spansBetween(0, Infinity).filter((found) => found.span === span);
const said = (host) => host.messages.map((message) => message.text.en).join('\n');

describe('on a fast PC', () => {
  test.each([
    ['128 tick reaches fps_max 300', { tickrate: 128 }, 300],
    ['Windows does too', { tickrate: 128, platform: 'windows' }, 300],
    ['the menu runs at 120', { start: 'menu' }, 120],
    ['fps_max 10 gives 30', { cvars: { fps_max: 10 } }, 30],
    [
      'split screen on a console has its own cap',
      { consoleSplitScreen: true, cvars: { fps_max_splitscreen: 50 } },
      50,
    ],
    [
      'a video keeps a window without focus at full speed',
      {
        events: [
          { type: 'focus', time: 0, on: false },
          { type: 'video', time: 0, on: true },
        ],
      },
      300,
    ],
  ])('%s, and always a little under', (_, scenario, cap) => {
    expect(summary(scenario).fps).toBeLessThan(cap);
    expect(summary(scenario).fps).toBeGreaterThan(cap * 0.99);
  });

  test.each(['posix', 'windows'])(
    'a dedicated server on %s runs one frame a tick, whatever fps_max and the focus are',
    (platform) => {
      const events = [{ type: 'focus', time: 0, on: false }];
      const frames = framesOf(
        run({ role: 'dedicated', tickrate: 128, platform, cvars: { fps_max: 40 }, events }),
      );
      expect(frames.slice(1).map((frame) => frame.ticks)).toEqual(Array(256).fill(1));
    },
  );

  test('without focus, 50 ms of waiting come on top of the work of each frame', () => {
    const host = run({ events: [{ type: 'focus', time: 0, on: false }] });
    expect(readFrame(host, 5).time - readFrame(host, 4).end).toBeCloseTo(0.05, 3);
  });

  test('Windows spins through the last millisecond, and POSIX does not', () => {
    const spins = spansNamed(run({ platform: 'windows' }), Span.Spin);
    expect(spins.length).toBeGreaterThan(500);
    expect(Math.max(...spins.map(({ start, end }) => end - start))).toBeLessThan(0.00102);
    expect(spansNamed(run({}), Span.Spin)).toEqual([]);
  });

  test('swallowed time is what passed in the calls that were turned away', () => {
    const host = run({});
    const [before, frame] = [readFrame(host, 1), readFrame(host, 2)];
    expect(frame.filteredTime).toBeCloseTo(before.end - before.time, 4);
  });

  test('the floor of 30 warns once', () => {
    expect(run({ cvars: { fps_max: 10 } }).messages).toHaveLength(1);
  });
});

describe('stage costs move the clock', () => {
  test('a slow server makes more ticks a frame, until the clamp holds it and time is lost', () => {
    const slow = summary({ tickrate: 128, costsMs: { server: 12 } });
    expect(slow.ticksPerFrame).toBeGreaterThan(6);
    expect(slow.lostTime).toBeGreaterThan(0.4);
    expect(slow.gameTime + slow.lostTime).toBeCloseTo(slow.wallTime, 1);
  });

  test('a load asked for in frame n happens in n+1 and is measured by n+2', () => {
    const frames = framesOf(run({ script: [{ frame: 5, command: 'changelevel depot' }] }));
    expect(frames[6].states).toEqual(['HS_CHANGE_LEVEL_MP', 'HS_RUN']);
    expect(frames[6].frameTime).toBeLessThan(0.004);
    expect(frames[7].frameTime).toBeGreaterThan(0.8);
    expect(frames[7]).toMatchObject({ shortened: true, hostFrameTime: 1 / 64 });
  });

  test('a process that stood still for a minute comes back as one clamped frame', () => {
    const result = summary({
      duration: 62,
      events: [{ type: 'hitch', time: 1, ms: 60_000, stage: 'sleep' }],
    });
    expect(result.clampedFrames).toBe(1);
    expect(result.lostTime).toBeCloseTo(59.9, 1);
  });

  test('the worker overlaps the rendering, so a threaded frame is shorter', () => {
    const scenario = (mode) => ({
      cvars: { fps_max: 60, host_thread_mode: mode },
      costsMs: { server: 5, render: 5 },
    });
    const work = (mode) => framesOf(run(scenario(mode))).map((frame) => frame.end - frame.time)[3];
    expect(work(0) - work(2)).toBeCloseTo(0.005, 3);
  });

  test('a command keyed by time runs in the first frame from then on', () => {
    const host = run({ script: [{ time: 0.5, command: 'echo now' }] });
    expect(frameAt(host, host.messages[0].time).index).toBe(host.frames.rowFrom(0.5));
  });
});

describe('when things go wrong', () => {
  test('a host error ends the frame, drops the client and the request, and the loop goes on', () => {
    const host = run({
      script: [{ frame: 4, command: 'quit' }],
      events: [{ type: 'hostError', frame: 4 }],
    });
    const frames = framesOf(host);
    expect(frames[4]).toMatchObject({ unwound: true, rendered: false });
    expect(frames[5]).toMatchObject({ states: ['HS_RUN'], rendered: true });
    expect(hostStateAt(host, frames[5].time)).toMatchObject({
      pending: null,
      lastTransition: { cause: 'hostError' },
    });
    expect(counterAt(host.counters(Counter.ShortFrameWindowSeconds), frames[4].end)).toBe(1);
    expect(frames.slice(4).some((frame) => frame.commandPackets > 0)).toBe(false);
    expect(host.quit).toBeNull();
  });

  test('on a dedicated server it ends the run', () => {
    expect(summary({ role: 'dedicated', events: [{ type: 'hostError', frame: 4 }] })).toMatchObject(
      { frames: 5, quit: 'error' },
    );
  });

  test('the end of a demo leaves only the run pass, so a request stands', () => {
    const events = [
      { type: 'demo', frame: 0, action: 'start' },
      { type: 'demo', frame: 4, action: 'end' },
    ];
    const frames = framesOf(run({ events, script: [{ frame: 4, command: 'disconnect' }] }));
    expect(frames[4]).toMatchObject({ unwound: true, rendered: false });
    expect(frames[5].states).toEqual(['HS_GAME_SHUTDOWN', 'HS_RUN']);
  });

  test('a paused demo adds nothing to the remainder', () => {
    const events = [
      { type: 'demo', frame: 0, action: 'start' },
      { type: 'demo', frame: 2, action: 'pause' },
    ];
    const frames = framesOf(run({ events }));
    expect(frames.at(-1).remainder).toBe(frames[1].remainder);
  });

  test.each([
    [0, 29_000, null],
    [0, 31_000, 30],
    [9, 14_000, null],
    [9, 60_000, 15],
  ])('a server stuck in frame %d for %d ms meets the watchdog after %s s', (frame, ms, limit) => {
    const trace = runScenario({
      role: 'dedicated',
      duration: 32,
      events: [{ type: 'hitch', frame, ms, stage: 'input' }],
      cvars: { sv_cheats: 1, host_framerate: 64 },
    });
    const [host] = trace.hosts;
    expect(host.quit).toBe(limit && 'error');
    if (limit) expect(trace.endTime - readFrame(host, frame).time).toBeCloseTo(limit, 3);
  });

  test('a paused DLL runs no state', () => {
    const events = [
      { type: 'dllState', frame: 2, state: 'paused' },
      { type: 'dllState', frame: 4, state: 'active' },
    ];
    expect(
      framesOf(run({ events }))
        .slice(1, 5)
        .map((frame) => frame.states.length),
    ).toEqual([1, 0, 0, 1]);
  });
});

describe('a dedicated server', () => {
  test('hibernates 5 s after the last player left, and wakes when one joins', () => {
    const events = [
      { type: 'players', time: 1, count: 0 },
      { type: 'players', time: 7, count: 2 },
    ];
    const host = run({ role: 'dedicated', duration: 8, events });
    const sleeps = spansNamed(host, Span.Hibernate);
    expect(sleeps[0].start).toBeCloseTo(6, 1);
    expect(sleeps[0].end - sleeps[0].start).toBeCloseTo(0.02, 9);
    expect(
      host.threads.main.spansBetween(6.1, 6.9).some(({ span }) => span === Span.GameFrame),
    ).toBe(false);
    expect(frameAt(host, 7.9).simulatedTicks).toBe(1);
  });

  test('changes level only once a workshop map has arrived', () => {
    const host = run({
      role: 'dedicated',
      events: [{ type: 'workshopMap', time: 0.2, map: 'depot', downloadMs: 500 }],
    });
    expect(spansNamed(host, Span.HS_CHANGE_LEVEL_MP)[0].start).toBeCloseTo(0.73, 1);
  });

  test('paces snapshots by cl_updaterate', () => {
    const host = run({
      role: 'dedicated',
      tickrate: 128,
      cvars: { cl_updaterate: 32, sv_minupdaterate: 0 },
    });
    expect(Math.abs(host.snapshots.length - 64)).toBeLessThanOrEqual(1);
  });

  test.each([
    [32, 64],
    [0, 2],
  ])('raises cl_updaterate 0 to a floor, with sv_minupdaterate %d', (sv_minupdaterate, count) => {
    const cvars = { cl_updaterate: 0, sv_minupdaterate };
    const host = run({ role: 'dedicated', tickrate: 128, duration: 1.98, cvars });
    expect(host.snapshots.length).toBe(count);
  });
});

describe('two hosts', () => {
  const pair = (scenario) =>
    runScenario({ role: 'client', remoteServer: {}, duration: 3, ...scenario }).hosts;

  test('the client signs on again when the server changes level', () => {
    const [client, server] = pair({ script: [{ time: 0.5, command: 'changelevel depot' }] });
    const signedOn = client.instants(Instant.SignedOn);
    expect(signedOn.length).toBe(2);
    expect(signedOn.row(1).time).toBeGreaterThan(spansNamed(server, Span.LoadLevel)[0].end);
    expect(server.instants(Instant.CommandsRead).rowFrom(2.5)).toBeLessThan(
      server.instants(Instant.CommandsRead).length,
    );
  });

  test('a dead link times out at both ends', () => {
    const [client, server] = pair({
      cvars: { sv_timeout: 1 },
      script: [{ time: 0.5, command: 'net_fakeloss 100' }],
    });
    expect(said(client)).toMatch(/connection to the server timed out/);
    expect(said(server)).toMatch(/Client 0 timed out/);
    expect(client.messages[0].time).toBeCloseTo(1.5, 1);
  });
});

describe('the console', () => {
  test.each([
    ['fps_mxa 60', 'listen', /Unknown command or variable "fps_mxa". Did you mean fps_max\?/],
    ['fps_max sixty', 'listen', /fps_max takes one number/],
    ['fps_max 60 70', 'listen', /fps_max takes one number/],
    ['host_thread_mode 7', 'listen', /host_thread_mode must be within its limits of 0 to 2/],
    ['sv_cheats 2', 'listen', /0 or 1/],
    ['map dust2', 'singleplayer', /no map "dust2"/],
    ['changelevel', 'listen', /Usage: changelevel <map>/],
    ['load yard', 'singleplayer', /no save "yard"/],
    ['load quick', 'listen', /single-player/],
    ['restart', 'listen', /single-player/],
    ['pause', 'listen', /sv_pausable/],
    ['map yard', 'client', /client cannot start a map/],
    ['help fps_max', 'listen', /fps_max is 300 \(default 300\)\. The most frames/],
  ])('%s on a %s host gets a message and changes nothing', (command, role, message) => {
    const frameTimes = Array(12).fill(0.02);
    const host = run({ role, frameTimes, script: [{ frame: 2, command }] });
    const columns = (frames) => frames.map((frame) => ({ ...frame, end: 0 }));
    expect(said(host)).toMatch(message);
    expect(columns(framesOf(host))).toEqual(columns(framesOf(run({ role, frameTimes }))));
  });

  test('takes any letter case, quotes, comments and several statements in a line', () => {
    const host = run({
      script: [{ frame: 0, command: 'FPS_MAX "50"; echo "a;b" // fps_max 100' }],
    });
    expect(said(host)).toBe('a;b');
    expect(frameAt(host, 1).minFrameTime).toBe(Math.fround(1 / 50));
  });

  test('an open console pauses single player only', () => {
    const ticksRun = (role) =>
      frameAt(run({ role, events: [{ type: 'console', frame: 0, on: true }] }), 2).serverTick - 65;
    expect([ticksRun('singleplayer'), ticksRun('listen')]).toEqual([0, 127]);
  });
});
