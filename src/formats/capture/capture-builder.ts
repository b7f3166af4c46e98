import type { Localized } from '../../i18n/catalogue.ts';
import type { Capture, CaptureFormat, CaptureStream, StreamIdentity } from './capture.ts';
import { MAX_CAPTURE_FRAMES, MAX_STREAMS } from './limits.ts';
import { refusal, warning } from './messages.ts';

const LONG_FRAME_MS = 1000;
const MAX_PLACES_LISTED = 5;

export const NO_IDENTITY: StreamIdentity = { application: '', pid: null, swapChain: null };

export const isFrameTime = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value < Infinity;

export interface StreamDraft extends StreamIdentity {
  timesMs: number[];
  generatedFrames: number;
}

/** Counts what was skipped, and remembers where the first few were. */
export class SkipCounter {
  count = 0;
  readonly places: number[] = [];

  add(place: number): void {
    if (this.count++ < MAX_PLACES_LISTED) this.places.push(place);
  }
}

function finishStream({ timesMs, generatedFrames, ...identity }: StreamDraft): CaptureStream {
  let [totalMs, maxMs, long] = [0, 0, 0];
  for (const ms of timesMs) {
    totalMs += ms;
    if (ms > maxMs) maxMs = ms;
    if (ms >= LONG_FRAME_MS) long++;
  }
  const warnings: Localized[] = [];
  if (identity.application.includes('\ufffd')) warnings.push(warning((m) => m.unreadableName));
  if (generatedFrames > 0) warnings.push(warning((m) => m.generatedFrames(generatedFrames)));
  if (long > 0) {
    warnings.push(warning((m) => m.longFrames(long, timesMs.indexOf(maxMs), maxMs / 1e3)));
  }
  return { ...identity, frameTimesMs: Float64Array.from(timesMs), totalMs, maxMs, warnings };
}

/** Where every reader puts its frames, so that all formats share one set of limits and warnings. */
export class CaptureBuilder {
  readonly skippedLines = new SkipCounter();
  readonly warnings: Localized[] = [];
  readonly #streams: StreamDraft[] = [];
  #frames = 0;

  addStream(identity: StreamIdentity): StreamDraft {
    if (this.#streams.length === MAX_STREAMS) throw refusal((m) => m.tooManyStreams(MAX_STREAMS));
    const stream = { ...identity, timesMs: [], generatedFrames: 0 };
    this.#streams.push(stream);
    return stream;
  }

  addFrame(stream: StreamDraft, ms: number): void {
    if (++this.#frames > MAX_CAPTURE_FRAMES) {
      throw refusal((m) => m.tooManyFrames(MAX_CAPTURE_FRAMES));
    }
    stream.timesMs.push(ms);
  }

  finish(format: CaptureFormat): Capture {
    const { count, places } = this.skippedLines;
    if (this.#frames === 0) {
      const [first] = places;
      throw refusal((m) => (first === undefined ? m.noFrames : m.noValidFrames(first)));
    }
    const skipped = count > 0 ? [warning((m) => m.skippedRows(count, places))] : [];
    const streams = this.#streams.filter(({ timesMs }) => timesMs.length > 0).map(finishStream);
    return { format, streams, warnings: [...skipped, ...this.warnings] };
  }
}
