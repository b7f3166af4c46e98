import * as DevTools from '@paulirish/trace_engine';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { SPANS } from '../../engine/events/spans.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { Simulation } from '../../sim/simulation.ts';
import { frameRow } from '../../sim/recording/frame-row.ts';
import { chromeTraceExporter } from './chrome.ts';
import { csvExporter } from './frames.ts';

const THREADED = { duration: 0.5, jitter: 0.3, cvars: { host_thread_mode: 2 } };
const TWO_HOSTS = {
  role: 'client',
  remoteServer: {},
  duration: 1,
  jitter: 0.3,
  cvars: { net_fakelag: 30, net_fakeloss: 20 },
};

const text = (exporter) => [...exporter()].join('');
const eventsOf = (trace, window?) =>
  JSON.parse(text(chromeTraceExporter(trace, window))).traceEvents;

/** What the engine behind Chrome's Performance panel makes of the export. */
async function openInDevTools(trace) {
  const model = DevTools.TraceModel.Model.createWithAllHandlers();
  await model.parse(eventsOf(trace));
  return model.parsedTrace().data;
}

/** The format cannot say whose child a span of no length is, so those are only counted. */
function spansByDepth(nodes, depth = 0, found = []) {
  for (const { entry, children } of nodes) {
    if (!entry.dur) continue;
    (found[depth] ??= []).push(entry.name);
    spansByDepth(children, depth + 1, found);
  }
  return found;
}

describe("Chrome trace JSON, read by Chrome's DevTools", () => {
  test.each([
    ['a threaded host', THREADED],
    ['two hosts', TWO_HOSTS],
    ['a replay', { frameTimes: [0.001, 0.05, 0.0001, 0.016, 0.016] }],
  ])('gives back every span of %s at its depth', async (_, scenario) => {
    const trace = runScenario(scenario);
    const { processes } = (await openInDevTools(trace)).Renderer;
    trace.hosts.forEach((host, index) => {
      for (const [thread, tid, name] of [
        ['main', 1, 'Main thread'],
        ['worker', 2, 'Worker thread'],
      ]) {
        if (host.threads[thread].lanes.length === 0) continue;
        const read = processes.get(index + 1).threads.get(tid);
        expect(read.name).toBe(name);
        const spans = host.threads[thread].spansBetween(0, Infinity);
        const expected = [];
        for (const { span, depth, start, end } of spans) {
          if (end > start) (expected[depth] ??= []).push(SPANS[span].name);
        }
        expect(spansByDepth(read.tree.roots)).toEqual(expected);
        expect(read.entries.filter(({ ph }) => ph === 'X')).toHaveLength(spans.length);
      }
    });
  });

  test('joins each packet that arrived to its reading on the other host', async () => {
    const trace = runScenario(TWO_HOSTS);
    const { flows } = (await openInDevTools(trace)).Flows;
    const events = eventsOf(trace);
    expect(flows.length).toBe(events.filter(({ name }) => name.endsWith('Read')).length);
    expect(
      new Set(flows.map(([from, to]) => `${from.name} ${from.pid} ${to.name} ${to.pid}`)),
    ).toEqual(new Set(['CommandsSent 1 CommandsRead 2', 'SnapshotSent 2 SnapshotRead 1']));
    for (const [from, to] of flows) {
      expect(to.args.newest).toBe(from.args.newest);
      expect(to.ts - from.ts).toBeGreaterThan(29_999);
    }
    expect(events.some(({ name }) => name === 'CommandsLost')).toBe(true);
  });

  test('ends the flow of commands on the worker when the server runs there', async () => {
    const { flows } = (await openInDevTools(runScenario(THREADED))).Flows;
    const ends = flows.filter(([from]) => from.name === 'CommandsSent').map(([, to]) => to.tid);
    expect(new Set(ends)).toEqual(new Set([2]));
  });
});

test('the remainder is a counter in milliseconds', () => {
  const events = eventsOf(runScenario({ frameTimes: [0.01, 0.01] }));
  const remainder = events.filter(({ name }) => name === 'Remainder (ms)');
  expect(remainder.map(({ ph, ts, args }) => [ph, ts, args.value])).toEqual([
    ['C', 10_000, 10],
    ['C', 20_000, 4.375],
  ]);
});

test("a user's text in a console message stays a JSON string", () => {
  const events = eventsOf(
    runScenario({ duration: 0.1, script: [{ frame: 1, command: 'a\\}]b' }] }),
  );
  expect(events.find(({ name }) => name === 'Console').args.text).toContain('a\\}]b');
});

test('a window holds only what begins in it', () => {
  const events = eventsOf(runScenario(TWO_HOSTS), { start: 0.4, end: 0.6 });
  const times = events.filter(({ ph }) => ph !== 'M').map(({ ts }) => ts);
  expect(Math.min(...times) / 1e6).toBeCloseTo(0.4, 2);
  expect(Math.max(...times) / 1e6).toBeCloseTo(0.6, 2);
});

test.each([
  ['Chrome trace JSON', chromeTraceExporter],
  ['CSV', (trace) => csvExporter(trace.hosts[0])],
])('%s has the same lines when the trace is dropped as it is written', (_, exporterOf) => {
  const scenario = { ...TWO_HOSTS, duration: 15, script: [{ time: 2, command: 'nonsense' }] };
  const simulation = new Simulation(parseScenario(scenario));
  const exporter = exporterOf(simulation.trace);
  let streamed = '';
  while (!simulation.finished) {
    simulation.runUntil(Infinity, 333);
    streamed += [...exporter({ more: !simulation.finished })].join('');
    simulation.trace.dropBefore(simulation.trace.endTime);
  }
  const lines = (all) => all.split(/,?\n/).sort().join('\n');
  expect(simulation.trace.hosts[0].frames.first).toBeGreaterThan(0);
  expect(lines(streamed) === lines(text(exporterOf(runScenario(scenario))))).toBe(true);
});

test('a CSV reader gets back every field of every frame, and no formula', () => {
  const [host] = runScenario({
    duration: 3,
    title: '=1+1',
    script: [
      { time: 0.1, command: 'changelevel depot' },
      { time: 2, command: 'quit' },
    ],
  }).hosts;
  const csv = text(csvExporter(host));
  const { data, errors } = Papa.parse(csv, {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  expect(data.map((row) => ({ ...row, states: row.states.split(' ') }))).toEqual(
    Array.from({ length: host.frames.length }, (_, index) => frameRow(host, index)),
  );
  expect(csv).not.toMatch(/(^|,)([=+@]|-\D)/m);
});
