/** The numbers among some values, from the least. NaN stands for a cell that was left out. */
export function sortedNumbers(values: ArrayLike<number> = []): Float64Array {
  const sorted = Float64Array.from(values).sort();
  return sorted.subarray(0, sorted.findLastIndex((value) => !Number.isNaN(value)) + 1);
}

/** Of an even count, the mean of the middle two. NaN if there is no number among them. */
export function median(values: ArrayLike<number> | undefined): number {
  const sorted = sortedNumbers(values);
  const { length } = sorted;
  return length > 0 ? (sorted[(length - 1) >> 1]! + sorted[length >> 1]!) / 2 : NaN;
}
