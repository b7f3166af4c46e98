import type { Capture, CaptureFormat } from './capture.ts';
import { CaptureBuilder } from './capture-builder.ts';
import { refusal, warning } from './messages.ts';
import { isBlank, isComment, type LineBlock } from '../text/lines.ts';
import { RowSplitter, splitCells, type Row } from '../text/rows.ts';
import { columnKey, type Header } from './header.ts';

/** What one tool's rows mean. */
export interface TableFormat {
  /** The columns that a frame time is made of. */
  timeColumns: number[];
  /** No column after this one is read. */
  lastColumn: number;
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

/** Room for a row that commas in a name have shifted, and to see that a row goes on. */
const SPARE_CELLS = 3;
const TOTALS_LABEL = /^\s*(grand )?(totals?|sum|average|avg|mean)\W*$/i;

/** What all tables share: empty rows, comments, totals, a repeated header and a cut-off end. */
export class TableReader implements LineReader {
  readonly #header: Header;
  readonly #format: TableFormat;
  readonly #capture: CaptureBuilder;
  readonly #splitter: RowSplitter;
  readonly #lastTimeColumn: number;
  /** Each row waits for the next, since the last is judged more strictly. */
  #held: Row | undefined;
  #previous: Row | undefined;
  #rows = 0;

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
    const cellsWanted = format.lastColumn + 1 + SPARE_CELLS;
    this.#splitter = new RowSplitter(header.delimiter, cellsWanted, (row) => {
      if (isBlank(row.text) || isComment(row.text)) return;
      if (this.#held) this.#take(this.#held, false);
      this.#held = row;
    });
  }

  add(block: LineBlock): void {
    this.#splitter.add(block);
  }

  finish(): Capture {
    this.#splitter.finish();
    const last = this.#held;
    if (last && this.#isShort(last)) {
      this.#capture.warnings.push(warning((m) => m.cutOff(last.line)));
    } else if (last) {
      this.#take(last, true);
    }
    return this.#capture.finish(this.#format.finish());
  }

  #take(row: Row, isLast: boolean): void {
    const { cells, line } = row;
    const time = cells[this.#lastTimeColumn] ?? '';
    if (!time.includes('.')) this.#refuseSplitDecimals(row, time);
    const isCutInItsTime = cells.length === this.#lastTimeColumn + 1 && this.#isShort(row);
    const isData = !isCutInItsTime && !TOTALS_LABEL.test(cells[0] ?? '');
    if (isData && this.#format.addRow(cells, line, isLast)) this.#rows++;
    else if (columnKey(time) === this.#header.keys[this.#lastTimeColumn]) return;
    else this.#capture.skippedLines.add(line);
    this.#previous = row;
  }

  /** OCAT's first row is wider than the rest, so it does not set the width. */
  #isShort(row: Row): boolean {
    const { keys, delimiter } = this.#header;
    if (!this.#previous || row.cells.length >= keys.length) return false;
    if (this.#rows < 2 && this.#header.has('motherboard')) return false;
    const width = ({ text }: Row): number => splitCells(text, delimiter).length;
    return width(row) < Math.min(width(this.#previous), keys.length);
  }

  #refuseSplitDecimals({ text, line }: Row, time: string): void {
    const { width, delimiter } = this.#header;
    if (delimiter !== ',' || !/^\s*\d+\s*$/.test(time) || /\d\.\d+\s*(,|$)/.test(text)) return;
    if (splitCells(text, delimiter).slice(width).every(isBlank)) return;
    throw refusal((m) => m.ambiguousCommas(line));
  }
}
