import type { Capture, CaptureFormat } from './capture.ts';
import { CaptureBuilder } from './capture-builder.ts';
import { refusal, warning } from './messages.ts';
import {
  isBlank,
  isComment,
  splitCells,
  splitRows,
  type LineBlock,
  type TableRow,
} from './rows.ts';
import { columnKey, type Header } from './header.ts';

/** What one tool's rows mean. */
interface TableFormat {
  /** The columns that a frame time is made of. */
  timeColumns: number[];
  /** The rest of those that `addRow` reads. FrameView writes a hundred more, which are not split. */
  otherColumns: number[];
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

/** Commas in an unquoted name move the rest of its row along. */
const SPARE_CELLS = 4;
const TOTALS_LABEL = /^\s*(grand )?(totals?|sum|average|avg|mean)\W*$/i;

/** What all tables share: empty rows, comments, totals, a repeated header and a cut-off end. */
export class TableReader implements LineReader {
  readonly #header: Header;
  readonly #format: TableFormat;
  readonly #capture: CaptureBuilder;
  readonly #lastTimeColumn: number;
  readonly #cellsWanted: number;
  #unsplit: LineBlock = { firstLine: 0, lines: [] };
  /** A row is held until the next one comes, because the last row is checked for a cut. */
  #held: TableRow | undefined;
  #previous: TableRow | undefined;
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
    this.#cellsWanted = Math.max(this.#lastTimeColumn, ...format.otherColumns) + 1 + SPARE_CELLS;
  }

  add({ firstLine, lines }: LineBlock): void {
    const waiting = this.#unsplit.lines;
    this.#split({ firstLine: firstLine - waiting.length, lines: waiting.concat(lines) }, false);
  }

  finish(): Capture {
    this.#split(this.#unsplit, true);
    const last = this.#held;
    if (last && this.#isShort(last)) {
      this.#capture.warnings.push(warning((m) => m.cutOff(last.line)));
    } else if (last) {
      this.#take(last, true);
    }
    return this.#capture.finish(this.#format.finish());
  }

  #split(block: LineBlock, isLast: boolean): void {
    const { delimiter } = this.#header;
    this.#unsplit = splitRows(
      block,
      { delimiter, cellsWanted: this.#cellsWanted, isLast },
      (row) => {
        if (isBlank(row.text) || isComment(row.text)) return;
        if (this.#held) this.#take(this.#held, false);
        this.#held = row;
      },
    );
  }

  #take(row: TableRow, isLast: boolean): void {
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
  #isShort(row: TableRow): boolean {
    if (!this.#previous || (this.#rows < 2 && this.#header.has('motherboard'))) return false;
    const width = ({ text }: TableRow): number => splitCells(text, this.#header.delimiter).length;
    return width(row) < Math.min(width(this.#previous), this.#header.keys.length);
  }

  #refuseSplitDecimals({ text, line }: TableRow, time: string): void {
    const { width, delimiter } = this.#header;
    if (delimiter !== ',' || !/^\s*\d+\s*$/.test(time) || /\d\.\d+\s*(,|$)/.test(text)) return;
    if (splitCells(text, delimiter).slice(width).every(isBlank)) return;
    throw refusal((m) => m.ambiguousCommas(line));
  }
}
