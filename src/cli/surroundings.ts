import type { Readable, Writable } from 'node:stream';
import type { Timer } from '../sim/realtime/real-clock.ts';

/** All that a command knows of its process, so that a test can stand in for it. */
export interface Surroundings {
  stdin(): Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  siteFolder: string;
  timer: Timer;
  /** From now on, Ctrl-C aborts this signal and no longer ends the process. */
  catchInterrupt(): AbortSignal;
}
