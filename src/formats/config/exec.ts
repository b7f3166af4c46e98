import type { Localized } from '../../i18n/catalogue.ts';
import { InputError } from '../../i18n/input-error.ts';
import { unwrap } from './interpret.ts';
import { say } from './messages.ts';
import type { Statement } from './statements.ts';

/** Files that each run the next many times multiply. */
const MAX_STATEMENTS_RUN = 1_000_000;
const EXEC = /^\+?(exec|execifexists|execwithwhitelist|sm_execcfg|servercfgfile)$/i;
/** A shell has an `exec` too: `exec "$@"`, `exec 2>&1`, `exec ./server`. */
const SHELL_EXEC = /^(\$|\d?[<>]|\.?\/(?!.*\.cfg$))/;

export interface ParsedFile {
  name: string;
  statements: Statement[];
}

export interface Step {
  file: ParsedFile;
  statement: Statement;
  /** Why an `exec` was not followed. */
  problem?: Localized;
}

function execTarget({ words }: Statement): string | undefined {
  const [command = '', target] = unwrap(words);
  if (!target || !EXEC.test(command)) return undefined;
  return command === 'exec' && SHELL_EXEC.test(target) ? undefined : target;
}

/** From the file's name up through its folders. The game adds ".cfg", and Notepad ".txt". */
const pathParts = (path: string): string[] =>
  path
    .normalize()
    .toLowerCase()
    .replace(/(\.cfg)?(\.txt)?$/, '')
    .split(/[\\/]+/)
    .reverse();

/** In a config that is not UTF-8, U+FFFD stands for an accented letter, or last for a no-break space. */
const isGarbledName = (written: string, name: string): boolean =>
  written.includes('\ufffd') &&
  /\w/.test(name) &&
  (written === name.replace(/\P{ASCII}/gu, '\ufffd') ||
    pathParts(written.replace(/\ufffd+$/, ''))[0] === name);

/** Finds the file of a name. Of several, that whose folders agree best. */
function fileFinder(files: ParsedFile[]): (target: string) => ParsedFile | undefined {
  const paths = files.map((file) => ({ file, parts: pathParts(file.name) }));
  return (target) => {
    const wanted = pathParts(target);
    const agreement = (parts: string[]): number =>
      wanted.filter((part, index) => part === parts[index]).length;
    return paths
      .filter(({ parts }) => parts[0] === wanted[0] || isGarbledName(wanted[0]!, parts[0]!))
      .sort((a, b) => agreement(b.parts) - agreement(a.parts) || a.parts.length - b.parts.length)[0]
      ?.file;
  };
}

/** Every statement in the order in which it runs. A file that another one runs has no turn of its own. */
export function followExec(files: ParsedFile[]): Step[] {
  const find = fileFinder(files);
  const called = new Set<ParsedFile>();
  const calls = new Map<Statement, { target: string; callee: ParsedFile | undefined }>();
  for (const file of files) {
    for (const statement of file.statements) {
      const target = execTarget(statement);
      if (target === undefined) continue;
      const callee = find(target);
      calls.set(statement, { target, callee });
      if (callee && callee !== file) called.add(callee);
    }
  }

  const steps: Step[] = [];
  const started = new Set<ParsedFile>();
  let count = 0;

  function run(file: ParsedFile, callers: ParsedFile[]): void {
    const running = [...callers, file];
    started.add(file);
    for (const statement of file.statements) {
      if (++count > MAX_STATEMENTS_RUN) {
        throw new InputError(say((m) => m.tooManyStatements(MAX_STATEMENTS_RUN)));
      }
      const { target, callee } = calls.get(statement) ?? {};
      if (target === undefined) steps.push({ file, statement });
      else if (!callee) {
        const name = /\.\w+$/.test(target) ? target : `${target}.cfg`;
        steps.push({ file, statement, problem: say((m) => m.missingFile(name)) });
      } else if (running.includes(callee)) {
        const names = [...running.slice(running.indexOf(callee)), callee].map(({ name }) => name);
        steps.push({ file, statement, problem: say((m) => m.cycle(names)) });
      } else run(callee, running);
    }
  }

  for (const file of files) if (!called.has(file)) run(file, []);
  // What is left is a cycle, or is run by one. Those that run others go first.
  const callers = files.filter(({ statements }) =>
    statements.some((each) => calls.get(each)?.callee),
  );
  for (const file of callers) if (!started.has(file)) run(file, []);
  return steps;
}
