import { isFrameTime, NO_IDENTITY } from './capture-builder.ts';
import type { Clock } from './clock.ts';
import { clockReader, findClock } from './clock-column.ts';
import { median } from './median.ts';
import { refusal, type Recorder } from './messages.ts';
import { NumberColumn, parseNumber } from './number-column.ts';
import type { TableDetector } from './table.ts';

const ELAPSED: Clock = { marks: 'end', unit: 1e-6, startsAtZero: true };

/** fps × frametime is one second, in the unit of frametime. */
function unitsPerMs(products: number[]): number {
  const unitsPerSecond = median(products);
  const units = [1e-3, 1, 1e3].find((each) => Math.abs(Math.log10(unitsPerSecond / each) - 3) < 1);
  if (units === undefined) throw refusal((m) => m.unknownUnit);
  return units;
}

export const detectMangoHud: TableDetector = (header, capture) => {
  if (!header.has('fps', 'frametime') || header.has('processid')) return undefined;
  const [fpsColumn, timeColumn] = [header.find('fps'), header.find('frametime')];
  const column = header.find('elapsed');
  // Another tool's table may have these two columns too, with a clock of another name.
  const found = column < 0 ? findClock(header, false) : { ...ELAPSED, column };
  const recorder: Recorder = column < 0 ? 'other' : 'MangoHud';
  const clock = found && { ...found, recorder };
  capture.clock = clock;
  const readClock = clockReader(clock);
  const stream = capture.addStream(NO_IDENTITY);
  const numbers = new NumberColumn();
  const products: number[] = [];

  return {
    timeColumns: [timeColumn],
    otherColumns: [fpsColumn, clock?.column ?? -1],
    addRow(cells, line) {
      const time = numbers.read(cells[timeColumn], line);
      if (!isFrameTime(time)) return false;
      capture.addFrame(stream, time, readClock(cells));
      const product = time * parseNumber(cells[fpsColumn] ?? '');
      if (isFrameTime(product)) products.push(product);
      return true;
    },
    finish() {
      numbers.refuseIfAmbiguous();
      if (stream.timesMs.length > 0) {
        const units = unitsPerMs(products);
        stream.timesMs = stream.timesMs.map((time) => time / units);
      }
      return 'MangoHud';
    },
  };
};
