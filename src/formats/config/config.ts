import { joinWords } from '../../engine/console/tokenize.ts';
import type { Localized } from '../../i18n/catalogue.ts';
import { printable } from '../../i18n/format.ts';
import { InputError } from '../../i18n/input-error.ts';
import { followExec, type ParsedFile, type Step } from './exec.ts';
import { checkSize, inFile, splitFiles, type ConfigFile } from './files.ts';
import { interpret, type Setting } from './interpret.ts';
import { say } from './messages.ts';
import { isKeyValues, statementsOf, type Statement } from './statements.ts';

const MAX_FILES = 200;
const MAX_SHOWN_CHARACTERS = 120;
/** Its program, and those of its settings for the frame rate that CS:GO does not have. */
const CS2_ONLY =
  /^[^/#\n]*\b(fps_max_(ui|tools)|cl_net_buffer_ticks|engine_low_latency_sleep_after_client_tick)\b|\bcs2(\.exe|\.sh)?"? +-[a-z]/im;

export interface ConfigPlace {
  line: number;
  /** Safe to print. Absent if there is only one file. */
  file?: string;
}

export interface ConfigSetting extends Setting, ConfigPlace {}

export interface IgnoredStatement extends ConfigPlace {
  /** Safe to print. */
  text: string;
  /** Null if it simply has no bearing on the loop. */
  reason: Localized | null;
}

/** A player's or a server's configs, launch options and start script, taken together. */
export interface PlayerConfig {
  settings: ConfigSetting[];
  ignored: IgnoredStatement[];
  /** About the files as a whole. */
  notes: Localized[];
}

function show(words: string[]): string {
  const text = printable(joinWords(words));
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
}

/** Refuses a table, a list of numbers or JSON, which would pass for a config that sets nothing. */
function refuseData({ name, statements }: ParsedFile): void {
  const data = statements.filter(({ words }) => /^[\d[\]{}]|,/.test(words[0] ?? ''));
  const isData = data.length * 2 > statements.length || statements[0]?.words[0]?.startsWith('{');
  if (!isData) return;
  throw inFile(name, new InputError(say((m) => m.notAConfig(show(statements[0]?.words ?? [])))));
}

const isFromCs2 = ({ name, text }: ConfigFile): boolean =>
  /\.vcfg$/i.test(name) ||
  (isKeyValues(text) && /"(convars|bindings)"/i.test(text)) ||
  CS2_ONLY.test(text);

const isVariable = ({ statement }: Step): boolean => statement.tickrateVariable !== undefined;

export function parseConfigFiles(files: ConfigFile[]): PlayerConfig {
  if (files.length > MAX_FILES) throw new InputError(say((m) => m.tooManyFiles(MAX_FILES)));
  const parsed = statementsOf(files.map(({ text }) => text)).map((statements, index) => ({
    name: files[index]!.name,
    statements,
  }));
  parsed.forEach(refuseData);
  const placeOf = ({ file, statement: { line } }: Step): ConfigPlace =>
    files.length > 1 && file.name ? { line, file: printable(file.name) } : { line };

  // A file that is run twice is listed once, at its last turn.
  const lastTurns = new Map<Statement, Step>();
  for (const step of followExec(parsed)) {
    lastTurns.delete(step.statement);
    lastTurns.set(step.statement, step);
  }
  const steps = [...lastTurns.values()].map((step) => ({
    ...step,
    meaning: step.problem ?? interpret(step.statement),
  }));

  const winners = new Map<Setting['name'], { step: Step; setting: ConfigSetting }>();
  for (const step of steps) {
    if (!step.meaning || !('name' in step.meaning)) continue;
    const earlier = winners.get(step.meaning.name);
    // A script's variable gives the tick rate only where no -tickrate does.
    if (earlier && isVariable(step) && !isVariable(earlier.step)) continue;
    winners.set(step.meaning.name, { step, setting: { ...step.meaning, ...placeOf(step) } });
  }

  const ignored = steps.flatMap((step): IgnoredStatement[] => {
    const { meaning, statement } = step;
    const listed = { ...placeOf(step), text: show(statement.words) };
    if (!meaning || !('name' in meaning)) return [{ ...listed, reason: meaning }];
    const { step: winner, setting } = winners.get(meaning.name)!;
    if (winner === step || (isVariable(step) && meaning.value === setting.value)) return [];
    const why = isVariable(step) && !isVariable(winner) ? 'optionWins' : 'overridden';
    return [{ ...listed, reason: say((m) => m[why](setting.line, setting.file)) }];
  });
  return {
    settings: [...winners.values()].map(({ setting }) => setting),
    ignored,
    notes: files.some(isFromCs2) ? [say((m) => m.cs2)] : [],
  };
}

/** The text of an editor, which may hold several files: see `joinFiles`. */
export function parseConfig(text: string): PlayerConfig {
  const files = splitFiles(text);
  for (const file of files) checkSize(file.text.length);
  return parseConfigFiles(files);
}

export function settingOf(
  config: PlayerConfig | undefined,
  name: ConfigSetting['name'],
): ConfigSetting | undefined {
  return config?.settings.find((setting) => setting.name === name);
}
