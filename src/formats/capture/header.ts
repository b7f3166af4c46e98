import { splitCells } from './rows.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Splits nothing, so that a lone column keeps its decimal commas. */
const NO_DELIMITER = '\v';

/** "Frame Time (ms)", "frame_time_ms" and "FRAMETIMEMS" are one name. */
export const columnKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    // In "(µs)", a µ that was not saved as UTF-8 arrives as U+FFFD.
    .replace(/\ufffd(?=s\b)/, 'u')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('μ', 'u');

/** A line of a file, taken as the names of columns. */
export class Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: string[];
  readonly keys: string[];
  /** Up to the last column that has a name. */
  readonly width: number;

  constructor(written: string, line: number) {
    const text = written.replace(/, ms\b/i, ' (ms)');
    const count = (delimiter: string): number => text.split(delimiter).length;
    const commonest = DELIMITERS.reduce((best, next) => (count(next) > count(best) ? next : best));
    this.line = line;
    this.delimiter = count(commonest) > 1 ? commonest : NO_DELIMITER;
    this.names = splitCells(text, this.delimiter);
    this.keys = this.names.map(columnKey);
    this.width = this.names.findLastIndex((name) => name.trim() !== '') + 1;
  }

  /** The column of the first of these keys that is there, or -1. */
  find(...keys: string[]): number {
    return keys.map((key) => this.keys.indexOf(key)).find((column) => column >= 0) ?? -1;
  }

  has(...keys: string[]): boolean {
    return keys.every((key) => this.keys.includes(key));
  }
}
