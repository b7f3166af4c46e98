import { getSystemErrorMap } from 'node:util';
import { printable } from '../i18n/format.ts';

/** Something that the user can put right. It is shown as one line, never as a stack trace. */
export class Failure extends Error {
  override readonly name = 'Failure';
}

/** The reader closed the pipe, as `head` does. The command exits with status 0. */
export class OutputClosed extends Error {
  override readonly name = 'OutputClosed';
}

export class Interrupted extends Error {
  override readonly name = 'Interrupted';
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Turns a system call's error into a `Failure` such as `Cannot read a.json: permission denied.` */
export function systemFailure(error: unknown, action: string, subject: string): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const cause =
    errorCode(error) === 'EISDIR'
      ? 'it is a folder, not a file'
      : getSystemErrorMap().get(errno)?.[1];
  return new Failure(`Cannot ${action} ${printable(subject)}: ${cause ?? errorCode(error)}.`);
}
