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
/** Valve's format of nested blocks, in which CS2 keeps its settings: a name, then a brace. */
const KEY_VALUES = /^\s*(\/\/.*\n\s*)*"[\w .]+"\s*\{/;
const TICKRATE_VARIABLE = /tick_?rate$|^(\w+_)?tick$/i;
/** As in a systemd unit. */
const SECTION = /^\[[a-z]+\]$/i;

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
  const files = texts.map((text) =>
    isKeyValues(text) ? [] : commandsOf(text.replace(NO_BREAK_SPACE, ' ')),
  );
  const variables = new ScriptVariables();
  const afterTickrate = new Set(files.flat().map(({ text }) => tickrateReference(text)));
  for (const { text } of files.flat()) assignmentsIn(text).forEach((each) => variables.set(each));

  function read(command: Command): Statement[] {
    const { line, text } = command;
    const assigned = assignmentsIn(text)
      .filter(({ name }) => TICKRATE_VARIABLE.test(name) || afterTickrate.has(name.toLowerCase()))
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
