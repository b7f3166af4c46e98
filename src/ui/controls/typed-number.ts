import { localize } from '../../i18n/catalogue.ts';
import { formatNumber, quote } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { messages } from './messages.ts';

/** Reads a number as people type it: a decimal comma, or an input method's wide digits, is fine. */
export function parseTypedNumber(text: string, min: number, max: number): number {
  const plain = text.normalize('NFKC').replace('。', '.').replace('−', '-').trim();
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw new InputError(localize(messages, (m) => m.ambiguousComma(quote(text))));
  }
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain)) {
    throw new InputError(localize(messages, (m) => m.notANumber(quote(text))));
  }
  const value = Number(plain.replace(',', '.'));
  if (value < min || value > max) {
    const [low, high] = [formatNumber(min, 6), formatNumber(max, 6)];
    throw new InputError(localize(messages, (m) => m.outOfRange(low, high)));
  }
  return value;
}
