import { median } from '../../../formats/capture/median.ts';

/** The median, as a figure that a report may lack. */
export function medianOf(values: ArrayLike<number> | undefined): number | undefined {
  const middle = median(values);
  return Number.isNaN(middle) ? undefined : middle;
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

export const isNear = (value: number, target: number, share: number): boolean =>
  Math.abs(value / target - 1) <= share;
