import type { Readable, Writable } from 'node:stream';
import type { Timer } from '../sim/realtime/real-clock.ts';

/** A command's access to its process, which tests replace. */
export interface CommandIo {
  stdin(): Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  siteFolder: string;
  timer: Timer;
  /** From now on, Ctrl-C aborts this signal and no longer ends the process. */
  catchInterrupt(): AbortSignal;
}
