import { keysOf } from '../../base/keys.ts';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import { quote } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import { parseTypedNumber } from '../../ui/controls/typed-input.ts';
import { inputMessages } from './messages.ts';

interface Field {
  unit: '' | 'ms' | '%' | 'B/s';
  min: number;
  max: number;
  /** The units that may be typed, each with what it is worth in `unit`. */
  units: Readonly<Record<string, number>>;
}

const MS = { ms: 1, msec: 1, 毫秒: 1, μs: 1e-3, us: 1e-3, s: 1e3, 秒: 1e3 };
const PER_SECOND = { hz: 1, '/s': 1, fps: 1, tick: 1, ticks: 1 };
/** `net_graph` counts no frame as longer than this. */
const FRAME_MS: Field = { unit: 'ms', min: 0, max: 250, units: MS };
const PERCENT: Field = { unit: '%', min: 0, max: 100, units: { '%': 1 } };

/** The names are those of the page's address, so they stay once published. */
export const FIELDS = {
  tick: { unit: '', min: 20, max: 128, units: PER_SECOND },
  sv: FRAME_MS,
  spread: FRAME_MS,
  var: FRAME_MS,
  fps: { unit: '', min: 1, max: 2000, units: PER_SECOND },
  players: { unit: '', min: 0, max: LIMITS.clients, units: { 人: 1, 名: 1 } },
  loss: PERCENT,
  choke: PERCENT,
  ping: { unit: 'ms', min: 0, max: 1000, units: MS },
  rate: { unit: 'B/s', min: 0, max: 1e7, units: { 'b/s': 1, k: 1e3, 'k/s': 1e3, 'kb/s': 1e3 } },
} satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = keysOf(FIELDS);

/** What stands in each field, as it was typed or pasted. */
export type Typed = Partial<Record<FieldName, string>>;
/** In the units of `FIELDS`. `fps` is the server's. */
export type Readings = Partial<Record<FieldName, number>>;

/** Full-width forms become plain ones. A terminal's colour codes and other invisible characters go. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cc}\[[\d;]*m|(?!\s)\p{Cc}|\p{Cf}/gu, '')
    .replace(/(?<=\d)。(?=\d)/g, '.')
    .replace(/[−–]/g, '-')
    .toLowerCase();

const RANGE = /\d\D*([-~到至]|to) *\d/;

function readField(name: FieldName, text: string): number {
  const field: Field = FIELDS[name];
  const plain = plainText(text).trim();
  if (RANGE.test(plain)) throw new InputError(localize(inputMessages, (m) => m.range(quote(text))));
  const unitAt = plain.search(/[^\d\s.,'+-]|$/);
  const unit = plain.slice(unitAt).replace(/\s/g, '');
  let digits = plain.slice(0, unitAt).trim();
  if (digits === '') digits = text;
  else if (unit !== '' && !Object.hasOwn(field.units, unit))
    throw new InputError(localize(inputMessages, (m) => m.unit(quote(text), field.unit)));
  // A rate has no decimals, and no frame takes a thousand milliseconds: neither is ambiguous.
  if (name === 'rate' && /^\d{1,3}([ .,']\d{3})+$/.test(digits) && !unit.startsWith('k'))
    digits = digits.replace(/\D/g, '');
  if (field === FRAME_MS && (field.units[unit] ?? 1) >= 1)
    digits = digits.replace(/(?<=^\d+),(?=\d+$)/, '.');

  const value = parseTypedNumber(digits, -Infinity, Infinity) * (field.units[unit] ?? 1);
  if (name === 'players' && !Number.isInteger(value))
    throw new InputError(localize(inputMessages, (m) => m.whole));
  return parseTypedNumber(value.toPrecision(10), field.min, field.max);
}

/** An empty field is left out. Each that cannot be read has a fault. */
export function readFields(typed: Typed): {
  readings: Readings;
  faults: Partial<Record<FieldName, Localized>>;
} {
  const readings: Readings = {};
  const faults: Partial<Record<FieldName, Localized>> = {};
  for (const name of FIELD_NAMES) {
    const text = typed[name]?.trim();
    try {
      if (text) readings[name] = readField(name, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults[name] = error.text;
    }
  }
  return { readings, faults };
}
