// Start scripts: shell, batch, PowerShell, systemd units, Dockerfiles, Compose and LinuxGSM.
// They are not run. What they share is enough to find launch options and simple variables.
import { isVariableName } from '../../engine/console/variables.ts';

/** One command of a script or of the console, without its comment. */
export interface Command {
  line: number;
  text: string;
  /** The line on which each option stands, since a command can go on over several. */
  optionLines: Map<string, number>;
}

export interface Assignment {
  name: string;
  value: string;
}

const COMMENT_LINE = /^\s*(#|;(?!\s*[a-z]+_\w+\s)|::|\/\/|@?rem(\s|$))/i;
const BLOCK_COMMENT = /^\s*<#/;
/** Quoted text, a comment, a separator, a path or URL (whose slashes are no comment), or the rest. */
const PART =
  /"[^"]*"?|(?<!\w)'[^']*'|(\/\/.*|(?<!\S)#(?!\d).*)|(;|&&|\|\||&(?=\s))|(?:\$|:\/\/|\/)[^\s";]*|\w+|[^]/g;
/** In a shell, in a batch file and in PowerShell. */
const CONTINUATION = /[\\^`]$/;
/** Its arguments are text to print or to run later, whatever they look like. */
const QUOTING_COMMAND =
  /^\s*@?"?(echo|printf|write-\w+|title|say|(un)?bind|alias|hostname)(?![\w=])/i;
/** The console's names have a prefix, as in `sv_tags`. With an option after it, such a name is a program's. */
const CONSOLE_NAME = /^\s*"?(?!srcds_)[a-z]+_\w+"?\s+(?![\s=]|-[a-z])/i;
const PROGRAM =
  /%command%|\.exe\b|(?<![\w-])(srcds(_run|_linux)?|csgo(_linux64|\.sh)?|cs2(\.sh)?)(?![\w/\\])/i;
const OPTIONS = /(?<![^\s"'=([,])[-+–—\ufffd]+[a-z_]\w*/gi;
/** Commas and brackets part the words of a list, as in `["-tickrate", "128"]`. */
const WORD = /"([^"]*)"?|'([^']*)'|(?:\d,\d|=(?![-+][a-z])|[^\s"',=()[\]<>|&])+/gi;
const MAX_NESTED_QUOTES = 3;

export const isOption = (word: string): boolean => /^[-+–—\ufffd]+[a-z_]/i.test(word);
export const onlyQuotes = (text: string): boolean => QUOTING_COMMAND.test(text);
const isConsoleText = (text: string): boolean => onlyQuotes(text) || CONSOLE_NAME.test(text);

/** The lines with their comments blanked, so that the rest keep their numbers. */
function withoutCommentLines(text: string): string[] {
  let isInBlock = false;
  return text.split(/\r\n?|\n/).map((line) => {
    const isComment = isInBlock || BLOCK_COMMENT.test(line);
    isInBlock = isComment && !line.includes('#>');
    return isComment || COMMENT_LINE.test(line) ? '' : line.trimEnd();
  });
}

/** In YAML, and in an array that is written over several lines, a value stands under its option. */
const isValueBelow = (line: string, next: string): boolean =>
  /(^|[\s"'])[-+][a-z]\w*["',]*$/i.test(line) && /^\s*(- +)?["']?[\d$]/.test(next);

/** Only a start script continues its lines. In the console, a backslash or backtick names a key. */
const isScriptLine = (line: string): boolean =>
  isCommandLine(line) || assignmentsIn(line).length > 0;
const setsVariable = (line: string): boolean =>
  isVariableName(/^\s*"?(\w*)/.exec(line)![1]!.toLowerCase());

function splitCommands(text: string): string[] {
  const commands = [''];
  for (const [part, comment, separator] of text.matchAll(PART)) {
    if (separator) commands.push('');
    else if (!comment) commands[commands.length - 1] += part;
  }
  return commands.filter((command) => command.trim() !== '');
}

export function commandsOf(text: string): Command[] {
  const lines = withoutCommentLines(text);
  const isScript = lines.some(isScriptLine);
  const commands: Command[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    const optionLines = new Map<string, number>();
    // A drawing made with `echo` may end in any character.
    const canContinue = isScript && !isConsoleText(lines[index]!) && !/\s\/\//.test(lines[index]!);
    let joined = '';
    for (; ; index++) {
      const [here = '', next] = [lines[index], lines[index + 1]];
      for (const [option] of here.matchAll(OPTIONS)) optionLines.set(option, index + 1);
      joined += `${canContinue ? here.replace(CONTINUATION, '') : here} `;
      if (!canContinue || next === undefined || setsVariable(next)) break;
      if (!CONTINUATION.test(here) && !isValueBelow(here, next)) break;
    }
    for (const each of splitCommands(joined))
      commands.push({ line, text: each.trim(), optionLines });
  }
  return commands;
}

/** Whether the command holds launch options, alone or after a program. */
export function isCommandLine(text: string): boolean {
  if (isConsoleText(text)) return false;
  const options = text.match(OPTIONS) ?? [];
  const bearsOnLoop = (option: string): boolean =>
    /^\W+tickrate$|^\+exec$/i.test(option) || isVariableName(option.slice(1).toLowerCase());
  if (options.length === 0) return false;
  return (
    isOption(text.replace(/^(- +)?["']?/, '')) || PROGRAM.test(text) || options.some(bearsOnLoop)
  );
}

/** Quoted text is split too if it holds options, as after `bash -c` or `-ArgumentList`. */
export function commandLineWords(text: string, depth = 0): string[] {
  const words: string[] = [];
  for (const [bare, double, single] of text.matchAll(WORD)) {
    const quoted = double ?? single;
    const isValue = words.at(-1)?.startsWith('+') && !isOption(quoted ?? '');
    if (quoted?.match(OPTIONS) && !isValue && depth < MAX_NESTED_QUOTES) {
      for (const command of splitCommands(quoted)) {
        for (const word of commandLineWords(command, depth + 1)) words.push(word);
      }
    } else if (bare !== '-') words.push(quoted ?? bare);
  }
  return words;
}

/** `NAME=value` with any keyword before it; `NAME: value` in YAML; `ENV NAME value` in a Dockerfile. */
const ASSIGNMENTS = [
  /(?<![^\s"'{(\]])\$?(?:env:)?([a-z_]\w*)(?:\s*=\s*|:=)["']?((?:\$\{[^\s}]*\}|[^\s"',)}])*)/gi,
  /^([a-z_]\w*):\s+["']?([^\s"']+)["']?$/gi,
  /^ENV\s+(\w+)\s+["']?([^\s"'=]+)/g,
];

export function assignmentsIn(text: string): Assignment[] {
  if (isConsoleText(text) && !/^\w+\s*=/.test(text)) return [];
  const bare = text.replace(/^Environment=|--env=/g, '');
  return ASSIGNMENTS.flatMap((pattern) =>
    [...bare.matchAll(pattern)].map(([, name = '', value = '']) => ({ name, value })),
  );
}

/** `${NAME:-default}`, `$NAME`, `$env:NAME`, `%NAME%` or `!NAME!`. */
const REFERENCE = /\$\{(?:env:)?(\w+)(?::?[-=]([^\s{}]*))?\}|\$(?:env:)?(\w+)|%(\w+)%|!(\w+)!/gi;
/** Only numbers and names of files are wanted, and the limit stops values from doubling for ever. */
const MAX_VALUE_CHARACTERS = 100;
const MAX_INDIRECTIONS = 4;

/** The variable that follows `-tickrate`, in lower case, if one does. */
export const tickrateReference = (text: string): string | undefined =>
  /-tickrate[\s"',]+(?:\$\{?(?:env:)?|[%!])(\w+)/i.exec(text)?.[1]?.toLowerCase();

/**
 * Each variable has its last value everywhere: systemd and LinuxGSM both let a variable be set
 * after the line that uses it, or in another file.
 */
export class ScriptVariables {
  readonly #values = new Map<string, string>();

  set({ name, value }: Assignment): void {
    const key = name.toLowerCase();
    // In `RATE=${RATE:-128}` the name means its earlier value.
    const own = this.#substitute(value, key);
    if (own.length <= MAX_VALUE_CHARACTERS) this.#values.set(key, own);
  }

  /** A variable that is not set, and has no default, stays as it is written. */
  expand(text: string): string {
    // PowerShell may wrap a variable, as in `$($rate)`.
    return this.#substitute(text.replace(/\$\((\$[\w:]+)\)/g, '$1'));
  }

  #substitute(text: string, only?: string, depth = 0): string {
    return text.replace(
      REFERENCE,
      (written, braced, fallback, ...others: (string | undefined)[]) => {
        const key = String(braced ?? others[0] ?? others[1] ?? others[2]).toLowerCase();
        if (only !== undefined && key !== only) return written;
        const value: string = this.#values.get(key) || (fallback ?? written);
        const isAlias = only === undefined && value.match(REFERENCE)?.[0] === value;
        return isAlias && depth < MAX_INDIRECTIONS
          ? this.#substitute(value, only, depth + 1)
          : value;
      },
    );
  }
}
