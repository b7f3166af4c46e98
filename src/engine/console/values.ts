import { localize, localizeLazily, type Localized } from '../../i18n/catalogue.ts';
import { consoleMessages } from './messages.ts';
import { VARIABLES, type VariableName } from './variables.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** NaN unless the whole text is one decimal number. */
export function parseNumber(text: string): number {
  return DECIMAL.test(text.trim()) ? Number(text) : NaN;
}

/** The number that a variable takes from typed text, or why it takes none. */
export function readValue(name: VariableName, text: string): number | Localized {
  const value = parseNumber(text);
  if (Number.isNaN(value)) return localize(consoleMessages, (m) => m.notANumber(name, text));
  return valueProblem(name, value) ?? value;
}

function valueProblem(name: VariableName, value: number): Localized | null {
  const { type, min, max } = VARIABLES[name];
  if (type === 'toggle' && value !== 0 && value !== 1) {
    return localize(consoleMessages, (m) => m.notAToggle(name, value));
  }
  if (!(value >= min && value <= max)) {
    return localizeLazily(consoleMessages, (m) => m.outOfRange(name, value, min, max));
  }
  if (type === 'whole' && !Number.isInteger(value)) {
    return localize(consoleMessages, (m) => m.notWhole(name, value));
  }
  return null;
}
