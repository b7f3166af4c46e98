import { distance } from 'fastest-levenshtein';
import { joinWords } from '../../engine/console/tokenize.ts';
import { parseNumber, readValue } from '../../engine/console/values.ts';
import {
  isVariableName,
  VARIABLE_NAMES,
  type VariableName,
} from '../../engine/console/variables.ts';
import { localize, type Localized } from '../../i18n/catalogue.ts';
import { printable } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { MAX_CONFIG_BYTES } from '../capture/limits.ts';
import { decodeText, type ByteChunks } from '../text/decode.ts';
import { messages } from './messages.ts';
import { statementsOf, type Statement } from './statements.ts';

const MAX_SHOWN = 120;
/** The game has thousands of names that are not modelled, so only a very near miss is a slip. */
const SLIP_EDITS = 2;

export interface ConfigSetting {
  name: VariableName | 'tickrate';
  value: number;
  line: number;
}

export interface IgnoredStatement {
  line: number;
  /** Safe to print. */
  text: string;
  /** Null if it simply has no bearing on the loop. */
  reason: Localized | null;
}

/** A player's autoexec.cfg or launch options. */
export interface PlayerConfig {
  settings: ConfigSetting[];
  ignored: IgnoredStatement[];
}

const say = (pick: (m: typeof messages.en) => string): Localized => localize(messages, pick);

function whyUnknown(name: string): Localized | null {
  if (name === 'exec') return say((m) => m.notFollowed);
  if (name === 'tickrate' || name === 'sv_tickrate') return say((m) => m.tickrateIsLaunchOption);
  const meant = VARIABLE_NAMES.find(
    (known) =>
      name.startsWith(`${known}=`) ||
      (Math.abs(name.length - known.length) <= SLIP_EDITS && distance(name, known) <= SLIP_EDITS),
  );
  return meant ? say((m) => m.misspelt(meant)) : null;
}

/** The setting that a statement makes, or why it makes none. */
function interpret([first = '', ...rest]: string[]):
  Omit<ConfigSetting, 'line'> | Localized | null {
  const word = first.toLowerCase();
  const name = word.normalize('NFKC').replace(/^[-+–—]+/, '');
  const text = rest.join(' ');
  if (name !== 'tickrate' && !isVariableName(name)) return whyUnknown(name);
  if (/[–—‘’“”\uff01-\uff5e]/.test(word + text)) return say((m) => m.typographic);
  if (name === 'tickrate') {
    if (word !== '-tickrate') return whyUnknown(name);
    const value = parseNumber(text);
    return value > 0 && value < Infinity ? { name, value } : say((m) => m.badTickrate(text));
  }
  if (word.startsWith('-')) return say((m) => m.needsPlus(name));
  if (text === '') return say((m) => m.noValue);
  const value = readValue(name, text);
  return typeof value === 'number' ? { name, value } : value;
}

function show(words: string[]): string {
  const text = printable(joinWords(words));
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** A table, a list of numbers or JSON, which would otherwise pass for a config that sets nothing. */
function refuseData(statements: Statement[]): void {
  const data = statements.filter(({ words }) => /^[\d[\]{}]|,/.test(words[0] ?? ''));
  const isData = data.length * 2 > statements.length || statements[0]?.words[0]?.startsWith('{');
  if (isData) throw new InputError(say((m) => m.notAConfig(show(statements[0]?.words ?? []))));
}

export function parseConfig(text: string): PlayerConfig {
  if (text.length > MAX_CONFIG_BYTES)
    throw new InputError(say((m) => m.tooLarge(MAX_CONFIG_BYTES)));
  const settings = new Map<string, { setting: ConfigSetting; words: string[] }>();
  const ignored: IgnoredStatement[] = [];
  const statements = statementsOf(text);
  refuseData(statements);
  for (const { line, words } of statements) {
    const result = interpret(words);
    if (result === null || !('name' in result)) {
      ignored.push({ line, text: show(words), reason: result });
      continue;
    }
    const earlier = settings.get(result.name);
    if (earlier) {
      const reason = say((m) => m.overridden(line));
      ignored.push({ line: earlier.setting.line, text: show(earlier.words), reason });
    }
    settings.set(result.name, { setting: { ...result, line }, words });
  }
  return {
    settings: [...settings.values()].map(({ setting }) => setting),
    ignored: ignored.sort((a, b) => a.line - b.line),
  };
}

export function settingOf(
  config: PlayerConfig | undefined,
  name: ConfigSetting['name'],
): ConfigSetting | undefined {
  return config?.settings.find((setting) => setting.name === name);
}

/** The text of a config file, in whatever encoding it was saved. */
export async function readConfigText(chunks: ByteChunks): Promise<string> {
  let text = '';
  for await (const piece of decodeText(chunks, MAX_CONFIG_BYTES)) text += piece;
  if (text.trim() === '') throw new InputError(say((m) => m.empty));
  return text;
}
