import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { tickscope } from '../test-io.ts';

const folder = mkdtempSync(join(tmpdir(), 'tickscope-profile-'));
afterAll(() => rmSync(folder, { recursive: true }));

const span = (name, ms, lengthMs) => ({ ph: 'X', name, ts: ms * 1e3, dur: lengthMs * 1e3 });
const named = ({ names }, name) => names.find((each) => each.name === name);

async function profile(input, ...flags) {
  const bytes = Array.isArray(input) ? JSON.stringify(input) : input;
  const { stdout, stderr } = await tickscope(['profile', '-', '--format', 'json', ...flags], bytes);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

/** Ten frames, 50 ms apart. In the fifth, `pathfind` stalls. */
const game = (frameName) =>
  Array.from({ length: 10 }, (_, frame) => {
    const thinkMs = frame === 4 ? 30 : 1;
    return [span(frameName, frame * 50, thinkMs + 4), span('pathfind', frame * 50 + 1, thinkMs)];
  }).flat();

test.each(['frame', 'Spielschleife'])(
  'frames named %s are found, with what made one slow',
  async (name) => {
    const result = await profile(game(name));
    expect(result).toMatchObject({ spans: 20, frames: 10, frameSpan: name, warnings: [] });
    expect(named(result, name)).toEqual({ name, count: 10, totalMs: 79, selfMs: 40 });
    expect(result.slowestFrames[0]).toEqual({
      frame: 4,
      startMs: 200,
      durationMs: 34,
      intervalMs: 50,
      heaviest: [
        { name: 'pathfind', selfMs: 30 },
        { name, selfMs: 4 },
      ],
    });
  },
);

test('--frame chooses another span, and names the likely ones if it is misspelt', async () => {
  expect((await profile(game('frame'), '--frame', 'pathfind')).slowestFrames[0].durationMs).toBe(
    30,
  );
  const { status, stderr } = await tickscope(
    ['profile', '-', '--frame', 'x'],
    JSON.stringify(game('frame')),
  );
  expect([status, stderr]).toEqual([
    1,
    'tickscope: No span is named "x". The likeliest are "frame", "pathfind".\n',
  ]);
});

test('a total is the plain sum, through recursion and overlap', async () => {
  const result = await profile([span('f', 0, 10), span('f', 1, 4), span('f', 8, 5)]);
  expect(result.names).toEqual([{ name: 'f', count: 3, totalMs: 19, selfMs: 15 }]);
});

test("measures that overlap by a step of the page's clock are neighbours, and keep their lengths", async () => {
  const measure = (name, from, to) =>
    Object.entries({ b: from, e: to }).map(([ph, ts]) => {
      return { ph, name, ts, id: name, cat: 'blink.user_timing' };
    });
  const events = [
    measure('update', 0, 90_000),
    measure('physics', 0, 1050),
    measure('pathfind', 1000, 81_000),
  ];
  const { names } = await profile(events.flat());
  expect(names).toEqual([
    { name: 'pathfind', count: 1, totalMs: 80, selfMs: 80 },
    { name: 'update', count: 1, totalMs: 90, selfMs: 9 },
    { name: 'physics', count: 1, totalMs: 1.05, selfMs: 1.05 },
  ]);
});

test('names stay text in a terminal, and exact in JSON', async () => {
  const names = ['\x1b[2Jclear', 'a\nb', '\u009b31m', '\u202eevil', '__proto__', '=1+1'];
  const file = JSON.stringify(names.map((name, index) => span(name, index * 10, 9 - index)));
  expect((await profile(file)).names.map(({ name }) => name)).toEqual(names);
  for (const format of ['human', 'json']) {
    const { stdout } = await tickscope(['profile', '-', '-f', format], file);
    expect(stdout).toContain('clear');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

/** Checks the counts and totals against the file's own events, paired in the plainest way. */
async function profileOfReal(path) {
  const text = readFileSync(join(folder, path), 'utf8');
  const json = JSON.parse(text);
  const [totals, open] = [new Map(), {}];
  const add = (name, microseconds) => totals.set(name, [...(totals.get(name) ?? []), microseconds]);
  for (const event of json.traceEvents ?? json) {
    const stack = (open[/[be]/.test(event.ph) ? event.name + event.id : event.tid] ??= []);
    if (event.ph === 'X') add(event.name, event.dur);
    if (/[Bb]/.test(event.ph)) stack.push(event);
    if (/[Ee]/.test(event.ph)) add(stack.at(-1).name, event.ts - stack.pop().ts);
  }
  const result = await profile(gzipSync(text));
  expect(result.names).toHaveLength(totals.size);
  for (const [name, lengths] of totals) {
    const totalMs = expect.closeTo(lengths.reduce((a, b) => a + b) / 1e3, 3);
    expect(named(result, name)).toMatchObject({ count: lengths.length, totalMs });
  }
  return result;
}

const run = (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: 'pipe' });

test("Node's trace, whose console.time labels nest", async () => {
  const script = `for (const _ of [1, 2]) {
    console.time('frame'); console.time('nap');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    console.timeEnd('nap'); console.timeEnd('frame');
  }`;
  const flags = ['--trace-event-categories', 'v8,node', '--trace-event-file-pattern', 'node.json'];
  run(process.execPath, ...flags, '-e', script);
  const result = await profileOfReal('node.json');
  const [frame, nap] = [named(result, 'time::frame'), named(result, 'time::nap')];
  expect([result.frameSpan, nap.count]).toEqual(['time::frame', 2]);
  expect(frame.selfMs).toBeCloseTo(frame.totalMs - nap.totalMs, 3);
});

test("TypeScript's trace", async () => {
  writeFileSync(join(folder, 'a.ts'), 'export const a: number = 1;');
  const flags = ['--noEmit', '--lib', 'es5', '--skipLibCheck', '--generateTrace', 'tsc'];
  run(resolve('node_modules/.bin/tsc'), 'a.ts', ...flags);
  expect(named(await profileOfReal('tsc/trace.json'), 'createProgram').count).toBe(1);
});

test("CMake's trace", async () => {
  writeFileSync(
    join(folder, 'CMakeLists.txt'),
    'cmake_minimum_required(VERSION 3.18)\nproject(a NONE)',
  );
  run('cmake', '-B', 'build', '--profiling-format=google-trace', '--profiling-output=cmake.json');
  const result = await profileOfReal('cmake.json');
  expect([named(result, 'project').count, result.warnings]).toEqual([1, []]);
});

test("Tickscope's own trace, whose time is modelled", async () => {
  const { stdout } = await tickscope(['run', '-', '--format', 'chrome'], '{ "duration": 0.5 }');
  writeFileSync(join(folder, 'own.json'), stdout);
  const result = await profileOfReal('own.json');
  expect(result).toMatchObject({ timing: 'modelled', frameSpan: null });
  // The one thread is never idle, so the self times add up to the run.
  expect(result.names.reduce((sum, { selfMs }) => sum + selfMs, 0)).toBeCloseTo(500, -1);
  expect(named(result, 'Tick').selfMs).toBe(0);
  expect((await tickscope(['profile', '-'], stdout)).stdout).toContain('not measurements');
});
