import { afterEach, expect, test, vi } from 'vitest';
import { runScenario } from '../../sim/run-scenario.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { computeTrace } from './compute-trace.ts';

const LONG = parseScenario({ duration: 60 });

/** Runs the real worker's module in this thread, behind a real channel. */
async function connectRunWorker() {
  const { port1, port2 } = new MessageChannel();
  vi.stubGlobal('addEventListener', (type, listener) => port2.addEventListener(type, listener));
  vi.stubGlobal('postMessage', (message, buffers) => port2.postMessage(message, buffers));
  await import('./run-worker.ts');
  const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
  vi.stubGlobal('Worker', function () {
    return worker;
  });
  return worker;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a long run grows from its worker into the trace that a plain run gives', async () => {
  const worker = await connectRunWorker();
  const ends = [];
  const trace = await computeTrace(LONG, {
    signal: new AbortController().signal,
    onGrowth: ({ endTime }) => ends.push(endTime),
  });
  const plain = runScenario(LONG);
  expect(ends).toEqual(ends.toSorted((a, b) => a - b));
  expect([ends.at(-1), trace.spanCount, trace.complete]).toEqual([
    plain.endTime,
    plain.spanCount,
    true,
  ]);
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test('a long run that is abandoned at once shows nothing and starts no worker', async () => {
  const [abort, onGrowth, Worker] = [new AbortController(), vi.fn(), vi.fn()];
  vi.stubGlobal('Worker', Worker);
  const run = computeTrace(LONG, { signal: abort.signal, onGrowth });
  abort.abort();
  await expect(run).rejects.toThrow(/abort/);
  expect([onGrowth.mock.calls, Worker.mock.calls]).toEqual([[], []]);
});

test('a short run that the next step of a drag abandons goes no further than the view', async () => {
  vi.useFakeTimers();
  const [abort, shown] = [new AbortController(), []];
  const run = computeTrace(parseScenario({}), {
    signal: abort.signal,
    firstUntil: 1,
    onGrowth: (trace) => shown.push(trace),
  }).catch((error) => error.name);
  await vi.advanceTimersByTimeAsync(17);
  abort.abort();
  await vi.runAllTimersAsync();
  expect([await run, shown.map(({ endTime }) => endTime)]).toEqual(['AbortError', [1]]);
});
