import {
  linkSync,
  symlinkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { deviation, mean, sum } from 'd3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { displayedFrames } from '../../sim/display/displayed-frames.ts';
import { pacing } from '../../sim/display/pacing.ts';
import { finish } from '../../trace/job.ts';
import { describePacing } from './describe-pacing.ts';
import { testTimer } from '../../sim/realtime/test-timer.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { publicSummary, summarize } from '../../sim/recording/summary.ts';
import { Progress } from '../progress.ts';
import { collector, tickscope } from '../test-io.ts';

const run = (scenario, flags = '', overrides = {}) =>
  tickscope(
    ['run', '-', ...flags.split(' ').filter(Boolean)],
    typeof scenario === 'string' ? scenario : JSON.stringify(scenario),
    overrides,
  );
const rowsOf = (ndjson) =>
  ndjson
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tickscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe('formats', () => {
  test('the summary for people says what the engine made of the settings', async () => {
    const { status, stdout, stderr } = await run({
      tickrate: 100,
      duration: 1,
      cvars: { fps_max: 10 },
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Listen server at 102\.4 tick/);
    expect(stdout).toMatch(/Frames +29 \(30 fps\)/);
    expect(stdout).toContain('tickrate 100 gives 102.4.');
    expect(stderr).toMatch(/^\[0\.000 s\] warning: .*fps_max/);
  });

  test('json sums up a run of many slices as if all its frames had been kept', async () => {
    const scenario = {
      role: 'client',
      remoteServer: {},
      duration: 30,
      events: [{ type: 'hitch', time: 20, ms: 300 }],
    };
    const [own, remote] = runScenario(scenario).hosts.map((host) => publicSummary(summarize(host)));
    const { net: _net, ...summary } = JSON.parse((await run(scenario, '--format json')).stdout);
    expect(summary).toEqual({ ...own, timing: 'modelled', remoteServer: remote });
    expect(summary.lostTime).toBeCloseTo(0.2, 1);
  });

  test.each([
    [
      'gainedTime',
      /Time gained +200 ms: 390\.63 ms of game time in 200 ms/,
      { frameTimes: Array(400).fill(0.0005) },
    ],
    ['gainedTime', /Time gained +2 s: /, { cvars: { sv_cheats: 1, host_timescale: 3 } }],
    ['slowedTime', /Time slowed +750 ms: /, { cvars: { sv_cheats: 1, host_timescale: 0.25 } }],
    ['reversedTime', /Time reversed +4 s ran/, { cvars: { sv_cheats: 1, host_framerate: -0.25 } }],
  ])('%s is reported as %s', async (field, line, settings) => {
    const scenario = { frameTimes: Array(16).fill(1 / 16), ...settings };
    const { stdout } = await run(scenario);
    expect(stdout).toMatch(line);
    expect(stdout).not.toContain('Time lost');
    expect(JSON.parse((await run(scenario, '--format json')).stdout)[field]).toBeGreaterThan(0);
  });

  test("the summary for people comes with a warning of the script's ignored variable", async () => {
    const { stderr } = await run({
      duration: 0.1,
      script: [{ frame: 0, command: 'host_framerate 9' }],
    });
    expect(stderr).toContain('warning: host_framerate 9 gives 0. It needs sv_cheats 1.');
  });

  test('a format for programs warns of an ignored variable on standard error', async () => {
    const { stderr } = await run({ duration: 0.1, cvars: { host_timescale: 3 } }, '--format csv');
    expect(stderr).toContain('warning: host_timescale 3 gives 1. It needs sv_cheats 1.');
  });

  test('ndjson with --calls gives the rows of a conformance vector', async () => {
    const vector = JSON.parse(readFileSync('conformance/runs/order-threaded-listen.json', 'utf8'));
    const rows = rowsOf((await run(vector.scenario, '--format ndjson --calls')).stdout);
    const known = new Set(vector.frames.flatMap((row) => row.slice(-2).flat()));
    for (const row of rows) {
      for (const key of ['calls', 'workerCalls'])
        row[key] = row[key].filter((name) => known.has(name));
    }
    expect(rows.map((row) => vector.columns.map((name) => row[name]))).toEqual(vector.frames);
    expect(rows.map(({ frame }) => frame)).toEqual(vector.frames.map((_, index) => index));
  });

  test("--remote prints the server's frames and calls", async () => {
    const scenario = { role: 'client', remoteServer: {}, duration: 0.5 };
    const last = rowsOf((await run(scenario, '--format ndjson --calls --remote')).stdout).at(-1);
    expect(last).toMatchObject({
      rendered: false,
      ticks: 1,
      calls: expect.arrayContaining(['SV_Frame']),
    });
  });

  test('a run without frames still gives a whole file', async () => {
    expect((await run({ frameTimes: [] }, '--format csv')).stdout).toMatch(/^frame,time,.*quit\n$/);
    expect(JSON.parse((await run({ frameTimes: [] }, '--format chrome')).stdout)).toHaveProperty(
      'traceEvents',
    );
    expect((await run({ frameTimes: [] })).stdout).not.toContain('NaN');
  });
});

describe('the console', () => {
  test.each([
    ['a host error', { type: 'hostError', time: 1 }, 'Host_Error'],
    ['the watchdog', { type: 'hitch', time: 1, ms: 60_000 }, 'watchdog'],
  ])('a run that %s ends says so', async (_, event, words) => {
    const { stdout, stderr } = await run({ role: 'dedicated', events: [event] }, '--format json');
    expect(JSON.parse(stdout).quit).toBe('error');
    expect(stderr).toContain(words);
    expect(stderr).toContain('The run ended in a host error');
  });

  test('a flood of warnings is cut short', async () => {
    const script = Array.from({ length: 130 }, (_, frame) => ({ frame, command: 'nonsense' }));
    const lines = (await run({ script, duration: 1 })).stderr.trimEnd().split('\n');
    expect(lines).toHaveLength(101);
    expect(lines.at(-1)).toBe('… and 30 more.');
  });

  test('a flood within one frame shows its beginning, and counts the rest', async () => {
    const script = Array.from({ length: 300 }, (_, n) => ({
      frame: 0,
      command: `x${n};`.repeat(100),
    }));
    const lines = (await run({ script, duration: 0.1 })).stderr.trimEnd().split('\n');
    expect(lines.slice(0, 100).filter((line) => line.includes('"x0"'))).toHaveLength(100);
    expect(lines.slice(100)).toEqual(['… and 29,900 more.']);
  });

  test("a scenario's text cannot steer the terminal", async () => {
    const { stdout, stderr } = await run({
      title: 'a\x1b[2J',
      duration: 0.1,
      script: [{ frame: 0, command: 'b\x1b[2J' }],
    });
    expect(stdout).toContain('a\ufffd[2J');
    expect(stdout + stderr).not.toContain('\x1b');
  });
});

test.each([
  ['{"tickrate": 64,}', '', /line 1, column 17: a comma/],
  [{ role: 'dedicatd' }, '', /role: .*Did you mean "dedicated"/],
  [{ tickrte: 64 }, '', /Did you mean "tickrate"/],
  [{ cvars: { fps_mx: 64 } }, '', /Did you mean "fps_max"/],
  [{ frameTimes: [0.01, -1] }, '', /frameTimes\[1\]: must not be negative/],
  [{ duration: 3e7 }, '', /duration: .* over the limit/],
  [{ cvars: { sv_cheats: 1, host_timescale: 1e12 } }, '', /host_timescale/],
  ['', '', /empty/],
  ['```json\n{}\n```', '', /remove the ``` lines/],
  ['{"duration": NaN}', '', /JSON has no NaN/],
  [{ tickrate: '128' }, '', /tickrate: .*"128". Write it without quotes/],
  [{ role: 'ｌｉｓｔｅｎ' }, '', /Did you mean "listen"/],
  [{}, '--format xml', /human, json, ndjson, csv, chrome/],
  [{}, '--calls', /--calls needs --format ndjson/],
  [{}, '--format csv --remote', /remoteServer/],
  [{}, '--formt json', /Did you mean --format/],
  [{}, '--output no-such-folder/a.csv', /Cannot write no-such-folder\/a.csv: no such file/],
])('%j %s is refused with its cause', async (scenario, flags, cause) => {
  const { status, stdout, stderr } = await run(scenario, flags);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at |Internal/);
});

test.each([
  ['missing.json', 'tickscope: Cannot read missing.json: no such file or directory.\n'],
  ['src', 'tickscope: Cannot read src: it is a folder, not a file.\n'],
])('the path %s is refused by name', async (path, stderr) => {
  expect(await tickscope(['run', path])).toEqual({ status: 1, stdout: '', stderr });
});

describe('output', () => {
  test('a closed pipe ends the run at once, quietly', async () => {
    let writes = 0;
    const stdout = new Writable({
      write: (_chunk, _encoding, done) =>
        done(++writes < 2 ? null : Object.assign(new Error(), { code: 'EPIPE' })),
    });
    const outcome = await run({ duration: 3600 }, '--format chrome', { stdout });
    expect([outcome.status, outcome.stderr, writes]).toEqual([0, '', 2]);
  });

  test('a slow reader is never handed more than one piece', async () => {
    const queued = [];
    const stdout = new Writable({
      write(_chunk, _encoding, done) {
        setImmediate(() => {
          queued.push(this.writableLength);
          done();
        });
      },
    });
    await run({ duration: 2 }, '--format chrome', { stdout });
    expect(queued.length).toBeGreaterThan(10);
    expect(Math.max(...queued)).toBeLessThan(70_000);
  });

  test("a file's extension gives its format", async () => {
    const path = join(scratchFolder(), 'frames.CSV');
    const { stdout } = await tickscope(['run', '-', '-o', path], '{"duration":1}');
    expect(stdout).toBe('');
    expect(readFileSync(path, 'utf8')).toBe((await run({ duration: 1 }, '--format csv')).stdout);
  });

  test('neither Ctrl-C nor naming the input destroys a file', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'kept.json');
    writeFileSync(path, '{}');
    const interrupted = await tickscope(['run', '-', '-o', path], '{}', {
      catchInterrupt: () => AbortSignal.abort(),
    });
    expect(interrupted.status).toBe(130);
    expect((await tickscope(['run', path, '-o', path])).stderr).toContain('is also the input');
    expect(readdirSync(folder)).toEqual(['kept.json']);
    expect(readFileSync(path, 'utf8')).toBe('{}');
  });

  test.each([linkSync, symlinkSync])('a link to the input is refused (%#)', async (link) => {
    const folder = scratchFolder();
    const [input, output] = [join(folder, 'a.json'), join(folder, 'b.json')];
    writeFileSync(input, '{}');
    link(input, output);
    expect((await tickscope(['run', input, '-o', output])).stderr).toContain('is also the input');
  });

  test('a read-only file is not replaced', async () => {
    const path = join(scratchFolder(), 'kept.json');
    writeFileSync(path, 'kept', { mode: 0o444 });
    expect((await tickscope(['run', '-', '-o', path], '{}')).stderr).toContain('it is read-only');
    expect(readFileSync(path, 'utf8')).toBe('kept');
  });

  test.each([
    [true, /^\r.\[K█{12}░{12} 50% {2}half\r.\[K$/],
    [false, /^$/],
  ])('progress is drawn only on a terminal, and erased (%s)', (isTTY, expected) => {
    let shown = '';
    let nowMs = 0;
    const progress = new Progress(
      Object.assign(
        collector((text) => (shown += text)),
        { isTTY },
      ),
      () => nowMs,
    );
    progress.show(0.1, 'too early');
    nowMs = 1000;
    progress.show(0.5, 'half');
    progress.clear();
    expect(shown).toMatch(expected);
  });
});

test('--version and --help succeed', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await tickscope(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(await tickscope(['run', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--calls'),
  });
});

describe('--realtime', () => {
  const server = { role: 'dedicated', tickrate: 128, duration: 5 };

  test('reports how late the frames began', async () => {
    const { stdout } = await run(server, '--realtime --format json', { timer: testTimer(0.0004) });
    const { timing, ticks, jitter } = JSON.parse(stdout);
    expect([timing, ticks]).toEqual(['measured', 640]);
    expect(jitter.median).toBeCloseTo(0.0004, 4);
    expect(jitter.max).toBeGreaterThanOrEqual(jitter.p99);
  });

  test('Ctrl-C still prints the summary', async () => {
    const timer = testTimer();
    const signal = {
      get aborted() {
        return timer.sleptSeconds > 1;
      },
    };
    const { status, stdout } = await run(server, '--realtime', {
      timer,
      catchInterrupt: () => signal,
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Dedicated server at 128 tick: 1(\.\d+)? s, measured[^]*Jitter/);
  });
});

describe('with a display', () => {
  // Long enough for the command to drop pages of frames as it goes.
  const long = { duration: 30, jitter: 0.4, events: [{ type: 'hitch', time: 14, ms: 80 }] };

  test.each([
    { gpuMs: 5, vsync: true },
    { gpuMs: 3, gpuJitter: 0.5, framesInFlight: 3 },
  ])('ndjson and the summary agree with the whole trace, for %j', async (display) => {
    const [host] = runScenario({ ...long, display }).hosts;
    const rows = rowsOf((await run({ ...long, display }, '--format ndjson')).stdout);
    expect(rows.map((row) => `${row.presentTime} ${row.shownTime}`).join()).toBe(
      [...displayedFrames(host)].map((f) => `${f.present} ${f.screen?.start ?? null}`).join(),
    );
    const summary = describePacing(finish(pacing(host)), { refreshHz: 60, ...display }, 'modelled');
    expect(summary).toMatch(/Animation error/);
    expect((await run({ ...long, display })).stdout).toContain(summary);
  });

  test('a frame that draws nothing has neither time, and a run without a display no such fields', async () => {
    const events = [{ type: 'dllState', frame: 1, state: 'paused' }];
    const rowsWith = async (display) =>
      rowsOf((await run({ duration: 0.02, events, display }, '--format ndjson')).stdout);
    expect((await rowsWith({ framesInFlight: 1 })).slice(0, 2)).toMatchObject([
      { presentTime: expect.any(Number), shownTime: expect.any(Number) },
      { presentTime: null, shownTime: null },
    ]);
    expect((await rowsWith(undefined))[0]).not.toHaveProperty('presentTime');
  });

  test('present blocks on a real clock too, unless a second host would stall with it', async () => {
    const scenario = { duration: 0.5, display: { framesInFlight: 1, vsync: true, images: 2 } };
    const flags = '--realtime --format ndjson';
    const rows = rowsOf((await run(scenario, flags, { timer: testTimer() })).stdout);
    expect(rows.at(-2).frameTime).toBeCloseTo(1 / 60, 3);
    const { stderr } = await run({ ...scenario, role: 'client', remoteServer: {} }, flags);
    expect(stderr).toMatch(/display\.framesInFlight: in real time two hosts share one thread/);
  });
});

test('the summary says so when even starts hide uneven presents', async () => {
  const events = [1, 3, 5, 7, 9, 11].map((frame) => ({ type: 'hitch', frame, ms: 4 }));
  const costsMs = { input: 0, server: 0, client: 0, render: 2 };
  const { stdout } = await run({ duration: 0.1, cvars: { fps_max: 130 }, costsMs, events });
  expect(stdout).toMatch(/Starts +7\.71 ms apart\n +Presents +3\.71 ms to 11\.71 ms apart/);
});

describe('the figures of net_graph', () => {
  const netOf = async (scenario) => JSON.parse((await run(scenario, '--format json')).stdout).net;

  test("cover the whole of a run of many slices, and only the first client's snapshots", async () => {
    const scenario = {
      role: 'client',
      remoteServer: { jitter: 0.5, costsMs: { server: 12, serverPerPlayer: 1 } },
      duration: 8,
      bots: 2,
      cvars: { rate: 5000, net_fakeloss: 10 },
      otherClients: [{ cvars: { rate: 1000, net_fakeloss: 60 } }],
    };
    const { server, endTime } = runScenario(scenario);
    const all = (table) => Array.from({ length: table.length }, (_, row) => table.row(row));
    const [frames, sent] = [all(server.frames).slice(1), all(server.snapshots)];
    const choked = all(server.instants('SnapshotChoked')).length;
    expect(choked).toBeGreaterThan(50);
    expect(await netOf(scenario)).toEqual({
      svMs: expect.closeTo(1e3 * mean(frames, ({ time, end }) => end - time), 9),
      varMs: expect.closeTo(1e3 * deviation(frames.slice(1), ({ frameTime }) => frameTime), 1),
      chokeShare: choked / (choked + sent.length),
      lossShare:
        sent.filter(({ transitSeconds }) => Number.isNaN(transitSeconds)).length / sent.length,
      bytesPerSecond: sum(sent, ({ bytes }) => bytes) / endTime,
    });
  });

  test('of a steady server are its work and no var, however short the run', async () => {
    expect(await netOf({ role: 'dedicated', duration: 0.2 })).toMatchObject({
      svMs: expect.closeTo(0.84, 4),
      varMs: expect.closeTo(0, 4),
    });
  });

  test.each([{ role: 'client' }, { start: 'menu' }, { frameTimes: [0.02, 0.02] }])(
    'are left out of %j',
    async (scenario) => {
      expect(await netOf({ duration: 0.2, ...scenario })).toBeUndefined();
    },
  );

  test('are printed for people, with the other clients and a word on the sub-tick model', async () => {
    const otherClients = [{ cvars: { model_subtick: 1, fps_max: 100 } }];
    const { stdout } = await run({ role: 'client', remoteServer: {}, duration: 1, otherClients });
    expect(stdout).toMatch(
      /Player 1 +(99|100).* fps[^]*sv +0\.8\d ms[^]*var[^]*Choke[^]*Loss[^]*Bandwidth[^]*not CS2's behaviour/,
    );
  });
});

test("another client's variable that is not taken as it is gets a warning with its name", async () => {
  const otherClients = [{}, { cvars: { cl_updaterate: 128 } }];
  const { stderr } = await run({ role: 'client', remoteServer: {}, duration: 0.1, otherClients });
  expect(stderr).toMatch(/^\[0\.000 s player 2\] warning: cl_updaterate 128 gives 64\..*\n$/);
});

test.each(['human', 'json'])(
  'a field that the role ignores gets a warning in %s',
  async (format) => {
    const scenario = { role: 'client', duration: 0.1, costsMs: { snapshot: 1 }, remoteServer: {} };
    expect((await run(scenario, `--format ${format}`)).stderr).toMatch(
      /^\[0\.000 s client\] warning: costsMs\.snapshot is ignored\..*remoteServer\.costsMs\.\n$/,
    );
  },
);
