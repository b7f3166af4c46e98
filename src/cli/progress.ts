import type { CommandIo } from './io.ts';

const REDRAW_MS = 100;
/** Work that ends sooner shows nothing. */
const QUIET_MS = 300;
const BAR_CELLS = 24;
const ERASE_LINE = '\r\x1b[K';

/** A bar on standard error, drawn only if that is a terminal. */
export class Progress {
  private readonly stream: CommandIo['stderr'];
  private readonly nowMs: () => number;
  private nextDrawMs: number;
  private drawn = false;

  constructor(stream: CommandIo['stderr'], nowMs: () => number = () => performance.now()) {
    this.stream = stream;
    this.nowMs = nowMs;
    this.nextDrawMs = nowMs() + QUIET_MS;
  }

  show(share: number, detail: string): void {
    if (!this.stream.isTTY || this.nowMs() < this.nextDrawMs) return;
    this.nextDrawMs = this.nowMs() + REDRAW_MS;
    const done = Math.min(1, share || 0);
    const bar = '█'.repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    this.stream.write(`${ERASE_LINE}${bar} ${Math.floor(done * 100)}%  ${detail}`);
    this.drawn = true;
  }

  /** Call it before anything else is written to the terminal. */
  clear(): void {
    if (this.drawn) this.stream.write(ERASE_LINE);
    this.drawn = false;
  }
}
