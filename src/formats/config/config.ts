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
import { readText, type ByteChunks } from '../text.ts';
import { messages } from './messages.ts';
import { statementsOf, type Statement } from './statements.ts';

const MAX_CONFIG_BYTES = 1e6;
const MAX_SHOWN = 120;
/** The game has thousands of names that are not modelled, so only a very near miss is a typo. */
const MAX_TYPO_EDITS = 2;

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
      (Math.abs(name.length - known.length) <= MAX_TYPO_EDITS &&
        distance(name, known) <= MAX_TYPO_EDITS),
  );
  return meant ? say((m) => m.misspelt(meant)) : null;
}

/** The setting that a statement makes, or why it makes none. */
function interpret([first = '', ...rest]: string[]):
  Omit<ConfigSetting, 'line'> | Localized | null {
  const word = first.toLowerCase().replace(/^\ufffd+/, '');
  const name = word.normalize('NFKC').replace(/^[-+–—]+/, '');
  const text = rest.join(' ');
  if (name !== 'tickrate' && !isVariableName(name)) return whyUnknown(name);
  if (/[–—‘’“”\uff01-\uff5e]/.test(word + text)) return say((m) => m.typographic);
  if (text.includes('\ufffd')) return say((m) => m.notUtf8);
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

function checkSize(byteCount: number): void {
  if (byteCount > MAX_CONFIG_BYTES) throw new InputError(say((m) => m.tooLarge(MAX_CONFIG_BYTES)));
}

export function parseConfig(text: string): PlayerConfig {
  checkSize(text.length);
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

export async function readConfigText(chunks: ByteChunks): Promise<string> {
  const text = await readText(chunks, { checkSize });
  if (text.trim() === '') throw new InputError(say((m) => m.empty));
  return text;
}
