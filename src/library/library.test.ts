import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testTimer } from '../sim/realtime/test-timer.ts';
import * as library from './index.ts';
import { machineTimer } from './machine-timer.ts';

const { createLoop, InputError, runRealtime, runScenario } = library;

test('the public names are exactly these, and each is documented', () => {
  const values = ['InputError', 'createLoop', 'runRealtime', 'runScenario'];
  const types =
    'ClientHooks Engine Frame Game HostTrace Loop LoopOptions Message RealtimeOptions RunOptions Scenario ServerHooks Span Summary Timer Trace'.split(
      ' ',
    );
  const source = readFileSync(new URL('index.ts', import.meta.url), 'utf8');
  expect(Object.keys(library).sort()).toEqual(values);
  expect(
    source
      .replace(/^\/\/.*/, '')
      .match(/\w+(?=,| })/g)
      .sort(),
  ).toEqual([...values, ...types].sort());
  const manual = readFileSync('docs/library.md', 'utf8');
  for (const name of [...values, ...types]) expect(manual).toContain(`\`${name}`);
});

test('frames and spans come back by name, in a range of time', () => {
  const trace = runScenario({ frameTimes: [0.01, 0.01, 0.04], cvars: { host_thread_mode: 2 } });
  expect(trace.frames().map(({ ticks }) => ticks)).toEqual([0, 1, 2]);
  expect(trace.frames(0.015, 0.03)).toMatchObject([{ frame: 1, states: ['HS_RUN'] }]);
  const spans = trace.spans(0.02, 0.06);
  expect(spans[0]).toMatchObject({ name: 'CEngine::Frame', thread: 'main', depth: 0, start: 0.02 });
  expect(spans.filter(({ name }) => name === 'SV_Frame')).toMatchObject([
    { thread: 'worker', stage: 'server' },
  ]);
  expect(trace.spans()).toHaveLength(trace.summary().spans);
  expect([...trace.toCsv()].join('').trimEnd().split('\n')).toHaveLength(4);
});

test('for any frame times, each span comes after a parent that holds it', () => {
  const frameTime = fc.constantFrom(0, 1e-9, 0.0002, 0.003, 0.017, 0.04, 0.3);
  const cost = fc.constantFrom(0, 0.3, 5);
  const scenarios = fc.record({
    role: fc.constantFrom('listen', 'singleplayer', 'dedicated', 'client'),
    frameTimes: fc.array(frameTime, { maxLength: 12 }),
    cvars: fc.record({ host_thread_mode: fc.constantFrom(0, 2) }),
    costsMs: fc.record({ server: cost, clientFrame: cost, render: cost, sound: cost }),
  });
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const stacks = { main: [], worker: [] };
      const orphans = runScenario(scenario)
        .spans()
        .filter((span) => {
          const stack = stacks[span.thread];
          const parent = stack[span.depth - 1];
          stack.splice(span.depth, Infinity, span);
          return span.depth > 0 && !(parent?.start <= span.start && span.end <= parent.end);
        });
      expect(orphans).toEqual([]);
    }),
    { seed: 20121108, numRuns: 200 },
  );
});

test('after dropBefore, the summary, the frames and the spans cover one period', () => {
  const scenario = { duration: 32 };
  const [whole, trace] = [runScenario(scenario), runScenario(scenario)];
  for (const time of [5, 20, 30]) trace.dropBefore(time);
  const frames = trace.frames();
  expect(frames[0].frame).toBe(8192);
  expect(trace.spans()).toEqual(whole.spans(frames[0].time));
  expect(trace.summary()).toMatchObject({ frames: frames.length, spans: trace.spans().length });
});

test.each(['SharedArrayBuffer', 'setImmediate'])(
  'without %s, runRealtime says that it needs Node',
  async (name) => {
    vi.stubGlobal(name, undefined);
    onTestFinished(() => vi.unstubAllGlobals());
    await expect(runRealtime({ duration: 0.1 })).rejects.toThrow(/needs Node.*timer/);
  },
);

test('a game may be an instance of a class', () => {
  class Server {
    #ticks = 0;
    runThinkFunctions() {
      this.#ticks++;
    }
    get ticks() {
      return this.#ticks;
    }
  }
  const server = new Server();
  const { ticks } = runScenario({ duration: 1 }, { game: () => ({ server }) }).summary();
  expect([server.ticks, ticks]).toEqual([63, 63]);
});

test("a game's host error stops a dedicated server, and its own bug is thrown as it is", () => {
  const failing = (fail) => ({
    game: (engine) => ({ server: { startFrame: () => fail(engine) } }),
  });
  const trace = runScenario(
    { role: 'dedicated' },
    failing((engine) => engine.hostError('No room.')),
  );
  expect(trace.summary().quit).toBe('error');
  expect(trace.messages()).toMatchObject([{ level: 'error', text: 'No room.' }]);
  expect(() =>
    runScenario(
      {},
      failing((engine) => engine.missing()),
    ),
  ).toThrow(TypeError);
});

test.each([
  ['an object', { server: {} }, /expected a function/],
  ['a function that returns nothing', () => {}, /must return its hooks/],
  ['hooks that belong to no half', () => ({ render() {} }), /must return its hooks/],
  ['an async function', async () => ({}), /must not be async/],
  [
    'a misspelt hook',
    () => ({ server: { runThinkFunction() {} } }),
    /server\.runThinkFunction is not a hook.*mean runThinkFunctions/,
  ],
  [
    "a class's hook in the wrong letter case",
    () => ({
      client: new (class {
        Render() {}
      })(),
    }),
    /client\.Render is not a hook.*mean render/,
  ],
])('a game given as %s is refused, not left idle', (_, game, cause) => {
  expect(() => runScenario({}, { game })).toThrow(InputError);
  expect(() => createLoop({ game })).toThrow(cause);
});

test('a game passed in place of the options is refused', () => {
  expect(() => runScenario({}, () => ({}))).toThrow('write { game }');
  expect(() => createLoop(() => ({}))).toThrow('write { game }');
});

test('a game may have methods of its own, and a plugin needs only the hooks that it uses', () => {
  let frames = 0;
  const game = () => ({
    server: { receiveCommands() {}, receiveCommand() {}, saved() {} },
    plugins: [{ gameFrame: () => frames++ }],
  });
  expect(runScenario({ duration: 1 }, { game }).summary().ticks).toBe(frames);
  expect(frames).toBe(63);
});

test('a level loads unless loadLevel returns false, and a failure names the map', () => {
  const run = (loadLevel) =>
    runScenario({ duration: 1 }, { game: () => ({ server: { loadLevel } }) });
  expect(run(() => {}).messages()).toEqual([]);
  expect(
    run(() => {})
      .frames()
      .at(-1).serverTick,
  ).toBeGreaterThan(64);
  expect(run(() => false).messages()).toMatchObject([{ text: '"yard" failed to load.' }]);
});

test('bad settings throw an InputError from every entry', async () => {
  expect(() => runScenario({ role: 'lisen' })).toThrow(InputError);
  expect(() => createLoop({ cvars: { fps_mx: 1 } })).toThrow(/Did you mean "fps_max"/);
  await expect(runRealtime({ duration: -1 })).rejects.toThrow(InputError);
});

test('a real-time run has both hosts, on the timer that it is given', async () => {
  const trace = await runRealtime(
    { role: 'client', remoteServer: {}, duration: 1 },
    { timer: testTimer() },
  );
  expect(trace.timing).toBe('measured');
  expect(trace.remoteServer.summary().ticksPerSecond).toBeCloseTo(64, 0);
});

test("the machine's timer never wakes early, and lets other callbacks run", async () => {
  const timer = machineTimer();
  for (const seconds of [0, 0.0004, 0.0035]) {
    let called = false;
    setImmediate(() => (called = true));
    const start = timer.now();
    await timer.sleep(seconds);
    expect(timer.now() - start).toBeGreaterThanOrEqual(seconds - 1e-9);
    if (seconds < 0.001) expect(called).toBe(true);
  }
});

test.each([true, false])('a bare loop runs until it is told to quit (traced: %s)', (traced) => {
  let time = 500;
  let ticks = 0;
  const game = () => ({ server: { runThinkFunctions: () => ticks++ } });
  const loop = createLoop({ role: 'dedicated', tickrate: 128, game, traced, now: () => time });
  while (ticks < 128) time += loop.step() + 1e-5;
  // The first frame takes no time, and is counted as the shortest frame: 1 ms.
  expect(time).toBeCloseTo(500.999, 4);
  loop.command('quit');
  while (loop.quit === null) time += loop.step() + 1e-5;
  expect(loop.trace.summary()).toMatchObject({ quit: 'desktop', ticks: traced ? ticks : 0 });
});
