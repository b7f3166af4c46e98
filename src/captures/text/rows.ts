import Papa from 'papaparse';
import type { LineBlock } from './lines.ts';

/** A quote that is still open after this many lines is a stray one, not a cell with line breaks. */
const MAX_LINES_IN_A_ROW = 8;

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // Papa takes a quote as a quote only at the very start of a cell.
  const padding = new RegExp(`(^|[${delimiter}]) +"`, 'gm');
  const tight = text.includes(' "') ? text.replace(padding, '$1"') : text;
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
}

export function splitCells(line: string, delimiter: string): string[] {
  const { data, errors } = parse(line, delimiter);
  return errors.length === 0 ? (data[0] ?? []) : line.replaceAll('"', '').split(delimiter);
}

/**
 * Turns lines into rows of cells, each with the number of its first line. Left alone, a CSV parser
 * lets one stray quote swallow the rest of a file; here it stays within its own line.
 */
export class RowSplitter {
  readonly #delimiter: string;
  readonly #onRow: (cells: string[], line: number) => void;
  #waiting: string[] = [];
  #nextLine = 0;

  constructor(delimiter: string, onRow: (cells: string[], line: number) => void) {
    this.#delimiter = delimiter;
    this.#onRow = onRow;
  }

  add({ firstLine, lines }: LineBlock): void {
    const all = [...this.#waiting, ...lines];
    this.#nextLine = firstLine - this.#waiting.length;
    this.#waiting = [];
    const { data, errors } = parse(all.join('\n'), this.#delimiter);
    if (errors.length === 0 && data.length === all.length) {
      for (const cells of data) this.#onRow(cells, this.#nextLine++);
    } else {
      this.#splitOneByOne(all, MAX_LINES_IN_A_ROW);
    }
  }

  finish(): void {
    this.#splitOneByOne(this.#waiting, 0);
  }

  #splitOneByOne(lines: string[], linesToKeep: number): void {
    let start = 0;
    while (start < lines.length - linesToKeep) {
      const length = this.#linesInRow(lines.slice(start, start + MAX_LINES_IN_A_ROW));
      const text = lines.slice(start, start + length).join('\n');
      this.#onRow(splitCells(text, this.#delimiter), this.#nextLine);
      this.#nextLine += length;
      start += length;
    }
    this.#waiting = lines.slice(start);
  }

  #linesInRow(lines: string[]): number {
    const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;
    if (!hasOddQuotes(lines[0] ?? '')) return 1;
    const length = lines.findIndex((line, index) => index > 0 && hasOddQuotes(line)) + 1;
    if (length === 0) return 1;
    const { data, errors } = parse(lines.slice(0, length).join('\n'), this.#delimiter);
    return errors.length === 0 && data.length === 1 ? length : 1;
  }
}
