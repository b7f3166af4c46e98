import { isFrameTime, NO_IDENTITY } from './capture-builder.ts';
import { median } from './median.ts';
import { refusal } from './messages.ts';
import { NumberColumn, parseNumber } from './number-column.ts';
import type { TableDetector } from './table.ts';

/** If the time between rows is this many times their frame time, a timer wrote them. */
const SAMPLED_RATIO = 1.25;

/** fps × frametime is one second, in the unit of frametime. */
function unitsPerMs(products: number[]): number {
  const unitsPerSecond = median(products);
  const units = [1e-3, 1, 1e3].find((each) => Math.abs(Math.log10(unitsPerSecond / each) - 3) < 1);
  if (units === undefined) throw refusal((m) => m.unknownUnit);
  return units;
}

function refuseSamples(timesMs: number[], gapsMs: number[]): void {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const elapsedMs = sum(gapsMs);
  // A frame far longer than any gap between rows is a bad value, and would hide the missing frames.
  const longestGapMs = gapsMs.reduce((longest, gap) => Math.max(longest, gap), 0);
  const framesMs = sum(timesMs.slice(1).filter((ms) => ms <= 2 * longestGapMs));
  // One pause in a log of every frame moves the sums apart, but not the medians.
  const typicalRowFits = median(gapsMs) > 0 && median(gapsMs) < median(timesMs) * SAMPLED_RATIO;
  if (framesMs > 0 && elapsedMs > framesMs * SAMPLED_RATIO && !typicalRowFits) {
    throw refusal((m) => m.mangoHudSamples(sum(timesMs) / 1e3, elapsedMs / 1e3));
  }
}

export const detectMangoHud: TableDetector = (header, capture) => {
  if (!header.has('fps', 'frametime') || header.has('processid')) return undefined;
  const [fpsColumn, timeColumn] = [header.find('fps'), header.find('frametime')];
  const elapsedColumn = header.find('elapsed');
  const stream = capture.addStream(NO_IDENTITY);
  const numbers = new NumberColumn();
  const products: number[] = [];
  const gapsMs: number[] = [];
  let previousNs = NaN;

  return {
    timeColumns: [timeColumn],
    addRow(cells, line) {
      const time = numbers.read(cells[timeColumn], line);
      if (!isFrameTime(time)) return false;
      capture.addFrame(stream, time);
      const product = time * parseNumber(cells[fpsColumn] ?? '');
      if (isFrameTime(product)) products.push(product);
      const elapsedNs = parseNumber(cells[elapsedColumn] ?? '');
      if (elapsedNs >= previousNs) gapsMs.push((elapsedNs - previousNs) / 1e6);
      previousNs = elapsedNs;
      return true;
    },
    finish() {
      numbers.refuseIfAmbiguous();
      if (stream.timesMs.length > 0) {
        const units = unitsPerMs(products);
        stream.timesMs = stream.timesMs.map((time) => time / units);
        refuseSamples(stream.timesMs, gapsMs);
      }
      return 'MangoHud';
    },
  };
};
