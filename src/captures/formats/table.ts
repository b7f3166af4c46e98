import type { Capture, CaptureFormat } from '../capture.ts';
import { CaptureBuilder } from '../capture-builder.ts';
import { refusal, warning } from '../messages.ts';
import { isBlank, isComment, type LineBlock } from '../text/lines.ts';
import { RowSplitter } from '../text/rows.ts';
import { columnKey, type Header } from './header.ts';

/** What one tool's rows mean. */
export interface TableFormat {
  /** The columns that a frame time is made of. */
  timeColumns: number[];
  /** False if the row has no valid time. */
  addRow(cells: string[], line: number, isLast: boolean): boolean;
  /** Checks what only the whole table shows, and names the format. */
  finish(): CaptureFormat;
}

/** Gives a format if the header is one of its own. */
export type TableDetector = (header: Header, capture: CaptureBuilder) => TableFormat | undefined;

/** Takes the lines of a file from its first row of data on. */
export interface LineReader {
  add(block: LineBlock): void;
  finish(): Capture;
}

const TOTALS_LABEL = /^\s*(grand )?(totals?|sum|average|avg|mean)\W*$/i;

/** What all tables share: empty rows, comments, totals, a repeated header and a cut-off end. */
export class TableReader implements LineReader {
  readonly #header: Header;
  readonly #format: TableFormat;
  readonly #capture: CaptureBuilder;
  readonly #splitter: RowSplitter;
  readonly #lastTimeColumn: number;
  /** Each row waits for the next, since the last is judged more strictly. */
  #held: { cells: string[]; line: number } | undefined;
  #rows = 0;
  #narrowest = Infinity;

  constructor(header: Header, format: TableFormat, capture: CaptureBuilder) {
    for (const column of format.timeColumns) {
      if (header.keys.lastIndexOf(header.keys[column] ?? '') !== column) {
        throw refusal((m) => m.twoTimeColumns(header.line, header.names[column] ?? ''));
      }
    }
    this.#header = header;
    this.#format = format;
    this.#capture = capture;
    this.#lastTimeColumn = Math.max(...format.timeColumns);
    this.#splitter = new RowSplitter(header.delimiter, (cells, line) => {
      if (cells.every(isBlank) || isComment(cells[0] ?? '')) return;
      if (this.#held) this.#take(this.#held.cells, this.#held.line, false);
      this.#held = { cells, line };
    });
  }

  add(block: LineBlock): void {
    this.#splitter.add(block);
  }

  finish(): Capture {
    this.#splitter.finish();
    const last = this.#held;
    // OCAT's first row is wider than the rest, so one row alone does not set the width.
    if (last && this.#rows > 1 && last.cells.length < this.#narrowest) {
      this.#capture.warnings.push(warning((m) => m.cutOff(last.line)));
    } else if (last) {
      this.#take(last.cells, last.line, true);
    }
    return this.#capture.finish(this.#format.finish());
  }

  #take(cells: string[], line: number, isLast: boolean): void {
    const { keys } = this.#header;
    if (cells.length > keys.length) this.#refuseSplitDecimals(cells, line);
    const endsInItsTime =
      cells.length === this.#lastTimeColumn + 1 &&
      cells.length < Math.min(this.#narrowest, keys.length) &&
      this.#rows > 0;
    const isData = !endsInItsTime && !TOTALS_LABEL.test(cells[0] ?? '');
    if (isData && this.#format.addRow(cells, line, isLast)) {
      this.#rows++;
      this.#narrowest = Math.min(this.#narrowest, cells.length);
    } else if (columnKey(cells[this.#lastTimeColumn] ?? '') !== keys[this.#lastTimeColumn]) {
      this.#capture.skippedLines.add(line);
    }
  }

  #refuseSplitDecimals(cells: string[], line: number): void {
    if (this.#header.delimiter !== ',') return;
    if (cells.slice(this.#header.keys.length).every(isBlank)) return;
    if (cells.some((cell) => /^\s*-?\d+\.\d+\s*$/.test(cell))) return;
    const isDigits = (cell = ''): boolean => /^\s*\d+\s*$/.test(cell);
    if (isDigits(cells[this.#lastTimeColumn])) throw refusal((m) => m.ambiguousCommas(line));
  }
}
