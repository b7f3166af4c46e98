import { Readable, Writable } from 'node:stream';
import { testTimer } from '../sim/realtime/test-timer.ts';
import { runCommandLine } from './program.ts';
import type { CommandIo } from './io.ts';

interface CommandResult {
  status: number;
  stdout: string;
  stderr: string;
}

export function collector(onText: (text: string) => void): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      onText(chunk.toString());
      done();
    },
  });
}

/** For tests: runs a command line in this process, with `input` on its standard input. */
export async function tickscope(
  args: string[],
  input: string | Uint8Array = '',
  overrides: Partial<CommandIo> = {},
): Promise<CommandResult> {
  const result = { status: 0, stdout: '', stderr: '' };
  result.status = await runCommandLine(args, {
    stdin: () => Readable.from([Buffer.from(input)]),
    stdout: collector((text) => (result.stdout += text)),
    stderr: collector((text) => (result.stderr += text)),
    siteFolder: 'no-site',
    timer: testTimer(),
    catchInterrupt: () => new AbortController().signal,
    ...overrides,
  });
  return result;
}
