import { CaptureBuilder } from './capture-builder.ts';
import { MAX_PREAMBLE_LINES } from './limits.ts';
import { isBlank, isComment } from './rows.ts';
import { detectFraps } from './fraps.ts';
import { Header } from './header.ts';
import { detectMangoHud } from './mangohud.ts';
import {
  checkHeading,
  explainMissingFrames,
  holdsAverages,
  refuseKnownNumbers,
  refuseKnownSamples,
} from './not-frames.ts';
import { numbersOn, PlainListReader } from './plain-list.ts';
import { detectPresentTable } from './present-table.ts';
import { TableReader, type LineReader, type TableDetector } from './table.ts';

const TABLE_DETECTORS: TableDetector[] = [detectMangoHud, detectPresentTable, detectFraps];
/** Excel's note on the separator. The header shows the separator too, so the note adds nothing. */
const SEPARATOR_NOTE = /^\W*sep=/i;

const MAX_HEADING_CHARACTERS = 200;

export interface NumberedLine {
  text: string;
  line: number;
}

/**
 * A spreadsheet that expects another separator puts each row into a single cell, and saves it
 * that way: in quotes, or followed by empty cells. This gives the row as it was.
 */
function unwrapRow(line: string): string {
  let end = line.length;
  while (line[end - 1] === ';') end--;
  const cell = line.slice(0, end);
  const inner = cell.slice(1, -1);
  const isQuoted = cell === `"${inner}"` && !inner.replaceAll('""', '').includes('"');
  return isQuoted ? inner.replaceAll('""', '"') : cell;
}

/** The header inside a line that was saved as a single cell, if it was. */
function unwrapHeader(text: string, line: number): Header | undefined {
  const row = unwrapRow(text);
  if (row === text) return undefined;
  const header = new Header(row, line);
  // Where semicolons separate the columns, those at the end are only empty cells.
  const isPadded = header.delimiter === ';' && text.startsWith(row);
  return header.width > 1 && !isPadded ? header : undefined;
}

const unwrapping = (reader: LineReader): LineReader => ({
  add: ({ firstLine, lines }) => reader.add({ firstLine, lines: lines.map(unwrapRow) }),
  finish: () => reader.finish(),
});

/** Whether detection should see this line. */
export const isSignificant = (text: string): boolean =>
  !isBlank(text) && !SEPARATOR_NOTE.test(text);

/** The reader for a file that starts with these lines, and the line from which it is to read. */
export function detectReader(
  start: NumberedLine[],
  fileName: string,
): { reader: LineReader; fromLine: number } {
  const lines = start.slice(0, MAX_PREAMBLE_LINES).filter(({ text }) => !isComment(text));
  const headers = lines.map(({ text, line }) => new Header(text, line));
  const unwrapped = lines.flatMap(({ text, line }) => unwrapHeader(text, line) ?? []);
  const candidates = [...unwrapped, ...headers];
  // A title may read "Frame time" too, so the candidate with the most columns is the header.
  const table = candidates
    .filter((header) => TABLE_DETECTORS.some((detect) => detect(header, new CaptureBuilder())))
    .filter((header) => !holdsAverages(header))
    .sort((a, b) => b.width - a.width)[0];
  for (const header of candidates) {
    const isAboveRealTable = table && header.line !== table.line && table.has('processid');
    if (!isAboveRealTable) refuseKnownSamples(header);
  }

  if (table) {
    const capture = new CaptureBuilder();
    for (const detect of TABLE_DETECTORS) {
      const format = detect(table, capture);
      if (!format) continue;
      const reader = new TableReader(table, format, capture);
      return {
        reader: unwrapped.includes(table) ? unwrapping(reader) : reader,
        fromLine: table.line + 1,
      };
    }
  }

  refuseKnownNumbers(candidates);
  const isNumbers = lines.map(({ text }) => numbersOn(text).length > 0);
  const firstRow = isNumbers.indexOf(true);
  const isMostlyNumbers = isNumbers.filter(Boolean).length * 3 >= lines.length;
  if (lines[0] && isMostlyNumbers && !namesColumnsOf(headers[firstRow - 1], lines[firstRow])) {
    const heading = start.findLast(({ line }) => line < (lines[firstRow]?.line ?? 0));
    const warnings = heading ? checkHeading(heading.text.slice(0, MAX_HEADING_CHARACTERS)) : [];
    return { reader: new PlainListReader(warnings), fromLine: lines[0].line };
  }
  throw explainMissingFrames(headers, fileName);
}

/** Under "x,y" the line "1,5" is two cells. Under the title "Mirage, run 2" it is one number. */
function namesColumnsOf(above: Header | undefined, row: NumberedLine | undefined): boolean {
  if (!above || !row || above.width < 2) return false;
  const isProse = above.names.slice(1, above.width).every((name) => name.startsWith(' '));
  if (isProse && numbersOn(row.text).length === 1) return false;
  return row.text.split(above.delimiter).length >= above.width;
}
