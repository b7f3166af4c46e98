import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { printable } from '../i18n/format.ts';
import { InputError } from '../i18n/input-error.ts';
import { Failure, Interrupted, OutputClosed } from './failure.ts';
import { addImportCommand } from './import/command.ts';
import { addProfileCommand } from './profile/command.ts';
import { addRunCommand } from './run/command.ts';
import { addServeCommand } from './serve/command.ts';
import type { CommandIo } from './io.ts';

const EXIT_INTERRUPTED = 130;

/** Runs one command line, and returns its exit status. */
export async function runCommandLine(args: string[], io: CommandIo): Promise<number> {
  // A failed write also reaches its own callback, which is where it is dealt with.
  for (const stream of [io.stdout, io.stderr]) stream.on('error', () => {});
  try {
    await createProgram(io).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (error instanceof OutputClosed) return 0;
    if (error instanceof Interrupted) return EXIT_INTERRUPTED;
    const expected = error instanceof InputError || error instanceof Failure;
    const message = expected ? error.message : `Internal error: ${String(error)}`;
    io.stderr.write(errorLines(message));
    return 1;
  }
}

function createProgram(io: CommandIo): Command {
  const program = new Command('tickscope')
    .description(description)
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print the help of a command')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: (text, write) => write(errorLines(text.replace(/^error: /, ''))),
    });
  addServeCommand(program, io);
  addRunCommand(program, io);
  addImportCommand(program, io);
  addProfileCommand(program, io);
  return program;
}

function errorLines(message: string): string {
  return `tickscope: ${message.trimEnd().split('\n').map(printable).join('\n')}\n`;
}
