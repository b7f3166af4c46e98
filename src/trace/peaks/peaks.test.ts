import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runScenario } from '../../scenario/simulation.ts';
import { spanPeaks, summariseAhead } from './host-peaks.ts';
import { bucketWithin, Peaks, valuesOf } from './peaks.ts';
import { PAGE_ROWS, Table } from '../table.ts';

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
    peaks: new Peaks(table, time, valuesOf(value)),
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
      expect(peaks.rows(from, to, window[2])).toEqual(scan(from, to, window[2]));
    }
  };
  fc.assert(fc.property(fc.array(burst, { maxLength: 6 }), agrees), { seed: 1 });
});

test('the spans drawn from a real run are the longest that a plain scan of all spans finds', () => {
  const scenario = { duration: 20, jitter: 0.3, events: [{ type: 'hitch', time: 7, ms: 50 }] };
  const [host] = runScenario(scenario).hosts;
  const agrees = (depth, one, other, seconds) => {
    const lane = host.lanes.main[depth];
    const { start, end } = lane.columns;
    const [from, to] = [one * 20, other * 20].sort((a, b) => a - b);
    expect(spanPeaks(host, 'main', depth).rows(from, to, seconds)).toEqual(
      plainScan(
        lane,
        (row) => start.at(row),
        (row) => end.at(row) - start.at(row),
        from,
        to,
        seconds,
      ),
    );
  };
  fc.assert(fc.property(fc.nat(host.lanes.main.length - 1), share, share, bucket, agrees), {
    seed: 1,
  });
});

test('rows that a table has dropped are never offered', () => {
  const { table, peaks, add, scan } = samples();
  for (let row = 0; row < 3 * PAGE_ROWS; row++) add(row / 1000, -row);
  peaks.catchUp();
  table.dropBefore(5);
  for (const seconds of [1 / 64, 1 / 32, 1, 4]) {
    expect(Math.min(...peaks.rows(0, 20, seconds))).toBeGreaterThanOrEqual(PAGE_ROWS);
    expect(peaks.rows(8, 20, seconds)).toEqual(scan(8, 20, seconds));
  }
});

test('summarising ahead goes in slices, and leaves a query nothing to do', () => {
  const [host] = runScenario({ duration: 5 }).hosts;
  let slices = 1;
  while (summariseAhead(host, 1000)) slices++;
  expect(slices).toBeGreaterThan(host.spanCount / 1000);
  expect(spanPeaks(host, 'main', 3).catchUp()).toBe(0);
});

test('a bucket is a power of two that fits', () => {
  expect([0.3, 0.25, 5].map(bucketWithin)).toEqual([0.25, 0.25, 4]);
});
