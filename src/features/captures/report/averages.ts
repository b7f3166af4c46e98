/** The numbers among some values, from the least. NaN stands for a cell that was left out. */
export function sortedNumbers(values: ArrayLike<number> = []): Float64Array {
  const sorted = Float64Array.from(values).sort();
  return sorted.subarray(0, sorted.findLastIndex((value) => !Number.isNaN(value)) + 1);
}

/** Undefined if there is no number among them. */
export function medianOf(values: ArrayLike<number> | undefined): number | undefined {
  const sorted = sortedNumbers(values);
  const { length } = sorted;
  return length > 0 ? (sorted[(length - 1) >> 1]! + sorted[length >> 1]!) / 2 : undefined;
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

export const isNear = (value: number, target: number, share: number): boolean =>
  Math.abs(value / target - 1) <= share;
