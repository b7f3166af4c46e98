import Papa from 'papaparse';
import { MAX_LINE_CHARACTERS } from './limits.ts';
import { refusal } from './messages.ts';

/** A quote that is still open after this many lines is a stray one, not a cell with line breaks. */
const MAX_LINES_IN_A_ROW = 8;

/** Whole lines that follow one another. Lines count from 1. */
export interface LineBlock {
  firstLine: number;
  lines: string[];
}

export interface TableRow {
  /** The number of its first line. */
  line: number;
  text: string;
  cells: string[];
}

export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<LineBlock> {
  let firstLine = 1;
  let unfinished = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    // A piece is far shorter than the limit, so only the line that spans pieces can pass it.
    if (lines[0].length > MAX_LINE_CHARACTERS) {
      throw refusal((m) => m.lineTooLong(firstLine, MAX_LINE_CHARACTERS));
    }
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield { firstLine, lines };
    firstLine += lines.length;
  }
  if (unfinished !== '') yield { firstLine, lines: [unfinished] };
}

/** Empty, or the bare separators that a spreadsheet writes for an empty row. */
export const isBlank = (line: string): boolean => !/[^\s,;"]/.test(line);

/**
 * A comment, CapFrameX's `//Key=Value`, or the fence around text copied from a chat.
 * A column named "#" and a spreadsheet's errors (#N/A, #DIV/0!) are not comments.
 */
export const isComment = (line: string): boolean =>
  /^\s*"?(\/\/|```|#(?!$|[,;\t"]|N\/A|[A-Z/0]+[!?]))/.test(line);

/** The cells of each row, or undefined if the quotes do not pair up into `rowCount` rows. */
function parse(text: string, delimiter: string, rowCount: number): string[][] | undefined {
  // Papa Parse takes a quote as a quote only at the very start of a cell.
  const tight = text.includes(' "')
    ? text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"')
    : text;
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === rowCount ? data : undefined;
}

/** The cells of one row. Quotes that do not pair up are dropped. */
export function splitCells(text: string, delimiter: string): string[] {
  const rows = parse(text, delimiter, 1) ?? parse(text.replaceAll('"', ''), delimiter, 1);
  return rows?.[0] ?? [''];
}

/** How many of these lines the first row takes: more than one if a quoted cell has line breaks. */
function linesInRow(lines: string[], delimiter: string): number {
  const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;
  if (!hasOddQuotes(lines[0] ?? '')) return 1;
  const length = lines.findIndex((line, index) => index > 0 && hasOddQuotes(line)) + 1;
  return length > 0 && parse(lines.slice(0, length).join('\n'), delimiter, 1) ? length : 1;
}

/**
 * Splits a block into rows. If its quotes do not pair up line by line, it is parsed one row at a
 * time, so that a stray quote cannot swallow the rest of the file. Unless the block is the last,
 * the lines at its end may then belong to a row that goes on, and are returned as `rest`.
 */
export function splitRows(
  { firstLine, lines }: LineBlock,
  delimiter: string,
  isLast: boolean,
): { rows: TableRow[]; rest: LineBlock } {
  const rows = (parse(lines.join('\n'), delimiter, lines.length) ?? []).map(
    (cells, index): TableRow => ({ line: firstLine + index, text: lines[index] ?? '', cells }),
  );
  let start = rows.length;
  while (start < lines.length - (isLast ? 0 : MAX_LINES_IN_A_ROW)) {
    const length = linesInRow(lines.slice(start, start + MAX_LINES_IN_A_ROW), delimiter);
    const text = lines.slice(start, start + length).join('\n');
    rows.push({ line: firstLine + start, text, cells: splitCells(text, delimiter) });
    start += length;
  }
  return { rows, rest: { firstLine: firstLine + start, lines: lines.slice(start) } };
}
