import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAGE_ROWS } from './column.ts';
import { Lane } from './lane.ts';

/** Spans one after the other from `time`, whose lengths and ids go round. */
function spansFrom(time, count, lengths) {
  return Array.from({ length: count }, (_, row) => {
    const start = time;
    time += lengths[row % lengths.length];
    return { start, end: time, span: row % 3 };
  });
}

function write(lane, spans) {
  for (const span of spans) {
    const offset = lane.append();
    for (const name in span) lane.tail[name][offset] = span[name];
  }
  return lane;
}

function expectHeld(lane, spans) {
  const isWrong = (span, row) =>
    Object.keys(span).some((name) => lane.columns[name].at(row) !== span[name]);
  expect([lane.length, spans.findIndex(isWrong)]).toEqual([spans.length, -1]);
}

test('every span reads back to the last bit, here and after a transfer, packed or not', () => {
  const holds = (time, counts, microseconds) => {
    const total = counts.reduce((sum, count) => sum + count, 0);
    const spans = spansFrom(
      time,
      total,
      microseconds.map((each) => each / 1e6),
    );
    const [source, copy] = [new Lane(), new Lane()];
    for (const count of counts) {
      const update = write(source, spans.slice(source.length, source.length + count)).takeUpdate();
      copy.applyUpdate(structuredClone(update, { transfer: update.buffers }));
    }
    expectHeld(copy, spans);
    expectHeld(write(new Lane(), spans), spans);
  };
  const property = fc.property(
    fc.constantFrom(0, 1e-7, 0.9, 3600),
    fc.array(fc.oneof(fc.nat(2 * PAGE_ROWS), fc.constant(PAGE_ROWS)), { maxLength: 4 }),
    fc.array(fc.nat(5000), { minLength: 1, maxLength: 14 }),
    holds,
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a full page takes nine bytes a span if its lengths repeat, and seventeen if not', () => {
  const bytesEach = (lengths) => {
    const lane = write(new Lane(), spansFrom(100, PAGE_ROWS + 1, lengths));
    return Math.round(lane.byteLength / PAGE_ROWS) - 17; // The open page.
  };
  expect(bytesEach([1e-3, 2e-5])).toBe(9);
  expect(bytesEach(Array.from({ length: 100 }, (_, index) => index / 1e6))).toBe(17);
});

test('times can be moved on a page that has been packed, and writing goes on', () => {
  const spans = spansFrom(100, 2 * PAGE_ROWS + 10, [1e-3]);
  const lane = write(new Lane(), spans.slice(0, -5));
  const origin = spans[PAGE_ROWS - 3].start;
  const halve = (time) => (time > origin ? origin + (time - origin) / 2 : time);
  lane.remapAfter(origin, halve);
  const moved = spans.map(({ start, end, span }) => ({
    start: halve(start),
    end: halve(end),
    span,
  }));
  expectHeld(write(lane, moved.slice(-5)), moved);
});

test('a packed page that is dropped is gone from every column', () => {
  const lane = write(new Lane(), spansFrom(100, 2 * PAGE_ROWS + 1, [1e-3]));
  lane.dropBefore(Infinity);
  expect(lane.row(PAGE_ROWS)).toEqual({ start: NaN, end: NaN, span: NaN });
  expect(lane.byteLength).toBe(17 * PAGE_ROWS);
});

test('a lane that keeps a window of pages goes on packing them', () => {
  const spans = spansFrom(100, 3 * PAGE_ROWS + 1, [1e-3]);
  const lane = write(new Lane(), spans.slice(0, 2 * PAGE_ROWS + 1));
  lane.dropBefore(spans[PAGE_ROWS].start);
  write(lane, spans.slice(2 * PAGE_ROWS + 1));
  expect(Math.round(lane.byteLength / PAGE_ROWS)).toBe(9 + 9 + 17);
});
