import { distance } from 'fastest-levenshtein';
import { joinWords } from '../../engine/console/tokenize.ts';
import { parseNumber, readValue } from '../../engine/console/values.ts';
import {
  isVariableName,
  VARIABLE_NAMES,
  type VariableName,
} from '../../engine/console/variables.ts';
import { defineMessages, localize, type Localized } from '../../i18n/catalogue.ts';
import { formatNumber, printable, quote } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { readText, type ByteChunks } from '../text.ts';
import { statementsOf, type Statement } from './statements.ts';

const MAX_CONFIG_BYTES = 1e6;
const MAX_SHOWN_CHARACTERS = 120;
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

const messages = defineMessages({
  en: {
    misspelt: (name: string) => `Unknown here. Did you mean ${name}?`,
    overridden: (line: number) => `Set again later, on line ${line}.`,
    noValue: 'It has no value, so it changes nothing.',
    notFollowed: 'Other files are not opened. Paste their text here too.',
    tickrateIsLaunchOption: 'The tick rate is a launch option: write -tickrate 128.',
    needsPlus: (name: string) => `A console variable takes a plus: write +${name}.`,
    badTickrate: (text: string) => `-tickrate takes a number above zero, not ${quote(text)}.`,
    typographic: 'It has typographic quotes, dashes or full-width characters. Type plain ones.',
    notUtf8: 'It has characters that are not UTF-8, such as typographic quotes. Type plain ones.',
    notAConfig: (start: string) =>
      `This is not a config: it starts with ${quote(start)}. A config holds lines such as fps_max 0, or launch options.`,
    empty: 'The config is empty.',
    tooLarge: (bytes: number) =>
      `The config is larger than the limit of ${formatNumber(bytes / 1e6)} MB.`,
  },
  zh: {
    misspelt: (name) => `这里没有这个名字。是想写 ${name} 吗？`,
    overridden: (line) => `后面第 ${line} 行又设置了一次。`,
    noValue: '没有给出值，所以不起作用。',
    notFollowed: '不会打开其他文件。请把它们的内容也粘贴进来。',
    tickrateIsLaunchOption: 'tick 率是启动项：请写成 -tickrate 128。',
    needsPlus: (name) => `控制台变量要用加号：请写成 +${name}。`,
    badTickrate: (text) => `-tickrate 需要大于零的数，而不是 ${quote(text)}。`,
    typographic: '含有弯引号、破折号或全角字符。请改用半角字符。',
    notUtf8: '含有不是 UTF-8 的字符，比如弯引号。请改用半角字符。',
    notAConfig: (start) =>
      `这不是配置：它以 ${quote(start)} 开头。配置里应当是 fps_max 0 这样的语句，或者启动项。`,
    empty: '配置是空的。',
    tooLarge: (bytes) => `配置超过了 ${formatNumber(bytes / 1e6)} MB 的上限。`,
  },
});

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
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
}

/** Refuses a table, a list of numbers or JSON, which would pass for a config that sets nothing. */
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
