import { NO_IDENTITY } from './capture-builder.ts';
import { refusal } from './messages.ts';
import { NumberColumn } from './number-column.ts';
import type { TableDetector } from './table.ts';

/** Subtracting two totals leaves noise in the last digits, far below what the file records. */
const roundToNanoseconds = (ms: number): number => Math.round(ms * 1e6) / 1e6;

/** FRAPS logs when each frame began, so N rows give N - 1 frames. */
export const detectFraps: TableDetector = (header, capture) => {
  if (!header.has('frame', 'timems')) return undefined;
  const timeColumn = header.find('timems');
  const stream = capture.addStream(NO_IDENTITY);
  const numbers = new NumberColumn();
  let previousMs: number | undefined;

  return {
    timeColumns: [timeColumn],
    addRow(cells, line, isLast) {
      const totalMs = numbers.read(cells[timeColumn], line);
      if (!(totalMs >= 0 && totalMs < Infinity)) return false;
      if (previousMs !== undefined) {
        const ms = roundToNanoseconds(totalMs - previousMs);
        // In the last row, a total that falls has lost its last digits.
        if (ms < 0 && !isLast) throw refusal((m) => m.totalFalls(line));
        if (ms <= 0) return false;
        capture.addFrame(stream, ms);
      }
      previousMs = totalMs;
      return true;
    },
    finish() {
      numbers.refuseIfAmbiguous();
      return 'FRAPS';
    },
  };
};
