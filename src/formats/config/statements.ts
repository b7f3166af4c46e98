import { tokenize } from '../../engine/console/tokenize.ts';
import { isVariableName } from '../../engine/console/variables.ts';
import {
  assignmentsIn,
  commandLineWords,
  commandsOf,
  isCommandLine,
  isOption,
  ScriptVariables,
  tickrateReference,
  type Command,
} from './script.ts';

/** A console statement or a launch option. An option keeps its "-" or "+". */
export interface Statement {
  line: number;
  words: string[];
  /** The value of a script's variable that stands for the tick rate, as in `tickrate="128"`. */
  tickrateVariable?: string;
}

/** A no-break space that was not saved as UTF-8 arrives as one U+FFFD after a word. */
const NO_BREAK_SPACE = /(?<=[^\s\ufffd])\ufffd(?!\ufffd)/g;
/** In the name of a file to run it is a letter, as in `exec réglages`. */
const EXEC_TARGET =
  /(?<=\b(?:exec\w*|sm_execcfg|servercfgfile)"?(?:[ \t]{1,20}|\ufffd))("[^"\n]*"|(?:(?!\ufffd(?:[-+][a-z]|\/\/))[^\s;"])+)/i;
const TARGET_OR_SPACE = new RegExp(`${EXEC_TARGET.source}|${NO_BREAK_SPACE.source}`, 'gi');
/** Valve's format of nested blocks, in which CS2 keeps its settings: a name, then a brace. */
const KEY_VALUES = /^\s*(\/\/.*\n\s*)*"[\w .]+"\s*\{/;
const TICKRATE_VARIABLE = /tick_?rate$|^(\w+_)?tick$/i;
/** GOTV and demos have tick rates of their own, as in `TV_TICKRATE`. */
const BROADCAST_VARIABLE = /(^|_)(go|hl|s|source)?tv|tv_?tick|demo|replay|broadcast/i;
/** As in a systemd unit. */
const SECTION = /^\[[a-z]+\]$/i;

const isTickrateVariable = (name: string): boolean =>
  TICKRATE_VARIABLE.test(name) && !BROADCAST_VARIABLE.test(name);

function restoreSpaces(text: string): string {
  if (!text.includes('\ufffd')) return text;
  return text.replace(TARGET_OR_SPACE, (_, target?: string) => target ?? ' ');
}

export const isKeyValues = (text: string): boolean => KEY_VALUES.test(text);

/** The pairs of a KeyValues file. CS2 marks some names with a version, as in `fps_max$2`. */
function keyValueStatements(text: string): Statement[] {
  return text.split('\n').flatMap((source, index) =>
    source
      .split(/[{}]/)
      .flatMap(tokenize)
      .filter((words) => words.length > 1)
      .map(([name = '', ...rest]) => ({
        line: index + 1,
        words: [name.replace(/\$\d+$/, ''), ...rest],
      })),
  );
}

/** An option takes the words up to the next option. */
function optionStatements(text: string, { line, optionLines }: Command): Statement[] {
  const options: Statement[] = [];
  for (const word of commandLineWords(text)) {
    if (isOption(word)) options.push({ line: optionLines.get(word) ?? line, words: [word] });
    else options.at(-1)?.words.push(word);
  }
  return options;
}

/** The statements of each text. They are read together, since scripts share their variables. */
export function statementsOf(texts: string[]): Statement[][] {
  const files = texts.map((text) => (isKeyValues(text) ? [] : commandsOf(restoreSpaces(text))));
  const variables = new ScriptVariables();
  const afterTickrate = new Set(files.flat().map(({ text }) => tickrateReference(text)));
  for (const { text } of files.flat()) assignmentsIn(text).forEach((each) => variables.set(each));

  function read(command: Command): Statement[] {
    const { line, text } = command;
    const assigned = assignmentsIn(text)
      .filter(({ name }) => isTickrateVariable(name) || afterTickrate.has(name.toLowerCase()))
      .map(({ name, value }) => ({
        line,
        words: [`${name}=${value}`],
        tickrateVariable: variables.expand(value),
      }));
    if (isCommandLine(text)) {
      return [...assigned, ...optionStatements(variables.expand(text), command)];
    }
    if (assigned.length > 0 || SECTION.test(text)) return assigned;
    return tokenize(text).map((words) => ({ line, words }));
  }

  return texts.map((text, index) =>
    isKeyValues(text) ? keyValueStatements(text) : files[index]!.flatMap(read),
  );
}

/** Whether the text holds launch options or sets a variable of the loop, as no capture does. */
export function looksLikeConfig(text: string): boolean {
  return statementsOf([text])[0]!.some(
    ({ words: [name = ''], tickrateVariable }) =>
      /^([-+][a-z]\w*|exec)$/i.test(name) ||
      isVariableName(name.toLowerCase()) ||
      // A list of frame times may be headed "Tickrate: 128".
      (tickrateVariable !== undefined && !/^\s*[\d.,]+\s*$|frame ?time|msbetween/im.test(text)),
  );
}
