import { Readable, Writable } from 'node:stream';
import { testTimer } from '../sim/realtime/test-timer.ts';
import { runCommandLine } from './program.ts';
import type { Surroundings } from './surroundings.ts';

export interface Outcome {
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
  overrides: Partial<Surroundings> = {},
): Promise<Outcome> {
  const outcome = { status: 0, stdout: '', stderr: '' };
  outcome.status = await runCommandLine(args, {
    stdin: () => Readable.from([Buffer.from(input)]),
    stdout: collector((text) => (outcome.stdout += text)),
    stderr: collector((text) => (outcome.stderr += text)),
    siteFolder: 'no-site',
    timer: testTimer(),
    catchInterrupt: () => new AbortController().signal,
    ...overrides,
  });
  return outcome;
}
