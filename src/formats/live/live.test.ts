import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../../i18n/input-error.ts';
import { createLoop } from '../../library/index.ts';
import { readableTrace } from '../../library/trace.ts';
import { LiveTrace } from './live-trace.ts';
import { LIVE_LIMITS, LIVE_VERSION, REQUEST } from './protocol.ts';

const LAB = 'https://lab.test';
afterEach(() => vi.unstubAllGlobals());

function connectedGame({ spansPerTick = 1, ...options } = {}) {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  vi.stubGlobal('document', { title: 'Swarm' });
  let [time, timestampMs] = [0, 0];
  const loop = createLoop({
    ...options,
    now: () => (time += 1e-7),
    game: ({ span, counter }) => ({
      server: {
        runThinkFunctions() {
          for (let call = 0; call < spansPerTick; call++)
            span(`think ${timestampMs % 7}`, () => {});
          counter('time', timestampMs);
        },
      },
    }),
  });
  const disconnect = loop.connect(`${LAB}/lab/?live`);
  const play = (frames, ms = 16) => {
    for (let frame = 0; frame < frames; frame++) loop.frame((timestampMs += ms));
  };
  function ask(live, origin = LAB) {
    let update;
    const data = { type: REQUEST, version: LIVE_VERSION, id: 1, cursor: live?.cursor ?? null };
    const source = { postMessage: (message) => (update = structuredClone(message)) };
    page.dispatchEvent(Object.assign(new Event('message'), { data, origin, source }));
    return update;
  }
  return { loop, play, ask, disconnect, follow: (live) => LiveTrace.read(ask(live), live) };
}

test.each([
  {},
  { role: 'dedicated' },
  { role: 'client' },
  { start: 'menu' },
  { cvars: { host_thread_mode: 2, net_fakelag: 50, net_fakeloss: 20 } },
])('the lab ends with the trace that the game has: %j', (options) => {
  const { loop, play, follow } = connectedGame(options);
  const live = follow();
  for (const command of ['', 'map a', 'changelevel b', 'disconnect', 'quit']) {
    loop.command(command);
    play(60);
    expect(follow(live)).toBe(live);
  }
  const copy = readableTrace(live.trace);
  expect([...copy.toCsv()]).toEqual([...loop.trace.toCsv()]);
  expect(JSON.stringify(copy.spans())).toBe(JSON.stringify(loop.trace.spans()));
  expect(copy.summary()).toEqual(loop.trace.summary());
});

test('only the lab that was named gets an answer, until the game disconnects', () => {
  const { ask, disconnect } = connectedGame();
  expect(ask(null, 'https://other.test')).toBeUndefined();
  expect(ask().title).toBe('Swarm');
  disconnect();
  expect(ask()).toBeUndefined();
});

test('both sides forget old frames, and a lab that fell behind starts again with their numbers', () => {
  const { loop, play, follow } = connectedGame({ tickrate: 20 });
  const [keptUp, paused] = [follow(), follow()];
  for (let minute = 0; minute < 8; minute++) {
    play(1200, 50);
    expect(follow(keptUp)).toBe(keptUp);
  }
  const resumed = follow(paused);
  expect(resumed).not.toBe(paused);
  for (const { trace } of [keptUp, resumed]) {
    expect(trace.endTime - trace.startTime).toBeCloseTo(LIVE_LIMITS.keptSeconds);
    expect([trace.hosts[0].frames.first, trace.hosts[0].frames.length]).toEqual([4096, 9600]);
  }
  expect(loop.trace.frames()[0].frame).toBe(4096);
});

test('a game with very many spans keeps less time', () => {
  const { play, follow } = connectedGame({ spansPerTick: 40_000 });
  play(100);
  const { trace } = follow();
  expect(trace.startTime).toBeGreaterThan(0);
  expect(trace.byteLength).toBeLessThanOrEqual(LIVE_LIMITS.keptBytes);
});

const table = (update, name) => update.tables.find((rows) => rows.name === name);
const huge = new Float64Array(LIVE_LIMITS.rows + 1);

test.each([
  ['different versions', (update) => (update.version = LIVE_VERSION + 1)],
  ['loopId', (update) => (update.loopId = 'another')],
  ['facts.tickInterval', (update) => (update.facts.tickInterval = 0)],
  ['names', (update) => (update.names = Array(1e9))],
  ['names', (update) => update.names.push({ name: 'SV_Frame', stage: 'server' })],
  ['endTime', (update) => (update.endTime = 0)],
  ['main 128', (update) => (table(update, '0').name = '128')],
  ['main 0', (update) => table(update, '0').firstRow++],
  ['main 0.span', (update) => (table(update, '0').columns.span[0] = 5000)],
  ['main 0.start', (update) => table(update, '0').columns.start.reverse()],
  ['parts frames', (update) => delete table(update, 'frames').columns.flags],
  ['parts frames.states', (update) => (table(update, 'frames').columns.states[0] = 15)],
  ['counters time.value', (update) => (table(update, 'time').columns.value[0] = NaN)],
  ['5,000,000 rows', (update) => (table(update, 'time').columns = { time: huge, value: huge })],
])('a bad message names its fault, %s, and changes nothing', (fault, spoil) => {
  const { loop, play, ask, follow } = connectedGame();
  play(5);
  const live = follow();
  play(5);
  const update = ask(live);
  spoil(update);
  expect(() => LiveTrace.read(update, live)).toThrow(fault);
  expect(readableTrace(follow(live).trace).spans()).toEqual(loop.trace.spans());
});

test('anything in any field is taken or refused, and never a crash', () => {
  const { play, ask } = connectedGame();
  play(3);
  const good = ask();
  const paths = [
    ...Object.keys(good).map((key) => [key]),
    ...Object.keys(good.tables[0]).map((key) => ['tables', 0, key]),
    ['tables', 0, 'columns', 'start'],
  ];
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.anything({ withTypedArray: true }), (path, value) => {
      const update = structuredClone(good);
      path.slice(0, -1).reduce((inner, key) => inner[key], update)[path.at(-1)] = value;
      try {
        LiveTrace.read(update);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
