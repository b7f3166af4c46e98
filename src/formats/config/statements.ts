import { tokenize } from '../../engine/console/tokenize.ts';
import { isVariableName } from '../../engine/console/variables.ts';

/** A console statement or a launch option. An option keeps its "-" or "+". */
export interface Statement {
  line: number;
  words: string[];
}

const isOption = (word: string): boolean => /^[-+–—\ufffd]+[a-z_]/i.test(word);
/** What may stand before the options in Steam's box, a shortcut or a server's start script. */
const PROGRAM = /%command%|\.exe$|^(\.\/)?(srcds|csgo)(_run|_linux|\.sh)?$/i;

/** A no-break space that was not saved as UTF-8 arrives as one U+FFFD after a word. */
const NO_BREAK_SPACE = /(?<=[^\s\ufffd])\ufffd(?!\ufffd)/g;

/** An option takes the words up to the next option. */
function splitOptions(words: string[]): string[][] {
  const options: string[][] = [];
  for (const word of words) {
    if (isOption(word)) options.push([word]);
    else options.at(-1)?.push(word);
  }
  return options;
}

function isCommandLine(words: string[]): boolean {
  const firstOption = words.findIndex(isOption);
  if (firstOption <= 0) return firstOption === 0;
  return words.slice(0, firstOption).some((word) => PROGRAM.test(word));
}

/** Whether the text holds launch options or sets a variable of the loop, as no capture does. */
export function looksLikeConfig(text: string): boolean {
  return statementsOf(text).some(
    ({ words: [name = ''] }) => /^[-+][a-z]\w*$/i.test(name) || isVariableName(name.toLowerCase()),
  );
}

/** Console text and launch options may be mixed, line by line. */
export function statementsOf(text: string): Statement[] {
  return text.split(/\r\n?|\n/).flatMap((source, index) =>
    tokenize(source.replace(NO_BREAK_SPACE, ' '))
      .flatMap((words) => (isCommandLine(words) ? splitOptions(words) : [words]))
      .map((words) => ({ line: index + 1, words })),
  );
}
