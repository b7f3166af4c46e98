import { constants, fstat, rmSync, type Stats } from 'node:fs';
import { access, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { errorCode, Failure, OutputClosed, systemFailure } from './failure.ts';
import { STANDARD_STREAM } from './input.ts';
import type { CommandIo } from './io.ts';

const STDIN = 0;
const STDOUT = 1;
const WRITE_BITS = 0o222;
/** The signals that end a process and can safely be caught. Node keeps SIGUSR1 and SIGPROF for its tools. */
const FATAL_SIGNALS = [
  'SIGHUP',
  'SIGINT',
  'SIGQUIT',
  'SIGTERM',
  'SIGUSR2',
  'SIGALRM',
  'SIGVTALRM',
  'SIGXCPU',
  'SIGABRT',
  'SIGTRAP',
  'SIGSYS',
  'SIGIO',
  'SIGPWR',
  'SIGSTKFLT',
  'SIGBREAK',
] as const;

/** Resolves when the text has been taken, so a slow reader holds the writer back. */
type Write = (text: string) => Promise<void>;

/** Lets `produce` write to a file, or to standard output if there is no path. */
export async function withOutput(
  path: string | undefined,
  io: CommandIo,
  produce: (write: Write) => Promise<void>,
): Promise<void> {
  const toFile = isFileOutput(path);
  try {
    await (toFile ? writeFile(path, produce) : produce((text) => writeStandardOutput(text, io)));
  } catch (error) {
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') throw new OutputClosed();
    throw systemFailure(error, 'write', toFile ? path : 'to standard output');
  }
}

export function isFileOutput(path: string | undefined): path is string {
  return path !== undefined && path !== STANDARD_STREAM;
}

/** Compares the files themselves, so a link or a redirected standard stream is caught too. */
export async function refuseToOverwrite(
  input: string,
  output: string | undefined,
  flag = '--output',
): Promise<void> {
  // Without `--output` the result goes to standard output. Without another flag, nothing is written.
  if (output === undefined && flag !== '--output') return;
  const [from, to] = await Promise.all([statOf(input, STDIN), statOf(output, STDOUT)]);
  if (from?.isFile() && from.dev === to?.dev && from.ino === to.ino) {
    const name = isFileOutput(output) ? `${flag} ${output}` : 'Standard output';
    throw new Failure(`${name} is also the input. Choose another name.`);
  }
}

function statOf(path: string | undefined, descriptor: number): Promise<Stats | null> {
  return (isFileOutput(path) ? stat(path) : promisify(fstat)(descriptor)).catch(() => null);
}

function writeStandardOutput(text: string, io: CommandIo): Promise<void> {
  return new Promise((resolve, reject) => {
    io.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Writes a temporary file and renames it, so a run that fails leaves the old file as it was. */
async function writeFile(path: string, produce: (write: Write) => Promise<void>): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing && !existing.isFile()) return fill(path, produce);
  // A rename asks only the folder for permission, and the superuser may write to any file.
  if (existing && (existing.mode & WRITE_BITS) === 0)
    throw new Failure(`Cannot write ${path}: it is read-only.`);
  if (existing) await access(path, constants.W_OK);
  const target = existing ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  const stopWatching = removeOnSignal(partial);
  try {
    await fill(partial, produce, existing?.mode);
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
    stopWatching();
  }
}

/** Removes a file if a signal is about to end the process. Returns a function that cancels this. */
function removeOnSignal(path: string): () => void {
  function onSignal(signal: NodeJS.Signals): void {
    // Another listener is `catchInterrupt`'s, and that ends the run in good order.
    if (process.listenerCount(signal) > 1) return;
    rmSync(path, { force: true });
    stop();
    process.kill(process.pid, signal);
  }
  function stop(): void {
    for (const signal of FATAL_SIGNALS) process.off(signal, onSignal);
  }
  for (const signal of FATAL_SIGNALS) process.prependListener(signal, onSignal);
  return stop;
}

async function fill(
  path: string,
  produce: (write: Write) => Promise<void>,
  mode?: number,
): Promise<void> {
  const file = await open(path, 'w', mode);
  try {
    await produce((text) => file.writeFile(text));
  } finally {
    await file.close();
  }
}
