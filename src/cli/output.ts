import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { errorCode, Failure, OutputClosed, systemFailure } from './failure.ts';
import { STANDARD_STREAM } from './input.ts';
import type { CommandIo } from './io.ts';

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

export async function refuseToOverwrite(
  input: string,
  output: string | undefined,
  flag = '--output',
): Promise<void> {
  if (!isFileOutput(output)) return;
  const [from, to] = await Promise.all([input, output].map((path) => stat(path).catch(() => null)));
  if (from?.isFile() && from.dev === to?.dev && from.ino === to.ino) {
    throw new Failure(`${flag} ${output} is also the input. Choose another name.`);
  }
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
  const target = existing ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    await fill(partial, produce, existing?.mode);
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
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
