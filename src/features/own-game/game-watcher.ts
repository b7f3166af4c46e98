import { LiveTrace } from '../../formats/live/live-trace.ts';
import { LIVE_VERSION, REQUEST, UPDATE, type LiveRequest } from '../../formats/live/protocol.ts';
import type { Lab } from '../../lab/lab.ts';
import type { TraceFile } from '../../lab/state.ts';
import type { TimeRange } from '../../timeline/time-range.ts';

const POLL_MS = 200;
/** A request is repeated after this many polls, for a game that was not listening yet. */
const REPEAT_POLLS = 5;
const SILENT_POLLS = 15;
const VIEW_SECONDS = 2;

/** `idle`: the game answers, and has no new frames. `alone`: no window opened or embeds the lab. */
export type WatchStatus = 'alone' | 'waiting' | 'live' | 'idle' | 'silent' | 'paused';

type GameWindow = Pick<Window, 'postMessage'>;
type Message = { type?: unknown; id?: unknown; version?: unknown } | null;

/** Shows a running game's trace in the lab, and follows its end until the reader looks elsewhere. */
export class GameWatcher {
  private readonly lab: Lab;
  private readonly games: readonly GameWindow[];
  private readonly onStatus: (status: WatchStatus) => void;
  private isPaused = false;
  private shown: { live: LiveTrace; file: TraceFile } | undefined;
  /** Where the last update left the lab. Anything else is the reader's doing. */
  private placed: { view: TimeRange; playhead: number } | undefined;
  /** Random at first, so that an answer to the page before a reload is not taken for one to this. */
  private requestId = Math.floor(Math.random() * 1e9);
  private unansweredPolls = 0;
  private quietPolls = 0;

  constructor(lab: Lab, games: readonly GameWindow[], onStatus: (status: WatchStatus) => void) {
    this.lab = lab;
    this.games = games;
    this.onStatus = onStatus;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const receive = (event: MessageEvent<Message>): void => this.receive(event);
    const timer = setInterval(() => this.poll(), POLL_MS);
    addEventListener('message', receive);
    this.poll();
    return () => {
      clearInterval(timer);
      removeEventListener('message', receive);
    };
  }

  pause(): void {
    this.isPaused = true;
    this.endRequest();
    this.onStatus('paused');
  }

  resume(): void {
    const { lab, shown } = this;
    if (shown && lab.state.source !== shown.file) lab.openTrace(shown.file);
    lab.select(null);
    this.isPaused = false;
    this.placed = undefined;
    this.onStatus(shown ? 'live' : 'waiting');
    this.poll();
  }

  private poll(): void {
    if (this.games.length === 0) return this.onStatus('alone');
    if (this.isPaused) return;
    if (this.hasReaderMoved()) return this.pause();
    if (this.shown && this.unansweredPolls >= SILENT_POLLS) this.onStatus('silent');
    if (this.unansweredPolls++ % REPEAT_POLLS > 0) return;
    const request: LiveRequest = {
      type: REQUEST,
      version: LIVE_VERSION,
      id: this.requestId,
      cursor: this.shown?.live.cursor ?? null,
    };
    for (const game of this.games) game.postMessage(request, '*');
  }

  /** Only the first answer to the open request is read, so a game cannot send faster than it is asked. */
  private receive({ source, data }: MessageEvent<Message>): void {
    if (this.unansweredPolls === 0 || !this.games.some((game) => game === source)) return;
    if (data?.type !== UPDATE || data.id !== this.requestId) return;
    if (this.hasReaderMoved()) return this.pause();
    this.endRequest();
    try {
      this.take(data);
    } catch (error) {
      this.pause();
      this.lab.report(error);
    }
  }

  private take(message: NonNullable<Message>): void {
    const { lab, shown } = this;
    const endBefore = shown?.live.trace.endTime;
    const live = LiveTrace.read(message, shown?.live);
    const { trace } = live;
    if (live !== shown?.live) {
      this.shown = { live, file: { name: live.title, trace, isLive: true } };
      lab.replaceWithTrace(this.shown.file);
      // The address still holds the old trace, and a game may be reloaded all day.
      shown?.live.trace.dropBefore(Infinity);
    } else if (trace.endTime === endBefore && this.placed) {
      return this.onStatus(++this.quietPolls >= REPEAT_POLLS ? 'idle' : 'live');
    }
    this.quietPolls = 0;
    lab.actor.send({ type: 'file.grew' });
    const { frames } = trace.hosts[0];
    const from = Math.max(trace.startTime, trace.endTime - VIEW_SECONDS);
    const playhead = frames.columns.time.at(frames.length - 1) || 0;
    lab.show({ from, to: from + VIEW_SECONDS, playhead });
    this.placed = { view: lab.state.view, playhead: lab.playhead.get() };
    this.onStatus('live');
  }

  private endRequest(): void {
    this.requestId++;
    this.unansweredPolls = 0;
  }

  /** Saving counts too: rows must not be dropped while they are written. */
  private hasReaderMoved(): boolean {
    const { lab, placed, shown } = this;
    if (!placed) return false;
    const { source, view, selection } = lab.state;
    return (
      source !== shown?.file ||
      view !== placed.view ||
      selection !== null ||
      lab.playhead.get() !== placed.playhead ||
      lab.actor.getSnapshot().matches({ writing: 'busy' })
    );
  }
}
