import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../i18n/input-error.ts';
import { HOST_STATE_CHANGES, hostsOf } from '../../sim/recording/host-trace.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { chromeTraceExporter } from '../export/chrome.ts';
import { kindOf } from '../file-kind.ts';
import { checkTraceSize, readChromeTrace } from './chrome-reader.ts';

const exported = (trace, window) => [...chromeTraceExporter(trace, window)()].join('');
const rowsOf = (table) => Array.from({ length: table.length }, (_, row) => table.row(row));
/** As the export rounds: to an eighth of a microsecond. */
const steps = (seconds) => Math.round(seconds * 8e6);
const fileOf = (traceEvents) =>
  JSON.stringify({ otherData: { source: 'Tickscope', timing: 'measured' }, traceEvents });
const span = (name, ts, dur, more) => ({ ph: 'X', name, pid: 1, tid: 1, ts, dur, ...more });

/** A span that takes no time and lies on the edge of another has no one depth in the format. */
function lastingSpans(thread) {
  return thread
    .spansBetween(-Infinity, Infinity)
    .filter(({ start, end }) => steps(end) > steps(start))
    .map(({ span, start, end, depth }) => {
      const { name, stage } = thread.names[span];
      return `${name} ${stage} ${depth} ${steps(start)} ${steps(end)}`;
    });
}

describe.each([
  ['a threaded host', { cvars: { host_thread_mode: 2 }, jitter: 0.3 }],
  ['a change of level', { script: [{ time: 0.1, command: 'changelevel depot; nonsense' }] }],
  ['a replay', { duration: undefined, frameTimes: [0.01, 0.2, 0.004, 0.016] }],
  ['two hosts', { role: 'client', remoteServer: {}, cvars: { net_fakelag: 20, net_fakeloss: 20 } }],
])('the export of %s', (_, scenario) => {
  const run = runScenario({ duration: 1, ...scenario });
  const trace = readChromeTrace(exported(run));

  test('gives back every span, on its thread and at its depth', () => {
    expect([trace.processes.length, trace.timing]).toEqual([run.hosts.length, run.timing]);
    run.hosts.forEach((host, index) => {
      const [main, worker, ticks] = trace.processes[index].threads;
      expect(lastingSpans(main)).toEqual(lastingSpans(host.threads.main));
      expect(lastingSpans(worker)).toEqual(lastingSpans(host.threads.worker));
      expect(main.spanCount + worker.spanCount).toBe(host.process.spanCount);
      expect([ticks.name.en, ticks.spanCount]).toEqual(['Ticks', host.ticks.length]);
    });
  });

  test('gives back the host states, the series and the console', () => {
    const rounded = (table) => rowsOf(table).map((row) => ({ ...row, time: steps(row.time) }));
    run.hosts.forEach((host, index) => {
      const process = trace.processes[index];
      expect(rounded(process.part(HOST_STATE_CHANGES))).toEqual(rounded(host.hostStates));
      for (const [name, table] of host.process.counters)
        expect(rounded(process.counters.get(name))).toEqual(rounded(table));
      for (const [name, table] of host.process.instants)
        expect(process.instants.get(name).length).toBe(table.length);
      expect(process.counters.get('Remainder (ms)').length).toBe(host.frames.length);
      expect(process.messages.map(({ text }) => text.en)).toEqual(
        host.messages.map(({ text }) => text.en),
      );
    });
    expect(hostsOf(trace)).toEqual([]);
  });
});

test('a flow runs from the sending of a packet to its reading, and a lost one has no end', () => {
  const cvars = { net_fakelag: 20, net_fakeloss: 20 };
  const run = runScenario({ duration: 2, role: 'client', remoteServer: {}, cvars });
  const sent = new Map(
    rowsOf(run.hosts[0].commandPackets).map((row) => [steps(row.time), row.transitSeconds]),
  );
  const flows = rowsOf(readChromeTrace(exported(run)).processes[0].flows.get('Commands'));
  const lost = flows.filter(({ transitSeconds }) => Number.isNaN(transitSeconds));
  expect(lost.map(({ time }) => steps(time))).toEqual(
    [...sent].filter(([, seconds]) => Number.isNaN(seconds)).map(([time]) => time),
  );
  expect(flows.length - lost.length).toBeGreaterThan(80);
  for (const { time, transitSeconds } of flows.filter((flow) => !lost.includes(flow))) {
    // The server reads its packets once a tick.
    const waited = transitSeconds - sent.get(steps(time));
    expect(waited).toBeGreaterThan(-1e-6);
    expect(waited).toBeLessThan(2 / 64);
  }
});

test('a part of a run keeps its place on the axis', () => {
  const trace = readChromeTrace(exported(runScenario({ duration: 3 }), { start: 1, end: 2 }));
  expect(trace.startTime).toBeCloseTo(1, 2);
  expect(trace.endTime).toBeCloseTo(2, 2);
});

test('the order of the events does not matter', () => {
  const events = [
    span('a', 0, 10),
    span('b', 0, 4),
    span('c', 4, 6),
    span('d', 5, 1),
    span('e', 10, 1),
  ];
  const holds = (shuffled) => {
    const [thread] = readChromeTrace(fileOf(shuffled)).processes[0].threads;
    expect(
      thread.spansBetween(0, 1).map(({ span, depth }) => thread.names[span].name + depth),
    ).toEqual(['a0', 'b1', 'c1', 'd2', 'e0']);
  };
  fc.assert(fc.property(fc.shuffledSubarray(events, { minLength: 5 }), holds), { seed: 1 });
});

test('spans that are nested too deeply are counted', () => {
  const events = Array.from({ length: 200 }, (_, depth) => span('f', depth, 1000 - 2 * depth));
  expect(readChromeTrace(fileOf(events)).processes[0].threads[0].tooDeep).toBe(72);
});

test.each([
  [exported(runScenario({ duration: 0.1 })).slice(0, 5000), 'cut off'],
  ['null', 'another program'],
  [JSON.stringify({ traceEvents: [span('a', 0, 1)] }), 'another program'],
  [fileOf([]), 'no events'],
  [fileOf([span('a', 0, 1), null]), 'Event 2 of the trace has no valid "ph"'],
  [fileOf([span('a', '0', 1)]), '"ts"'],
  [fileOf([span('a', 1e300, 1)]), '"ts"'],
  [fileOf([span('a', 0, -1)]), '"dur"'],
  [fileOf([span('HostState', 0, 0, { ph: 'i' })]), '"args"'],
  [fileOf([span('a', 0, 2), span('b', 1, 2)]), '"b" begins inside "a"'],
  [fileOf(Array.from({ length: 600 }, (_, tid) => span('a', 0, 1, { tid }))), 'at most 500'],
])('a bad trace is refused with its cause (%#)', (text, cause) => {
  expect(() => readChromeTrace(text)).toThrow(InputError);
  expect(() => readChromeTrace(text)).toThrow(cause);
});

test('a file that is too large is refused by its size', () => {
  expect(() => checkTraceSize(301e6)).toThrow('at most 300 MB');
});

test('a trace is told from a scenario and a capture, whoever wrote it', async () => {
  const kind = (text) => kindOf(new File([text], 'run.json'));
  expect(await kind(exported(runScenario({ duration: 0.1 })))).toBe('trace');
  expect(await kind(JSON.stringify([span('a', 0, 1)]))).toBe('trace');
  expect(await kind('{"title": "about \\"traceEvents\\": ph"}')).toBe('scenario');
  expect(await kind('[16.6, 16.7]')).toBe('capture');
});
