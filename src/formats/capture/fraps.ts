import { NO_IDENTITY } from './capture-builder.ts';
import { refusal } from './messages.ts';
import { NumberColumn, parseNumber } from './number-column.ts';
import type { TableDetector } from './table.ts';

/** Subtracting two totals leaves noise in the last digits, far below what the file records. */
const roundToNanoseconds = (ms: number): number => Math.round(ms * 1e6) / 1e6;

/** FRAPS logs when each frame began, so N rows give N - 1 frames. */
export const detectFraps: TableDetector = (header, capture) => {
  if (!header.has('frame', 'timems')) return undefined;
  const timeColumn = header.find('timems');
  const stream = capture.addStream(NO_IDENTITY);
  const numbers = new NumberColumn();
  const frameColumn = header.find('frame');
  let previousMs: number | undefined;
  let previousFrame = NaN;
  let skips = 0;
  capture.clock = { marks: 'end', unit: 1, recorder: 'FRAPS' };

  return {
    timeColumns: [timeColumn],
    otherColumns: [frameColumn],
    addRow(cells, line, isLast) {
      const totalMs = numbers.read(cells[timeColumn], line);
      if (!(totalMs >= 0 && totalMs < Infinity)) return false;
      const frame = parseNumber(cells[frameColumn]?.replace(/[.,](?=\d{3}\b)/g, '') ?? '');
      // Where the numbers of the frames skip, the difference spans several of them.
      const followsOn = !(frame - previousFrame > 1);
      previousFrame = frame;
      if (previousMs !== undefined) {
        const ms = roundToNanoseconds(totalMs - previousMs);
        // In the last row, a total that falls has lost its last digits.
        if (ms < 0 && !isLast) throw refusal((m) => m.totalFalls(line));
        if (ms <= 0) return false;
        if (followsOn) capture.addFrame(stream, ms, totalMs);
        else skips++;
      }
      previousMs = totalMs;
      return true;
    },
    finish() {
      numbers.refuseIfAmbiguous();
      if (skips > 0 && stream.timesMs.length < 2) throw refusal((m) => m.frapsSkips);
      return 'FRAPS';
    },
  };
};
