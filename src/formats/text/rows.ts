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
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = parse(line, delimiter);
  return errors.length === 0 ? (data[0] ?? []) : line.replaceAll('"', '').split(delimiter);
}

/** Without quotes there is nothing to parse, and most of a capture's columns are never read. */
function leadingCells(line: string, delimiter: string, count: number): string[] {
  const cells: string[] = [];
  for (let start = 0; cells.length < count && start <= line.length;) {
    const next = line.indexOf(delimiter, start);
    const end = next < 0 ? line.length : next;
    cells.push(line.slice(start, end));
    start = end + 1;
  }
  return cells;
}

export interface Row {
  /** The number of its first line. */
  line: number;
  text: string;
  /** Those that were asked for, and maybe more. `splitCells(text)` gives them all. */
  cells: string[];
}

/**
 * Turns lines into rows. Left alone, a CSV parser lets one stray quote swallow the rest of a file;
 * here it stays within its own line.
 */
export class RowSplitter {
  readonly #delimiter: string;
  readonly #cellsWanted: number;
  readonly #onRow: (row: Row) => void;
  #waiting: string[] = [];
  #nextLine = 0;

  constructor(delimiter: string, cellsWanted: number, onRow: (row: Row) => void) {
    this.#delimiter = delimiter;
    this.#cellsWanted = cellsWanted;
    this.#onRow = onRow;
  }

  add({ firstLine, lines }: LineBlock): void {
    const all = this.#waiting.concat(lines);
    this.#nextLine = firstLine - this.#waiting.length;
    this.#waiting = [];
    if (!all.some((text) => text.includes('"'))) {
      for (const text of all) {
        const cells = leadingCells(text, this.#delimiter, this.#cellsWanted);
        this.#onRow({ line: this.#nextLine++, text, cells });
      }
      return;
    }
    const { data, errors } = parse(all.join('\n'), this.#delimiter);
    if (errors.length > 0 || data.length !== all.length) {
      return this.#splitOneByOne(all, MAX_LINES_IN_A_ROW);
    }
    data.forEach((cells, index) => {
      this.#onRow({ line: this.#nextLine++, text: all[index] ?? '', cells });
    });
  }

  finish(): void {
    this.#splitOneByOne(this.#waiting, 0);
  }

  #splitOneByOne(lines: string[], linesToKeep: number): void {
    let start = 0;
    while (start < lines.length - linesToKeep) {
      const length = this.#linesInRow(lines.slice(start, start + MAX_LINES_IN_A_ROW));
      const text = lines.slice(start, start + length).join('\n');
      this.#onRow({ line: this.#nextLine, text, cells: splitCells(text, this.#delimiter) });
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
