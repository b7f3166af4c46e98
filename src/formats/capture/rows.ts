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
  /** At least the first `cellsWanted`. `splitCells(text)` gives them all. */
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

/** Calls `onRow` with the cells of each row, and stops at a misplaced quote or when it says false. */
function parse(text: string, delimiter: string, onRow: (cells: string[]) => boolean): void {
  // Papa Parse takes a quote as a quote only at the very start of a cell.
  const tight = text.includes(' "')
    ? text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"')
    : text;
  // It allows spaces after a closing quote, except at the end of the text.
  Papa.parse<string[]>(tight.endsWith(' ') ? tight.replace(/" +$/, '"') : tight, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      if (errors.length > 0 || !onRow(data)) parser.abort();
    },
  });
}

/** The cells of the text, if it is one row with no misplaced quote. */
function parseRow(text: string, delimiter: string): string[] | undefined {
  const rows: string[][] = [];
  parse(text, delimiter, (cells) => rows.push(cells) < 2);
  return rows.length === 1 ? rows[0] : undefined;
}

/** The cells of one row. Quotes that do not pair up are dropped. */
export const splitCells = (text: string, delimiter: string): string[] =>
  parseRow(text, delimiter) ?? parseRow(text.replaceAll('"', ''), delimiter) ?? [''];

/** How many of these lines the first row takes: more than one if a quoted cell has line breaks. */
function linesInRow(lines: string[], delimiter: string): number {
  const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;
  if (!hasOddQuotes(lines[0] ?? '')) return 1;
  const length = lines.findIndex((line, index) => index > 0 && hasOddQuotes(line)) + 1;
  const cells = parseRow(lines.slice(0, length).join('\n'), delimiter);
  return cells && cells.join('').split('\n').length === length ? length : 1;
}

/**
 * Splits a block into rows. From the first quote that is not closed on its line, it is parsed one
 * row at a time, so that a stray quote cannot swallow the rest of the file. The last lines may
 * then belong to a row that goes on in the next block: they are returned, unsplit.
 */
export function splitRows(
  { firstLine, lines }: LineBlock,
  { delimiter, cellsWanted, isLast }: { delimiter: string; cellsWanted: number; isLast: boolean },
  onRow: (row: TableRow) => void,
): LineBlock {
  // Papa Parse splits a row without quotes in the same way, but cannot stop short of its last cell.
  if (!lines.some((text) => text.includes('"'))) {
    lines.forEach((text, index) =>
      onRow({ line: firstLine + index, text, cells: text.split(delimiter, cellsWanted) }),
    );
    return { firstLine: firstLine + lines.length, lines: [] };
  }
  let index = 0;
  parse(lines.join('\n'), delimiter, (cells) => {
    const text = lines[index] ?? '';
    if (text.includes('"') && cells.some((cell) => cell.includes('\n'))) return false;
    onRow({ line: firstLine + index++, text, cells });
    return true;
  });
  while (index < lines.length - (isLast ? 0 : MAX_LINES_IN_A_ROW)) {
    const length = linesInRow(lines.slice(index, index + MAX_LINES_IN_A_ROW), delimiter);
    const text = lines.slice(index, index + length).join('\n');
    onRow({ line: firstLine + index, text, cells: splitCells(text, delimiter) });
    index += length;
  }
  return { firstLine: firstLine + index, lines: lines.slice(index) };
}
