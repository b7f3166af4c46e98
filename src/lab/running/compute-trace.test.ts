import { afterEach, expect, test, vi } from 'vitest';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { Simulation } from '../../sim/simulation.ts';
import { takeUpdate } from '../../trace/transfer.ts';
import { computeTrace } from './compute-trace.ts';
import { fromParcel, toParcel } from './scenario-parcel.ts';

const LONG = parseScenario({ duration: 60 });

/** Puts a worker in place that replies once for each of `times`. Returns the workers started. */
function stubWorker(times) {
  const started = [];
  class SlowWorker extends EventTarget {
    terminate = vi.fn();

    async postMessage(parcel) {
      started.push(this);
      const simulation = new Simulation(fromParcel(parcel));
      for (const time of times) {
        await new Promise((resolve) => setTimeout(resolve, 5));
        simulation.runUntil(time);
        const data = { update: takeUpdate(simulation.trace) };
        this.dispatchEvent(new MessageEvent('message', { data }));
      }
    }
  }
  vi.stubGlobal('Worker', SlowWorker);
  return started;
}

afterEach(() => vi.unstubAllGlobals());

test('a long run is shown before its worker starts, and its picture never shrinks', async () => {
  const workers = stubWorker([0.001, 30, Infinity]);
  const shown = [];
  const trace = await computeTrace(LONG, {
    signal: new AbortController().signal,
    firstUntil: 0.5,
    onGrowth: ({ endTime }) => shown.push({ endTime, workers: workers.length }),
  });
  const ends = shown.map(({ endTime }) => endTime);
  expect(shown[0].workers).toBe(0);
  expect(ends[0]).toBeGreaterThan(0.001);
  expect(ends).toEqual(ends.toSorted((a, b) => a - b));
  expect([ends.at(-1), trace.complete]).toEqual([trace.endTime, true]);
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('a long run that is abandoned at once shows nothing and starts no worker', async () => {
  const workers = stubWorker([Infinity]);
  const [abort, onGrowth] = [new AbortController(), vi.fn()];
  const run = computeTrace(LONG, { signal: abort.signal, firstUntil: 0.5, onGrowth });
  abort.abort();
  await expect(run).rejects.toThrow(/abort/);
  expect([onGrowth.mock.calls, workers]).toEqual([[], []]);
});

test.each([LONG, parseScenario({ frameTimes: [0.1 + 0.2, 1 / 3, 1e-9] })])(
  'a scenario crosses to a worker unchanged (%#)',
  (scenario) => expect(fromParcel(structuredClone(toParcel(scenario)))).toEqual(scenario),
);
