import { inSteps, type Job } from './job.ts';

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const SIGN_BIT = 1 << 31;

/**
 * The rows `from` to `to - 1` by their value as a 32-bit float; equal ones stay in order of time.
 * A radix sort, because it can pause anywhere and the built-in sort cannot.
 */
export function* sortRows(
  from: number,
  to: number,
  valueOf: (row: number) => number,
  descending = false,
): Job<Uint32Array> {
  const count = Math.max(0, to - from);
  const values = new Float32Array(count);
  let [keys, spareKeys] = [new Int32Array(values.buffer), new Int32Array(count)];
  let [rows, spareRows] = [new Uint32Array(count), new Uint32Array(count)];
  yield* inSteps(0, count, (first, last) => {
    for (let index = first; index < last; index++) {
      // Adding zero makes -0 into 0. With these bits flipped, floats sort as unsigned integers.
      values[index] = (descending ? -1 : 1) * valueOf(from + index) + 0;
      keys[index]! ^= (keys[index]! >> 31) | SIGN_BIT;
      rows[index] = from + index;
    }
  });
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    yield* sortByDigit(shift, keys, rows, spareKeys, spareRows);
    [keys, spareKeys, rows, spareRows] = [spareKeys, keys, spareRows, rows];
  }
  return rows;
}

function* sortByDigit(
  shift: number,
  keys: Int32Array,
  rows: Uint32Array,
  sortedKeys: Int32Array,
  sortedRows: Uint32Array,
): Job<void> {
  const places = new Uint32Array(DIGIT_MASK + 2);
  yield* inSteps(0, keys.length, (first, last) => {
    for (let index = first; index < last; index++)
      places[((keys[index]! >>> shift) & DIGIT_MASK) + 1]!++;
  });
  for (let digit = 1; digit < places.length; digit++) places[digit]! += places[digit - 1]!;
  yield* inSteps(0, keys.length, (first, last) => {
    for (let index = first; index < last; index++) {
      const place = places[(keys[index]! >>> shift) & DIGIT_MASK]!++;
      sortedKeys[place] = keys[index]!;
      sortedRows[place] = rows[index]!;
    }
  });
}
