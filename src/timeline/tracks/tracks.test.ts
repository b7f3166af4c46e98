import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLOW, ProcessTrace } from '../../trace/process.ts';
import { MAX_DEPTH } from '../../trace/thread.ts';
import { Trace } from '../../trace/trace.ts';
import { hitTest, layoutTimeline } from '../layout.ts';
import { counterTracks } from './counters.ts';
import { flowTracks } from './flows.ts';
import { instantsTrack } from './instants.ts';
import { threadTracks } from './threads.ts';

const KINDS = [threadTracks, counterTracks, flowTracks, instantsTrack];
const WIDTH = 800;
const words = (text) => ({ en: text, zh: text });

/** Ten seconds of a program that has no frames, no ticks and none of the engine's names. */
function program(name, fill = () => {}) {
  const process = new ProcessTrace(words(name));
  const flow = process.open('flows', { name: 'Job', schema: FLOW });
  for (let step = 0; step < 10_000; step++) {
    const time = step / 1000;
    const thread = process.thread(`t${step % 3}`, words(`Thread ${step % 3}`));
    thread.begin(process.intern({ name: `work${step % 3}`, stage: 'host' }), time);
    thread.end(time + 0.0008);
    process.addSample('counters', 'Queue', time, step === 7001 ? -40 : step % 7);
    if (step % 100 === 0) process.addSample('instants', 'Flush', time, step);
    if (step % 10 === 0) flow.push({ time, transitSeconds: step === 5010 ? NaN : 0.004 });
  }
  process.addSample('counters', 'Never used', 0, 0);
  fill(process);
  return process;
}

function traceOf(...processes) {
  const trace = new Trace(processes);
  trace.extendTo(10, true);
  return trace;
}

const trace = traceOf(program('app'));
const lay = (from, to, shown = trace) =>
  layoutTimeline(
    { trace: shown, kinds: KINDS, view: { from, to } },
    { width: WIDTH, locale: 'en' },
  );
const trackOf = (layout, title) => layout.tracks.find((track) => track.title === title);

test('each thread, counter and flow of each process gets a track, unless it is empty', () => {
  const titles = ['Thread 0', 'Thread 1', 'Thread 2', 'Queue', 'Job', 'Instants'];
  expect(
    lay(0, 10, traceOf(program('a'), program('b'), program('c'))).tracks.map(({ title }) => title),
  ).toEqual(['a', 'b', 'c'].flatMap((name) => titles.map((title) => `${name} · ${title}`)));
  expect(lay(0, 1, traceOf()).tracks).toEqual([]);
});

test('each kind of track explains what is under the pointer', () => {
  const layout = lay(4.99, 5.03);
  const at = (title, time, y = 5) =>
    hitTest(layout, layout.plot.x(time), trackOf(layout, title).top + y)?.explanation;
  expect(at('Thread 1', 5.0024)).toMatchObject({
    title: 'work1',
    value: '800 µs',
    note: 'Measured on a real clock.',
  });
  expect(at('Queue', 5.0025)).toMatchObject({ title: 'Queue', value: String(5002 % 7) });
  expect(at('Job', 5.002, 13)).toMatchObject({ title: 'Job', value: '4 ms' });
  expect(at('Job', 5.01)).toMatchObject({ value: 'lost' });
  expect(at('Instants', 5)).toMatchObject({ title: 'Flush', value: '5,000' });
  expect(at('Instants', 5.02)).toBeUndefined();
});

test('one odd sample and one lost message show at every zoom, in shapes bound by the width', () => {
  const holds = (power) => {
    const half = 2 ** power;
    const layout = lay(7.0015 - half, 7.0015 + half);
    expect(trackOf(layout, 'Queue').caption).toMatch(/^-40\b/);
    const numbers = layout.tracks.flatMap(({ shapes }) =>
      shapes.flatMap((shape) => shape.boxes ?? shape.lines?.flat() ?? []),
    );
    expect(numbers.length).toBeLessThan(30 * WIDTH);
    expect(numbers.filter((number) => !(Math.abs(number) < WIDTH + 100))).toEqual([]);
    const { shapes } = trackOf(lay(5.01 - half, 5.01 + half), 'Job');
    expect(shapes.find(({ fill, boxes }) => fill === 'danger' && boxes.length > 0)).toBeDefined();
  };
  fc.assert(fc.property(fc.integer({ min: -16, max: 4 }), holds), { seed: 1, numRuns: 40 });
});

test('a thread says how many of its spans were too deep to keep', () => {
  const deep = program('app', (process) => {
    const [thread] = process.threads;
    for (let depth = 0; depth < MAX_DEPTH + 2; depth++) thread.begin(0, 10);
    for (let depth = 0; depth < MAX_DEPTH + 2; depth++) thread.end(10);
  });
  const texts = trackOf(lay(0, 10, traceOf(deep)), 'Thread 0').shapes.map(({ text }) => text);
  expect(texts).toContain('2 spans deeper than 128 left out');
});
