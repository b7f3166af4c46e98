import { createReadStream } from 'node:fs';
import { systemFailure } from './failure.ts';
import type { CommandIo } from './io.ts';

export const STANDARD_STREAM = '-';

/** The bytes of a file, or of standard input for `-`, as they come. */
export async function* readChunks(path: string, io: CommandIo): AsyncGenerator<Uint8Array> {
  const isStandard = path === STANDARD_STREAM;
  if (isStandard && io.stdin().isTTY)
    io.stderr.write('Reading standard input; end it with Ctrl-D.\n');
  try {
    yield* isStandard ? io.stdin() : createReadStream(path);
  } catch (error) {
    throw systemFailure(error, 'read', isStandard ? 'standard input' : path);
  }
}
