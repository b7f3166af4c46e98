import type { Localized } from '../../i18n/catalogue.ts';
import type { Capture } from './capture.ts';
import { CaptureBuilder, isFrameTime, NO_IDENTITY } from './capture-builder.ts';
import { refusal } from './messages.ts';
import { isBlank, isComment, type LineBlock } from './rows.ts';
import { NumberColumn, parseNumber } from './number-column.ts';
import type { LineReader } from './table.ts';
import { checkAssumedUnit } from './unit.ts';

/** "1,16", "2,17", "3,16" and so on are numbered rows, not decimal commas. */
const MIN_NUMBERED_ROWS = 4;

const isNumber = (text: string): boolean => !Number.isNaN(parseNumber(text));

/** The numbers on a line, as they are written. None if anything else is there too. */
export function numbersOn(line: string): string[] {
  if (isNumber(line)) return [line];
  const bare = line.replace(/"|(?<=[\d\s\ufffd])ms\b/gi, '').trim();
  const alone = /[^\s,;](.*[^\s,;])?/.exec(bare)?.[0] ?? '';
  if (isNumber(alone)) return [alone];
  const parts = alone.split(/[\s;]/.test(alone) ? /,?[\s;]+/ : ',');
  return parts.every(isNumber) ? parts : [];
}

/** One time in ms on each line, or all of them on a single line. */
export class PlainListReader implements LineReader {
  readonly #capture = new CaptureBuilder();
  readonly #stream = this.#capture.addStream(NO_IDENTITY);
  readonly #numbers = new NumberColumn();
  #rows = 0;
  #numberedRows = 0;
  #first: { line: number; text: string } | undefined;
  #firstWithSeveral: { line: number; text: string } | undefined;

  constructor(warnings: Localized[]) {
    this.#capture.warnings.push(...warnings);
  }

  add({ firstLine, lines }: LineBlock): void {
    lines.forEach((text, index) => {
      if (!isBlank(text) && !isComment(text)) this.#addLine(text, firstLine + index);
    });
  }

  finish(): Capture {
    if (this.#rows >= MIN_NUMBERED_ROWS && this.#numberedRows === this.#rows) {
      this.#refuseColumns(this.#first);
    }
    this.#numbers.refuseIfAmbiguous();
    checkAssumedUnit(this.#stream.timesMs, this.#capture);
    return this.#capture.finish('list');
  }

  #addLine(text: string, line: number): void {
    const cells = numbersOn(text);
    if (cells.length === 0) return this.#capture.skippedLines.add(line);
    this.#first ??= { line, text };
    if (cells.length > 1) this.#firstWithSeveral ??= { line, text };
    if (this.#rows > 0) this.#refuseColumns(this.#firstWithSeveral);
    const start = this.#first.text.startsWith('0') ? 0 : 1;
    if (this.#numberedRows === this.#rows && text.startsWith(`${start + this.#rows},`)) {
      this.#numberedRows++;
    }
    this.#rows++;
    for (const cell of cells) {
      const ms = this.#numbers.read(cell, line);
      if (isFrameTime(ms)) this.#capture.addFrame(this.#stream, ms);
      else this.#capture.skippedLines.add(line);
    }
  }

  #refuseColumns(at: { line: number; text: string } | undefined): void {
    if (at) throw refusal((m) => m.ambiguousColumns(at.line, at.text));
  }
}
