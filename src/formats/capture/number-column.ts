import { refusal } from './messages.ts';

const HAS_DIGIT = /\p{N}/u;
const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** 1,234.5 or 1.234,5 or 1 234,5 or 1'234.5 or 1,234,567. */
const GROUPED = /^([1-9]\d{0,2}([.,' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** A negative number in a spreadsheet's accounting formats: (1.5) or 1.5-. */
const ACCOUNTING = /^(?:\(([\d.,][^()-]*)\)|([\d.,][^()-]*)-)$/;
/** In 1,234 or 1.234 the mark may be a decimal mark or a thousands separator. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Whole numbers of this many digits are exact, so one division rounds as `Number` does. */
const MAX_EXACT_DIGITS = 15;
const [ZERO, POINT] = [48, 46];

/** Digits with at most one point, as in nearly every cell. It is several times quicker than a pattern and `Number`. */
function parsePlain(cell: string): number | undefined {
  if (cell.length > MAX_EXACT_DIGITS || cell === '' || cell === '.') return undefined;
  let whole = 0;
  let divisor = 0;
  for (let index = 0; index < cell.length; index++) {
    const code = cell.charCodeAt(index);
    if (code >= ZERO && code <= ZERO + 9) {
      whole = whole * 10 + (code - ZERO);
      divisor *= 10;
    } else if (code === POINT && divisor === 0) divisor = 1;
    else return undefined;
  }
  return whole / (divisor || 1);
}

/** A number as a spreadsheet of any country writes it; a lone mark is a decimal mark. Else NaN. */
export function parseNumber(cell: string): number {
  const plain = parsePlain(cell);
  if (plain !== undefined) return plain;
  // Whole columns hold nothing but NA.
  if (!HAS_DIGIT.test(cell)) return NaN;
  if (DECIMAL.test(cell)) return Number(cell.includes(',') ? cell.replace(',', '.') : cell);
  // A no-break space or a ’ that was not saved as UTF-8 arrives as U+FFFD.
  const text = cell.normalize('NFKC').replaceAll('\ufffd', ' ').replace('−', '-').trim();
  if (text !== cell) return parseNumber(text);
  const negative = ACCOUNTING.exec(text);
  if (negative) return -parseNumber(negative[1] ?? negative[2]!);
  const grouped = GROUPED.exec(text);
  return grouped ? Number(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? 0}`) : NaN;
}

interface MarkUse {
  count: number;
  /** Cells in which the mark could also stand between thousands. */
  ambiguous: number;
  firstAmbiguous?: { line: number; text: string };
}

/** Reads the numbers of one column, and notices when its rows disagree about the decimal mark. */
export class NumberColumn {
  readonly #points: MarkUse = { count: 0, ambiguous: 0 };
  readonly #commas: MarkUse = { count: 0, ambiguous: 0 };
  #wholeNumbers = 0;

  read(cell: string | undefined, line: number): number {
    const text = cell?.trim() ?? '';
    const value = parseNumber(text);
    if (Number.isNaN(value)) return value;
    const point = text.indexOf('.');
    const comma = text.indexOf(',');
    if (point === comma) {
      this.#wholeNumbers++;
      return value;
    }
    const use = point > comma ? this.#points : this.#commas;
    use.count++;
    if (text.length - Math.max(point, comma) === 4 && AMBIGUOUS.test(text)) {
      use.ambiguous++;
      use.firstAmbiguous ??= { line, text };
    }
    return value;
  }

  /** Call after the last row: only the whole column shows which spelling is the odd one. */
  refuseIfAmbiguous(): void {
    const [points, commas] = [this.#points, this.#commas];
    const rarer = commas.count <= points.count ? commas : points;
    const amongWholeNumbers =
      commas.ambiguous === commas.count && commas.count < this.#wholeNumbers;
    const cell = rarer.firstAmbiguous ?? (amongWholeNumbers ? commas.firstAmbiguous : undefined);
    if (cell) throw refusal((m) => m.ambiguousNumber(cell.line, cell.text));
  }
}
