import { distance } from 'fastest-levenshtein';
import { tokenize } from '../../engine/console/tokenize.ts';
import { parseNumber, readValue } from '../../engine/console/values.ts';
import {
  isVariableName,
  VARIABLE_NAMES,
  VARIABLES,
  type VariableName,
} from '../../engine/console/variables.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { say } from './messages.ts';
import { isOption, onlyQuotes } from './script.ts';
import type { Statement } from './statements.ts';

export interface Setting {
  name: VariableName | 'tickrate';
  value: number;
}

/** A setting, or why there is none. Null if the statement has no bearing on the loop. */
type Meaning = Setting | Localized | null;

/** These hand the rest of their statement to the server's console. */
const WRAPPER = /^\+?(sm_cvar|sm_rcon|rcon)$/i;
const SCRIPT_VARIABLE = /^(\$|%[\w~]|!\w|\{\{)/;
const BOOLEANS = new Map([
  ['true', '1'],
  ['false', '0'],
]);

/** Two swapped letters, or two lost underscores. */
const MAX_EDITS = 2;

const lettersOf = (name: string): string => name.replaceAll('_', '');
const sorted = (parts: string[]): string => parts.sort().join();
const wordsOf = (name: string): string => sorted(name.split('_'));
/** `rate` is left out: it is an everyday word, one letter from `date`, and the end of `bitrate`. */
const DISTINCT_NAMES = VARIABLE_NAMES.filter((name) => name !== 'rate');
/** Finds fps_max for max_fps. */
const BY_WORDS = new Map(VARIABLE_NAMES.map((name) => [wordsOf(name), name]));

/**
 * The game has thousands of names that are not modelled. Those near a modelled one differ from it
 * by a whole part: the prefix (cl_timeout, tv_timeout), a word (cl_predictweapons) or a number
 * (tv_enable1). A typo is one slip of a finger that changes none of these.
 */
function isTypoOf(name: string, known: string): boolean {
  if (Math.abs(name.length - known.length) > MAX_EDITS) return false;
  const edits = distance(name, known);
  if (edits > MAX_EDITS || /\d$/.test(name)) return false;
  if (lettersOf(name) === lettersOf(known)) return true;
  if (edits === 2) return sorted(name.split('')) === sorted(known.split(''));
  const hasOtherPrefix = known[2] === '_' && name.slice(2) === known.slice(2);
  return edits === 1 && !hasOtherPrefix;
}

/** The variable that a statement names in a form that is not applied: `toggle cl_predict`, `FPSMAX=0`. */
function mentionedVariable(words: string[]): VariableName | undefined {
  const text = words.join(' ').toLowerCase();
  if (onlyQuotes(text) && !text.startsWith('alias')) return undefined;
  const named = text
    .match(/\w+/g)
    ?.find(
      (word): word is VariableName =>
        isVariableName(word) && (word !== 'rate' || /(?<![\w$%])rate[ "]+\d/.test(text)),
    );
  const assigned = lettersOf(/(?<!\w)\w+(?=[=:])/.exec(text)?.[0] ?? '');
  if (named || assigned === '') return named;
  return DISTINCT_NAMES.find((known) => assigned.endsWith(lettersOf(known)));
}

function whyUnknown(name: string, words: string[]): Localized | null {
  const meant =
    BY_WORDS.get(wordsOf(name.split('=')[0]!)) ??
    DISTINCT_NAMES.find((known) => isTypoOf(name, known));
  if (meant) return say((m) => m.misspelt(meant));
  const text = words.join(' ');
  const namesTickrate =
    /^(sv_)?tick_?rate/.test(name) ||
    isTypoOf(name, 'tickrate') ||
    (/-tickrate|_tickrate$/i.test(text) && words.length > 1 && !onlyQuotes(name));
  if (namesTickrate) return say((m) => m.tickrateIsLaunchOption);
  const mentioned = mentionedVariable(words);
  return mentioned ? say((m) => m.notRun(mentioned)) : null;
}

function readSetting(name: Setting['name'], text: string): Meaning {
  if (SCRIPT_VARIABLE.test(text)) {
    const example = name === 'tickrate' ? '-tickrate 128' : `+${name} ${VARIABLES[name].initial}`;
    return say((m) => m.unsetVariable(text, example));
  }
  if (name === 'tickrate') {
    const value = parseNumber(text);
    return value > 0 && value < Infinity ? { name, value } : say((m) => m.badTickrate(text));
  }
  if (text === '') return say((m) => m.noValue);
  const value = readValue(name, BOOLEANS.get(text.toLowerCase()) ?? text);
  return typeof value === 'number' ? { name, value } : value;
}

/** The words that reach the console. */
export function unwrap(words: string[]): string[] {
  if (!WRAPPER.test(words[0] ?? '') || words.length < 2) return words;
  return words.length === 2 ? (tokenize(words[1]!)[0] ?? words) : words.slice(1);
}

export function interpret({ words: written, tickrateVariable }: Statement): Meaning {
  if (tickrateVariable !== undefined) return readSetting('tickrate', tickrateVariable);
  const words = unwrap(written);
  const [first = '', ...rest] = words;
  const word = first.toLowerCase().replace(/^\ufffd+/, '');
  const name = word.normalize('NFKC').replace(/^[-+–—]+/, '');
  if (name !== 'tickrate' && !isVariableName(name)) return whyUnknown(name, words);
  // A launch option has one value. What follows it is the script's own, such as "$@".
  const text = isOption(first) ? (rest[0] ?? '') : rest.join(' ');
  if (/[–—‘’“”\uff01-\uff5e]/.test(word + text)) return say((m) => m.typographic);
  if (text.includes('\ufffd')) return say((m) => m.notUtf8);
  if (name === 'tickrate' && word !== '-tickrate') return say((m) => m.tickrateIsLaunchOption);
  if (name !== 'tickrate' && word.startsWith('-')) return say((m) => m.needsPlus(name));
  return readSetting(name, text);
}
