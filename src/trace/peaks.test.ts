import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runScenario } from '../sim/run-scenario.ts';
import { lostTimeOf } from '../sim/recording/frames.ts';
import { filledRemainder, framePeaks, summariseAhead } from '../sim/recording/frame-peaks.ts';
import { spanPeaks, bucketWithin, Peaks, valuesOf, flowPeaks } from './peaks.ts';
import { PAGE_ROWS } from './column.ts';
import { Table } from './table.ts';

function plainScan(table, timeAt, valueAt, from, to, bucket) {
  const winners = new Map();
  for (let row = table.first; row < table.length; row++) {
    const index = Math.floor(timeAt(row) / bucket);
    if (index < Math.floor(from / bucket) || index > Math.floor(to / bucket)) continue;
    if (!winners.has(index) || valueAt(row) > valueAt(winners.get(index))) winners.set(index, row);
  }
  return [...winners.values()];
}

function samples() {
  const table = new Table({ time: 'time', value: 'f64' });
  const { time, value } = table.columns;
  return {
    table,
    peaks: new Peaks({ table, times: time, measure: valuesOf(value) }),
    add: (atTime, ofValue) => {
      const offset = table.append();
      table.tail.time[offset] = atTime;
      table.tail.value[offset] = ofValue;
    },
    scan: (...window) =>
      plainScan(
        table,
        (row) => time.at(row),
        (row) => value.at(row),
        ...window,
      ),
  };
}

const share = fc.integer({ min: 0, max: 1000 }).map((thousandths) => thousandths / 1000);
const bucket = fc.integer({ min: -12, max: 5 }).map((power) => 2 ** power);

test('the peaks of a growing table are those of a plain scan, in any window and at any zoom', () => {
  const burst = fc.record({
    rows: fc.integer({ min: 0, max: 3000 }),
    gap: fc.constantFrom(0, 1e-4, 1 / 32, 0.003, 0.7),
    values: fc.array(fc.integer({ min: -3, max: 9 }), { minLength: 1, maxLength: 37 }),
    aheadRows: fc.nat(2000),
    window: fc.tuple(share, share, bucket),
  });
  const agrees = (bursts) => {
    const { peaks, add, scan } = samples();
    let time = 0;
    for (const { rows, gap, values, aheadRows, window } of bursts) {
      for (let row = 0; row < rows; row++) add((time += gap), values[row % values.length]);
      peaks.catchUp(aheadRows);
      const [from, to] = [window[0] * time, window[1] * time].sort((a, b) => a - b);
      expect(peaks.winners(from, to, window[2]).rows).toEqual(scan(from, to, window[2]));
    }
  };
  fc.assert(fc.property(fc.array(burst, { maxLength: 6 }), agrees), { seed: 1 });
});

test.each([0, 0.3])(
  'the spans drawn from a run with jitter %d are the longest that a plain scan of all spans finds',
  (jitter) => {
    const scenario = { duration: 20, jitter, events: [{ type: 'hitch', time: 7, ms: 50 }] };
    const [host] = runScenario(scenario).hosts;
    const agrees = (depth, one, other, seconds) => {
      const lane = host.threads.main.lanes[depth];
      const { start, end, span } = lane.columns;
      const startAt = (row) => start.at(row);
      const lengthAt = (row) => end.at(row) - start.at(row);
      const [from, to] = [one * 20, other * 20].sort((a, b) => a - b);
      const rows = plainScan(lane, startAt, lengthAt, from, to, seconds);
      expect(spanPeaks(lane).winners(from, to, seconds)).toEqual({
        rows,
        times: rows.map(startAt),
        values: rows.map(lengthAt),
        tags: rows.map((row) => span.at(row)),
      });
    };
    fc.assert(
      fc.property(fc.nat(host.threads.main.lanes.length - 1), share, share, bucket, agrees),
      {
        seed: 1,
      },
    );
  },
);

test('the frames drawn for each measure are those that a plain scan of all frames finds', () => {
  const events = [3, 9.5].map((time) => ({ type: 'hitch', time, ms: 180 }));
  const [host] = runScenario({ duration: 20, jitter: 0.3, events }).hosts;
  const { time, frameTime, ticks, remainder, interpolation } = host.frames.columns;
  const measures = {
    longest: (row) => frameTime.at(row),
    mostTicks: (row) => ticks.at(row),
    mostLost: (row) => lostTimeOf(host, row),
    fullest: (row) => filledRemainder(host, row),
    emptiest: (row) => -remainder.at(row),
    mostInterpolated: (row) => interpolation.at(row),
    leastInterpolated: (row) => -interpolation.at(row),
  };
  const agrees = (name, one, other, seconds) => {
    const [from, to] = [one * 20, other * 20].sort((a, b) => a - b);
    const rows = plainScan(host.frames, (row) => time.at(row), measures[name], from, to, seconds);
    const winners = framePeaks(host, name).winners(from, to, seconds);
    expect([winners.rows, winners.values]).toEqual([rows, rows.map(measures[name])]);
  };
  const name = fc.constantFrom(...Object.keys(measures));
  fc.assert(fc.property(name, share, share, bucket, agrees), { seed: 1 });
});

test('rows that a table has dropped are never offered', () => {
  const { table, peaks, add, scan } = samples();
  for (let row = 0; row < 3 * PAGE_ROWS; row++) add(row / 1000, -row);
  peaks.catchUp();
  table.dropBefore(5);
  for (const seconds of [1 / 64, 1 / 32, 1 / 16, 1, 4]) {
    expect(Math.min(...peaks.winners(0, 20, seconds).rows)).toBeGreaterThanOrEqual(PAGE_ROWS);
    expect(peaks.winners(8, 20, seconds).rows).toEqual(scan(8, 20, seconds));
  }
});

test('summarising ahead goes in short steps, and leaves a query nothing to do', () => {
  const trace = runScenario({ duration: 120 });
  const [host] = trace.hosts;
  expect([...summariseAhead(trace)].length).toBeGreaterThan(trace.spanCount / 20_000);
  const all = [
    framePeaks(host, 'longest'),
    flowPeaks(host.snapshots),
    ...host.threads.main.lanes.map(spanPeaks),
  ];
  expect(all.filter((peaks) => peaks.catchUp() > 0)).toEqual([]);
});

test('a bucket is a power of two that fits', () => {
  expect([0.3, 0.25, 5].map(bucketWithin)).toEqual([0.25, 0.25, 4]);
});
