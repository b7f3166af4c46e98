import { keepRecent, REQUEST, type LiveRequest } from '../formats/live/protocol.ts';
import { writeUpdate } from '../formats/live/write-update.ts';
import type { EngineTrace } from '../sim/recording/host-trace.ts';
import { misuse } from './messages.ts';

const TRIM_EVERY_CALLS = 16;

/** A lab cannot tell two loops of one page apart, so a game that starts again takes over. */
let newest: LabConnection | undefined;

/** Answers a lab's requests for a loop's trace, and keeps that trace short. */
export class LabConnection {
  private readonly trace: EngineTrace;
  private callsSinceTrim = 0;
  private readonly loopId = Math.random().toString(36).slice(2);
  private readonly listening = new AbortController();

  constructor(labUrl: string, trace: EngineTrace) {
    if (typeof window === 'undefined') throw misuse((m) => m.connectNeedsPage);
    const origin = URL.canParse(labUrl) ? new URL(labUrl).origin : 'null';
    if (origin === 'null') throw misuse((m) => m.connectNeedsUrl);
    this.trace = trace;
    newest?.close();
    // oxlint-disable-next-line typescript/no-this-alias, unicorn/no-this-assignment -- see `newest`
    newest = this;
    window.addEventListener('message', (event) => event.origin === origin && this.answer(event), {
      signal: this.listening.signal,
    });
  }

  /** Call it after each frame. It goes on after `close`, as a loop that was replaced may still run. */
  trimIfDue(): void {
    if (++this.callsSinceTrim >= TRIM_EVERY_CALLS) this.trim();
  }

  close(): void {
    this.listening.abort();
    if (newest === this) newest = undefined;
  }

  private trim(): void {
    const [{ process }] = this.trace.hosts;
    this.callsSinceTrim = 0;
    // Not the clock: while the game's tab is hidden, that would push its last frames out of the trace.
    const ends = process
      .tables()
      .map(({ columns: { end, time }, length }) => (end ?? time)!.at(length - 1) || 0);
    this.trace.extendTo(Math.max(this.trace.endTime, ...ends), false);
    keepRecent(this.trace);
  }

  private answer({ data, source, origin }: MessageEvent<LiveRequest | null>): void {
    if (data?.type !== REQUEST || !source) return;
    this.trim();
    const update = writeUpdate(this.trace, { loopId: this.loopId, title: document.title }, data);
    const transfer = update.tables.flatMap(({ columns }) =>
      Object.values(columns).map(({ buffer }) => buffer),
    );
    source.postMessage(update, { targetOrigin: origin, transfer });
  }
}
