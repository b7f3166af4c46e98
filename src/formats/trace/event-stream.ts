import { MAX_EVENT_CHARACTERS } from './limits.ts';
import { refusal, type Warnings } from './messages.ts';

const EVENTS_START = /^\s*\[|"traceEvents"\s*:\s*\[/;
/** A `.cpuprofile`, as from `node --cpu-prof`. */
const CPU_PROFILE = /"callFrame"\s*:/;
/** The other parts of a trace that may hold what happened. */
const UNREAD_SECTION = /"(samples|systemTraceEvents|traceEvents)"\s*:\s*("[^"]|\[\s*[^\s\]])/g;
/** As much of what follows the events as is searched for `otherData`. */
const TAIL_CHARACTERS = 1 << 20;
/** How far from the end of a piece a boundary between events is looked for. */
const GUESS_CHARACTERS = 2048;

const [QUOTE, BACKSLASH, COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Array.from(
  '"\\,{}[]',
  (character) => character.charCodeAt(0),
);

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The last comma that looks as if it stood between two events, or -1. */
function likelyBoundary(text: string): number {
  const from = Math.max(0, text.length - GUESS_CHARACTERS);
  const last = [...text.slice(from).matchAll(/\}\s*,(?=\s*\{)/g)].at(-1);
  return last ? from + last.index + last[0].length - 1 : -1;
}

/**
 * Cuts the text of a trace into its events as it arrives, since a file may be longer than the
 * longest string. Each piece is cut where an event seems to end and given to `JSON.parse`, which
 * fails if the guess was wrong. Only then are its characters walked one by one.
 */
export class EventStream {
  /** The file's `otherData`, as soon as it has been met. */
  otherData: unknown;
  private readonly onEvent: (event: unknown) => void;
  private readonly warnings: Warnings;
  private stage: 'head' | 'events' | 'tail' = 'head';
  private isBare = false;
  private pending = '';
  /** Text that gave nothing is looked at again when it has doubled, which keeps the work linear. */
  private retryLength = 0;
  private eventCount = 0;

  constructor(onEvent: (event: unknown) => void, warnings: Warnings) {
    this.onEvent = onEvent;
    this.warnings = warnings;
  }

  add(text: string): void {
    if (this.stage === 'tail') return this.addTail(text);
    this.pending += text;
    if (this.pending.length < this.retryLength) return;
    if (this.stage === 'head') this.readHead();
    if (this.stage === 'events' && !this.readByGuess()) this.readOneByOne();
    if (this.pending.length > MAX_EVENT_CHARACTERS) throw refusal((m) => m.eventTooLarge);
    this.retryLength = Math.min(2 * this.pending.length, MAX_EVENT_CHARACTERS);
  }

  finish(): void {
    if (this.stage === 'head') this.readHead();
    if (this.stage === 'head')
      throw refusal((m) => (CPU_PROFILE.test(this.pending) ? m.onlySamples : m.notATrace));
    if (this.stage === 'events') this.readOneByOne();
    if (this.stage === 'tail') {
      const members = parsed(`{"":0${this.pending}`) as { otherData?: unknown } | undefined;
      this.otherData ??= members?.otherData;
      return;
    }
    const last = parsed(this.pending);
    if (last !== undefined) this.emit(last);
    // The format allows a bare array to stay open, but it is also how a crash leaves one.
    this.warnings.add('cutOff', '', this.eventCount);
  }

  private readHead(): void {
    if (/^\s*[^\s[{]/.test(this.pending)) throw refusal((m) => m.notATrace);
    const start = EVENTS_START.exec(this.pending);
    if (!start) {
      if (this.pending.includes('"tickscope-recording"')) throw refusal((m) => m.holdsScenario);
      return;
    }
    const head = this.pending.slice(0, start.index);
    this.isBare = head === '';
    this.otherData = (parsed(`${head}"":0}`) as { otherData?: unknown } | undefined)?.otherData;
    this.noteSections(head);
    this.pending = this.pending.slice(start.index + start[0].length);
    this.stage = 'events';
  }

  private readByGuess(): boolean {
    const boundary = likelyBoundary(this.pending);
    const events = boundary >= 0 && parsed(`[${this.pending.slice(0, boundary)}]`);
    if (!Array.isArray(events)) return false;
    for (const event of events) this.emit(event);
    this.pending = this.pending.slice(boundary + 1);
    return true;
  }

  private readOneByOne(): void {
    const text = this.pending;
    let [start, depth, inString] = [0, 0, false];
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (inString) {
        if (code === BACKSLASH) index++;
        else if (code === QUOTE) inString = false;
      } else if (code === QUOTE) inString = true;
      else if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
      else if (depth > 0) depth -= Number(code === CLOSE_BRACE || code === CLOSE_BRACKET);
      else if (code === COMMA || code === CLOSE_BRACKET) {
        this.readEvent(text.slice(start, index));
        start = index + 1;
        if (code === COMMA) continue;
        [this.stage, this.pending] = ['tail', ''];
        return this.addTail(text.slice(start));
      }
    }
    this.pending = text.slice(start);
  }

  private readEvent(json: string): void {
    const event = parsed(json);
    if (event !== undefined) this.emit(event);
    else if (json.trim() !== '') this.warnings.add('notJson');
  }

  private emit(event: unknown): void {
    this.eventCount++;
    this.onEvent(event);
  }

  private addTail(text: string): void {
    if (this.pending.length < TAIL_CHARACTERS) this.pending += text;
    if (!this.isBare) this.noteSections(text);
    else if (text.trim() !== '') this.warnings.add('afterEnd', '', text.trim().length);
  }

  private noteSections(text: string): void {
    for (const [, key] of text.matchAll(UNREAD_SECTION))
      if (key === 'traceEvents') this.warnings.add('section', 'traceEvents (2)');
      else if (key === 'samples') this.warnings.add('stackSamples');
      else this.warnings.add('section', key);
  }
}
