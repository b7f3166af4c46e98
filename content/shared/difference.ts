import { formatFixed, formatMs } from '../../src/i18n/format.ts';

/** The difference of two times as they are printed, so that a reader's own subtraction agrees. */
export function formatMsBetween(fromSeconds: number, toSeconds: number, digits: number): string {
  const printed = (seconds: number): number =>
    Number(formatFixed(seconds * 1e3, digits).replaceAll(',', '')) / 1e3;
  return formatMs(printed(toSeconds) - printed(fromSeconds), digits);
}
