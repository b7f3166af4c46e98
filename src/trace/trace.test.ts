import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAGE_ROWS } from './column.ts';
import { finish } from './job.ts';
import { spanPeaks } from './peaks.ts';
import { FLOW, MAX_NAMES, ProcessTrace } from './process.ts';
import { countSpans, findSpan, spansNamed } from './span-search.ts';
import { MAX_DEPTH } from './thread.ts';
import { FRAMES, TICKS, Trace } from './trace.ts';
import { applyUpdate, buffersOf, takeUpdate } from './transfer.ts';

const words = (text) => ({ en: text, zh: text });

function addSpan(process, threadId, name, start, end) {
  const thread = process.thread(threadId, words(threadId));
  thread.begin(process.intern({ name, stage: 'host' }), start);
  thread.end(end);
}

const rowsOf = (table) => Array.from({ length: table.length }, (_, row) => table.row(row));

function contentsOf({ processes }) {
  return processes.map((process) => ({
    name: process.name,
    names: process.names,
    facts: process.facts,
    messages: process.messages,
    threads: process.threads.map(({ id, lanes }) => [id, lanes.map(rowsOf)]),
    tables: ['instants', 'counters', 'flows', 'parts'].map((group) =>
      [...process[group]].map(([name, table]) => [name, rowsOf(table)]),
    ),
  }));
}

test('a trace of any names, processes and threads is the same after crossing in pieces', () => {
  const name = fc.constantFrom('a', 'b', '__proto__', '路径', '"');
  const kind = fc.constantFrom('span', 'instants', 'counters', 'flows', 'parts', 'message', 'send');
  const write = (trace, [kind, index, one, other], time) => {
    const process = (trace.processes[Math.min(index, trace.processes.length)] ??= new ProcessTrace(
      words(one),
    ));
    process.facts.last = time;
    if (kind === 'span') addSpan(process, one, other, time, time + 0.5);
    else if (kind === 'message') process.log({ time, level: 'info', text: words(one) });
    else if (kind === 'instants' || kind === 'counters') process.addSample(kind, one, time, index);
    else if (kind !== 'send')
      process.open(kind, { name: one, schema: FLOW }).push({ time, transitSeconds: 0.25 });
  };
  const agrees = (steps) => {
    const [whole, source, copy] = [new Trace(), new Trace(), new Trace()];
    const send = () => {
      const update = takeUpdate(source);
      applyUpdate(copy, structuredClone(update, { transfer: buffersOf(update) }));
    };
    steps.forEach((step, time) => {
      for (const trace of [whole, source]) write(trace, step, time);
      if (step[0] === 'send') send();
    });
    send();
    expect(contentsOf(copy)).toEqual(contentsOf(whole));
  };
  const steps = fc.array(fc.tuple(kind, fc.nat(2), name, name), { maxLength: 40, size: 'max' });
  fc.assert(fc.property(steps, agrees), { seed: 1, numRuns: 40 });
});

test('spans past the greatest depth are counted and reported once, and the rest stay whole', () => {
  const process = new ProcessTrace(words('game'));
  const thread = process.thread('main', words('Main'));
  const id = process.intern({ name: 'recurse', stage: 'host' });
  for (let depth = 0; depth < MAX_DEPTH + 3; depth++) thread.begin(id, depth);
  for (let depth = MAX_DEPTH + 2; depth >= 0; depth--) thread.end(1000 - depth);
  addSpan(process, 'main', 'after', 2000, 2001);

  expect(thread.tooDeep).toBe(3);
  expect(process.messages.map(({ level, text }) => [level, text.en])).toEqual([
    ['warning', 'Main: spans nested more than 128 deep are left out of the trace.'],
  ]);
  expect(thread.stackAt(500).map(({ start, end }) => [start, end])).toEqual(
    Array.from({ length: MAX_DEPTH }, (_, depth) => [depth, 1000 - depth]),
  );
  expect(thread.stackAt(2000)).toEqual([{ span: 1, start: 2000, end: 2001, depth: 0 }]);
});

test('each of the most names that a process may have is found and drawn as itself', () => {
  const process = new ProcessTrace(words('game'));
  for (let index = 0; index < MAX_NAMES; index++)
    addSpan(process, 'main', `f${index}`, index, index + 0.5);
  const trace = new Trace([process]);
  const sought = spansNamed(trace, 'f65535');
  expect(finish(countSpans(trace, sought))).toBe(1);
  expect(finish(findSpan(trace, sought, 0, 1))).toMatchObject({ start: 65_535, span: 65_535 });
  const [lane] = process.threads[0].lanes;
  expect(spanPeaks(lane).winners(60_000, 60_000, 1).tags).toEqual([60_000]);
  expect(lane.byteLength).toBe(18 * PAGE_ROWS * 16);
  expect(() => addSpan(process, 'main', 'one more', 1e6, 1e6)).toThrow('at most 65,536');
});

test('a part is there only with every column that is asked for', () => {
  const process = new ProcessTrace(words('game'));
  const frames = process.open('parts', { name: 'frames', schema: { time: 'time', ticks: 'u16' } });
  expect(process.part(FRAMES)).toBe(frames);
  expect(process.part({ name: 'frames', schema: { time: 'time', remainder: 'f64' } })).toBe(
    undefined,
  );
  expect(process.part(TICKS)).toBe(undefined);
});
