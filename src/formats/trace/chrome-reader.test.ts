import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../i18n/input-error.ts';
import { HOST_STATE_CHANGES, hostsOf } from '../../sim/recording/host-trace.ts';
import { summarize } from '../../sim/recording/summary.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { readCapture } from '../capture/read-capture.ts';
import { chromeTraceExporter } from '../export/chrome.ts';
import { csvExporter } from '../export/frames.ts';
import { kindOf } from '../file-kind.ts';
import { ChromeReader, readChromeTrace } from './chrome-reader.ts';
import { readTrace } from './read-trace.ts';
import { writeTraceRecording } from './trace-recording.ts';

const exported = (trace, window) => [...chromeTraceExporter(trace, window)()].join('');
const rowsOf = (table) => Array.from({ length: table.length }, (_, row) => table.row(row));
/** As the export rounds: to an eighth of a microsecond. */
const steps = (seconds) => Math.round(seconds * 8e6);
const span = (name, ts, dur, more) => ({ ph: 'X', name, pid: 1, tid: 1, ts, dur, ...more });
const mark = (ph, name, ts, more) => ({ ph, name, pid: 1, tid: 1, ts, ...more });
const read = (events) => readChromeTrace(JSON.stringify(events));
const warningsOf = ({ warnings }) => warnings.map(({ en }) => en);
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const recorded = async (content) =>
  Buffer.from(await new Blob(writeTraceRecording({ warnings: [], ...content })).arrayBuffer());

/** Each thread's spans as `name depth start-end`, in microseconds. */
function picture({ trace }) {
  return Object.fromEntries(
    trace.processes
      .flatMap(({ threads }) => threads)
      .map((thread) => [
        thread.id,
        thread.spansBetween(-Infinity, Infinity).map(({ span: id, depth, start, end }) => {
          const [from, to] = [start, end].map((time) => Math.round(time * 1e9) / 1e3);
          return `${thread.names[id].name} ${depth} ${from}-${to}`;
        }),
      ]),
  );
}

/** A span that takes no time and lies on the edge of another has no one depth in the format. */
function lastingSpans(thread) {
  return thread
    .spansBetween(-Infinity, Infinity)
    .filter(({ start, end }) => steps(end) > steps(start))
    .map(({ span: id, start, end, depth }) => `${id} ${depth} ${steps(start)} ${steps(end)}`);
}

function onGrid(table) {
  const times = Object.keys(table.schema).filter((name) => table.schema[name] === 'time');
  return rowsOf(table).map((row) => ({
    ...row,
    ...Object.fromEntries(times.map((name) => [name, steps(row[name])])),
  }));
}

describe.each([
  ['a threaded host', { cvars: { host_thread_mode: 2 }, jitter: 0.3 }],
  ['a change of level', { script: [{ time: 0.1, command: 'changelevel depot; nonsense' }] }],
  ['a run that quits', { script: [{ time: 0.1, command: 'quit' }] }],
  ['a replay', { duration: undefined, frameTimes: [0.01, 0.2, 0.004, 0.016] }],
  ['two hosts', { role: 'client', remoteServer: {}, cvars: { net_fakelag: 20, net_fakeloss: 20 } }],
  [
    'two clients',
    {
      role: 'client',
      remoteServer: {},
      duration: 0.2,
      otherClients: [{ cvars: { net_fakeloss: 20 } }],
    },
  ],
])('the export of %s', (_, scenario) => {
  const run = runScenario({ duration: 1, ...scenario });
  const { trace, warnings } = readChromeTrace(exported(run));

  test('gives back its hosts as they were', () => {
    const hosts = hostsOf(trace);
    expect([hosts.length, trace.timing, warnings]).toEqual([run.hosts.length, run.timing, []]);
    run.hosts.forEach((was, index) => {
      const host = hosts[index];
      expect(summarize(host)).toEqual(summarize(was));
      for (const thread of ['main', 'worker'])
        expect(lastingSpans(host.threads[thread])).toEqual(lastingSpans(was.threads[thread]));
      for (const table of ['frames', 'ticks', 'hostStates', 'commandPackets', 'snapshots'])
        expect(onGrid(host[table])).toEqual(onGrid(was[table]));
      for (const [name, table] of was.process.counters)
        expect(onGrid(host.counters(name))).toEqual(onGrid(table));
      for (const [name, table] of was.process.instants)
        expect(host.instants(name).length).toBe(table.length);
      expect(host.messages.map(({ text }) => text.en)).toEqual(
        was.messages.map(({ text }) => text.en),
      );
    });
  });

  test('comes back from a recording, bit for bit', async () => {
    const again = await readTrace([await recorded({ trace, place: { playhead: 1 } })]);
    const tables = ({ processes }) => processes.map((each) => each.tables().map(rowsOf));
    expect(tables(again.trace)).toEqual(tables(trace));
    expect(hostsOf(again.trace).map((host) => summarize(host))).toEqual(
      run.hosts.map((host) => summarize(host)),
    );
    expect([again.trace.timing, again.place]).toEqual([run.timing, { playhead: 1 }]);
  });

  test('opens as a capture, from its CSV', async () => {
    const csv = [...csvExporter(run.hosts[0])()].join('');
    const { format, streams } = await readCapture([Buffer.from(csv)]);
    const frameTimes = rowsOf(run.hosts[0].frames).map(({ frameTime }) => frameTime * 1e3);
    expect([format, streams[0].isWhole]).toEqual(['Tickscope', true]);
    expect([...streams[0].frameTimesMs]).toEqual(frameTimes);
  });
});

function asFirstRelease(run) {
  const file = JSON.parse(exported(run));
  delete file.otherData.hosts;
  file.traceEvents = file.traceEvents.filter(({ cat }) => cat !== 'report');
  for (const { args } of file.traceEvents) delete args?.transitSeconds;
  return file;
}

test.each([
  { tickrate: 60, jitter: 0.3, cvars: { host_thread_mode: 2 } },
  { duration: 3, cvars: { fps_max: 90 }, script: [{ time: 0.1, command: 'changelevel depot' }] },
  { script: [{ time: 0.1, command: 'quit' }] },
  { events: [{ type: 'hostError', time: 0.2 }] },
  { duration: 1.5, tickrate: 128, events: [{ type: 'hitch', time: 1.1, ms: 250 }] },
  { role: 'client', remoteServer: {}, cvars: { net_fakelag: 20, net_fakeloss: 20 } },
])('an export of the first release gives back its frames: %j', (scenario) => {
  const run = runScenario({ duration: 0.6, ...scenario });
  const result = read(asFirstRelease(run));
  expect(warningsOf(result)).toEqual([expect.stringContaining('worked out')]);
  run.hosts.forEach((was, index) => {
    const host = hostsOf(result.trace)[index];
    expect([host.role, host.tickInterval, host.quit]).toEqual([
      was.role,
      was.tickInterval,
      was.quit,
    ]);
    expect(onGrid(host.ticks)).toEqual(onGrid(was.ticks));
    const wrong = rowsOf(was.frames).flatMap((frame, row) =>
      Object.keys(frame)
        .filter((key) => key !== 'minFrameTime' && key !== 'filteredTime')
        .filter((key) => !(Math.abs(host.frames.row(row)[key] - frame[key]) < 1e-6))
        .map((key) => `${key} of frame ${row}`),
    );
    expect(wrong).toEqual([]);
  });
});

test('one whose frames do not add up has its ticks and remainder as plain tracks', () => {
  const cvars = { net_fakelag: 20, net_fakeloss: 20, sv_cheats: 1, host_timescale: 2 };
  const run = runScenario({ duration: 1, role: 'client', remoteServer: {}, cvars });
  const { trace } = read(asFirstRelease(run));
  const [[client], [host]] = [trace.processes, run.hosts];
  expect([trace.timing, hostsOf(trace)]).toEqual(['modelled', []]);
  expect(client.counters.get('Remainder (ms)').length).toBe(host.frames.length);
  expect(client.threads.find(({ name }) => name.en === 'Ticks').spanCount).toBe(host.ticks.length);
  expect(client.part(HOST_STATE_CHANGES).length).toBe(host.hostStates.length);
  const lost = (table) => rowsOf(table).filter((row) => Number.isNaN(row.transitSeconds)).length;
  expect(lost(client.flows.get('Commands'))).toBe(lost(host.commandPackets));
});

test('modelled time stays modelled when a tool has moved otherData to the end', () => {
  const { otherData, traceEvents } = JSON.parse(exported(runScenario({ duration: 0.1 })));
  expect(read({ traceEvents, otherData }).trace.timing).toBe('modelled');
});

test('a part of a run keeps its place on the axis', () => {
  const { trace } = readChromeTrace(exported(runScenario({ duration: 3 }), { start: 1, end: 2 }));
  expect(trace.startTime).toBeCloseTo(1, 2);
  expect(trace.endTime).toBeCloseTo(2, 2);
});

const NESTED = { '1:1': ['a 0 0-10', 'b 1 0-4', 'c 1 4-10', 'd 2 5-6', 'a 0 10-11'] };
const WHOLE = [
  span('a', 0, 10),
  span('b', 0, 4),
  span('c', 4, 6),
  span('d', 5, 1),
  span('a', 10, 1),
];
const IN_HALVES = WHOLE.flatMap(({ name, ts, dur }) => [
  mark('B', name, ts),
  mark('E', name, ts + dur),
]);

test.each([[WHOLE], [IN_HALVES]])('the order of the events does not matter (%#)', (events) => {
  const orders = fc.shuffledSubarray(events, { minLength: events.length });
  const holds = (shuffled) => {
    expect(picture(read(shuffled))).toEqual(NESTED);
  };
  fc.assert(fc.property(orders, holds), { seed: 1 });
});

test('an empty span stays empty in a file that is out of order', () => {
  const events = [...IN_HALVES, mark('B', 'empty', 2), mark('E', 'empty', 2)].toReversed();
  expect(picture(read(events))['1:1']).toEqual(NESTED['1:1'].toSpliced(2, 0, 'empty 2 2-2'));
});

test('ends need no name, and a span may be empty', () => {
  const marks = 'Ba0 Bb1 E1 Bc1 E3 E4'.split(' ');
  const events = marks.map((text) => mark(text[0], text.slice(1, -1) || undefined, +text.at(-1)));
  const { trace } = read(events);
  const { lanes, names } = trace.processes[0].threads[0];
  const lengths = lanes
    .flatMap(rowsOf)
    .map((row) => [names[row.span].name, steps(row.end - row.start) / 8]);
  expect(Object.fromEntries(lengths)).toEqual({ a: 4, b: 0, c: 2 });
});

test('times that were rounded apart, or count from 1970, still nest', () => {
  expect(picture(read([span('a', 0, 0.3), span('b', 0.1, 0.2), span('c', 0.3, 1)]))).toEqual({
    '1:1': ['a 0 0-0.3', 'b 1 0.1-0.3', 'c 0 0.3-1.3'],
  });
  expect(picture(read([span('a', 1.7e15, 3), span('b', 1.7e15 + 1, 0.01)]))).toEqual({
    '1:1': ['a 0 0-3', 'b 1 1-1.01'],
  });
});

test('measures nest where they can, and other async spans are packed into rows', () => {
  const pair = (name, id, from, to, cat) => [
    mark('b', name, from, { id, cat }),
    mark('e', name, to, { id, cat }),
  ];
  const result = read([
    ...pair('update', '0x1', 0, 1000, 'blink.user_timing'),
    ...pair('think', '0x2', 1, 3, 'blink.user_timing'),
    ...pair('load', '0x3', 500, 2000, 'blink.user_timing'),
    ...pair('get', 1, 0, 10, 'http'),
    ...pair('get', 2, 2, 12, 'http'),
  ]);
  expect(picture(result)).toEqual({
    '1:1/timings': ['update 0 0-1000', 'think 1 1-3'],
    '1:1/timings/flat': ['load 0 500-2000'],
    '1:async0/flat': ['get 0 0-10', 'get 1 2-12'],
  });
  expect(result.warnings).toEqual([]);
});

test('ids and times may be strings, and a counter may hold several series', () => {
  const result = read([
    span('a', '0', '5', { pid: 'game', tid: '7' }),
    span('b', 1, 1, { pid: 'game', tid: 7 }),
    mark('C', 'heap', 2, { pid: 'game', args: { used: 3, free: '4' } }),
  ]);
  expect(picture(result)).toEqual({ 'game:7': ['a 0 0-5', 'b 1 1-2'] });
  expect([...result.trace.processes[0].counters.keys()]).toEqual(['heap: used', 'heap: free']);
});

test.each([
  [[null, 3, {}], 'valid "ph": 2 events'],
  [[span('a', 'soon', 1), span('a', 1e300, 1)], 'valid "ts": 2 events'],
  [[span('a', 0, -1)], 'valid "dur": 1 event'],
  [[span('a', 0)], 'lack of a "dur": 1 span'],
  [[mark('P', 'Profile', 0), mark('P', 'Chunk', 1)], 'profile, which is not shown: 2 events'],
  [[mark('I', 'CpuProfile', 0, { args: { data: { cpuProfile: {} } } })], 'sampled JavaScript'],
  [[mark('O', 'Layer', 0)], '"O" is not shown: 1 event'],
  [[mark('B', 'a', 1)], 'drawn to the end of the trace: 1 span'],
  [[mark('E', 'a', 1)], 'never began: 1 event'],
  [[mark('b', 'a', 1, { id: 1 })], 'never ended: 1 async span'],
  [[mark('s', 'a', 1, { id: 1 })], 'other end is missing: 1 event'],
  [[mark('C', 'a', 1, { args: { value: 'high' } })], 'valid "args": 1 event'],
  [[span('late', 5, 20)], 'track apart: 1 span'],
  [[span('n'.repeat(2000), 1, 1)], 'cut to 1,000 characters: 1 event'],
  [many(203, (index) => mark('I', `mark ${index}`, 1)), 'flows: 3 events'],
])('what cannot be shown is counted (%#)', (events, warning) => {
  expect(warningsOf(read([span('whole', 0, 10), ...events]))).toEqual([
    expect.stringContaining(warning),
  ]);
});

test('so are a broken event, another section and a second trace', () => {
  const one = JSON.stringify(span('a', 0, 1));
  const warned = (text) => warningsOf(readChromeTrace(text)).join();
  expect(warned(`[${one},{"ph":oops},${one},]`)).toBe('Left out, as not valid JSON: 1 event.');
  expect(warned(`{"traceEvents":[${one}],"samples":[{}]}`)).toContain('has a sampled profile');
  expect(warned(`{"traceEvents":[${one}],"samples":[]}`)).toBe('');
  expect(warned(`[${one}][${one}]`)).toContain('after the end');
});

test('a page comes before a browser that looks busier', () => {
  const { trace } = read([span('RunTask', 0, 100), span('FireAnimationFrame', 0, 1, { pid: 2 })]);
  expect(trace.processes.map(({ threads }) => threads[0].id)).toEqual(['2:1', '1:1']);
});

test('a CPU profile is refused as what it is', () => {
  const profile = { nodes: [{ id: 1, callFrame: {} }], samples: [1] };
  expect(() => read(profile)).toThrow('sampled CPU profile');
});

describe('a call into a page’s script', () => {
  const url = 'http://localhost:5173/src/game.js?t=1/2';
  const call = (ts, data) => span('FunctionCall', ts, 1, { args: { data } });

  test.each([
    [{ functionName: 'update', url, lineNumber: 3 }, 'update (game.js)'],
    [{ functionName: 'update', url: 'http://localhost:5173/#a' }, 'update (localhost:5173)'],
    [{ functionName: 'update', url: '' }, 'update (script)'],
    [{ functionName: '', url, lineNumber: 5, columnNumber: 13 }, 'anonymous (game.js:5:13)'],
    [{ functionName: {}, url: 7 }, 'FunctionCall'],
    [null, 'FunctionCall'],
  ])('is named after its function (%#)', (data, name) => {
    expect(picture(read([call(0, data)]))).toEqual({ '1:1': [`${name} 0 0-1`] });
  });

  test('is ended by an event that does not name it', () => {
    const args = { data: { functionName: 'onClick', url } };
    const result = read([
      mark('B', 'FunctionCall', 0),
      mark('B', 'FunctionCall', 1, { args }),
      mark('E', 'FunctionCall', 2),
      mark('E', 'FunctionCall', 3),
    ]);
    expect(picture(result)['1:1']).toEqual(['FunctionCall 0 0-3', 'onClick (game.js) 1 1-2']);
  });

  test('keeps Chromium’s name past 10,000 functions, while those named go on', () => {
    const calls = many(10_003, (ts) => call(ts, { functionName: `f${ts % 10_002}`, url }));
    const result = read(calls);
    expect(picture(result)['1:1'].slice(-4)).toEqual([
      'f9999 (game.js) 0 9999-10000',
      'FunctionCall 0 10000-10001',
      'FunctionCall 0 10001-10002',
      'f0 (game.js) 0 10002-10003',
    ]);
    expect(warningsOf(result)).toEqual([expect.stringContaining('own names: 2 spans')]);
  });
});

describe('a file in pieces', () => {
  const args = { text: '},{"] \\', list: [{ a: 1 }, { b: [2] }] };
  const events = many(8, (index) => span(`名},{${index}`, index, 1, { args }));
  const text = JSON.stringify({
    metadata: { list: [{}, {}] },
    traceEvents: events,
    more: [{}, {}],
  });

  test('gives the same wherever it is split', () => {
    for (const size of [1, 7, 64, 129, 500]) {
      const reader = new ChromeReader();
      for (let at = 0; at < text.length; at += size) reader.add(text.slice(at, at + size));
      const result = reader.finish();
      expect([picture(result), result.warnings]).toEqual([picture(read(events)), []]);
    }
  });

  test('opens as far as it goes, wherever it is cut', () => {
    const ends = events
      .map((each) => JSON.stringify(each))
      .map((each) => text.indexOf(each) + each.length);
    for (let length = ends[0]; length <= ends.at(-1); length++) {
      const result = readChromeTrace(text.slice(0, length));
      expect(result.trace.spanCount).toBe(ends.filter((end) => end <= length).length);
      expect(warningsOf(result)).toEqual([expect.stringContaining('cut off')]);
    }
  });
});

test('gzip opens, also when it is cut off', async () => {
  const packed = gzipSync(JSON.stringify(many(40_000, (index) => span('a', index, 1))));
  const whole = await readTrace([packed]);
  expect([whole.trace.spanCount, whole.warnings]).toEqual([40_000, []]);
  const half = await readTrace([packed.subarray(0, packed.length / 2)]);
  expect(half.trace.spanCount).toBeGreaterThan(19_000);
  expect(warningsOf(half).join()).toContain('compressed file is damaged or cut off');
  const small = gzipSync(JSON.stringify(WHOLE));
  expect((await readTrace([small.subarray(0, -4)])).trace.spanCount).toBe(5);
  await expect(readTrace([packed.subarray(0, 11)])).rejects.toThrow('damaged or cut short');
});

test('spans too deep to draw are kept, and counted', () => {
  const [thread] = read(many(200, (depth) => span('f', depth, 1000 - 2 * depth))).trace.processes[0]
    .threads;
  expect([thread.spanCount, thread.tooDeep]).toEqual([200, 71]);
});

test.each([
  [() => null, 'not Chrome trace JSON'],
  [() => ({ tickrate: 64 }), 'not Chrome trace JSON'],
  [() => ({ format: 'tickscope-recording', version: 1 }), 'holds a scenario'],
  [() => [], 'no events'],
  [() => many(10_001, (tid) => span('a', 0, 1, { tid })), 'at most 10,000 threads'],
  [() => many(65_537, (index) => span(`f${index}`, index, 1)), 'at most 65,536 different'],
  [() => many(1001, (depth) => span('f', depth, 5000 - 2 * depth)), 'at most 1,000 deep'],
  [() => many(1001, (depth) => mark('B', 'f', depth)), 'at most 1,000 deep'],
])('a trace past a limit, or no trace, is refused with its cause (%#)', (make, cause) => {
  const refused = expect(() => read(make()));
  refused.toThrow(InputError);
  refused.toThrow(cause);
});

const inside = (depth) => span('f', depth, 5000 - 2 * depth);
const leaf = (depth) => span('leaf', depth + 0.25, 0.5);

test.each([
  ['callers first', () => many(1002, (depth) => [inside(depth), leaf(depth)]).flat()],
  ['callees first', () => many(1002, (step) => [leaf(1001 - step), inside(1001 - step)]).flat()],
  ['in halves', () => many(2002, (ts) => mark(ts < 1001 ? 'B' : 'E', 'f', ts))],
  ['never ended', () => many(100_004, (ts) => ({ ph: 'B', ts }))],
])('too deep a trace is refused before its end: %s', (_, make) => {
  const start = JSON.stringify(make()).slice(0, -1);
  expect(() => new ChromeReader().add(start)).toThrow('at most 1,000 deep');
});

test('a shallow trace is not, whatever its order', () => {
  const halves = ['B', 'E'].flatMap((ph, late) => many(2000, (at) => mark(ph, 'f', 2 * at + late)));
  const empty = many(2000, () => span('f', 5, 0));
  for (const events of [halves, halves.toReversed(), empty])
    expect(read(events).trace.spanCount).toBe(2000);
  expect(read(many(1000, inside)).trace.spanCount).toBe(1000);
});

test('a file that is too large is refused by its size', async () => {
  await expect(readTrace([], { sizeBytes: 1001e6 })).rejects.toThrow('at most 1,000 MB');
});

test('a recording keeps its warnings, and is refused if it is cut, disordered or newer', async () => {
  const original = read([...WHOLE, mark('P', 'Profile', 0)]);
  const bytes = await recorded(original);
  const again = await readTrace([gzipSync(bytes)]);
  expect([picture(again), again.warnings]).toEqual([NESTED, original.warnings]);
  for (let length = 60; length < bytes.length; length += 7)
    await expect(readTrace([bytes.subarray(0, length)])).rejects.toThrow('damaged or cut short');
  const disordered = Buffer.from(bytes);
  disordered.writeDoubleLE(99, bytes.indexOf('\n') + 1);
  await expect(readTrace([disordered])).rejects.toThrow('damaged');
  const newer = Buffer.from(
    bytes.toString('latin1').replace('"version":2', '"version":3'),
    'latin1',
  );
  await expect(readTrace([newer])).rejects.toThrow('version 3, and this one reads 2');
});

test('a trace is told from a scenario and a capture, whoever wrote it', async () => {
  const kind = (content) => kindOf(new File([content], 'run.json'));
  expect(await kind(exported(runScenario({ duration: 0.1 })))).toBe('trace');
  expect(await kind(JSON.stringify(WHOLE))).toBe('trace');
  expect(await kind(gzipSync(exported(runScenario({ duration: 1 }))))).toBe('trace');
  expect(await kind(await recorded(read(WHOLE)))).toBe('trace');
  expect(await kind(JSON.stringify({ metadata: 'x'.repeat(9000), traceEvents: [] }))).toBe('trace');
  expect(await kind('{"title": "about \\"traceEvents\\": ph"}')).toBe('scenario');
  expect(await kind('[16.6, 16.7]')).toBe('capture');
});

test("the export of several clients names each, and keeps their packets' arrows apart", () => {
  const run = runScenario({
    role: 'client',
    remoteServer: {},
    duration: 0.2,
    otherClients: [{}, {}],
  });
  const text = exported(run);
  const names = ({ processes }) => processes.map(({ name }) => name);
  expect(names(readChromeTrace(text).trace)).toEqual(names(run));
  const ends = JSON.parse(text).traceEvents.filter(({ ph }) => ph === 'f');
  expect(new Set(ends.map(({ id }) => id)).size).toBe(ends.length);
  expect(new Set(ends.map(({ pid }) => pid))).toEqual(new Set([1, 2, 3, 4]));
});
