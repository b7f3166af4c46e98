import type { Localized } from '../../i18n/catalogue.ts';
import type { Capture, CaptureFormat, CaptureStream, StreamIdentity } from './capture.ts';
import { checkClock, type Clock, type ClockCheck } from './clock.ts';
import { DAY_MS, MAX_CAPTURE_FRAMES, MAX_FRAME_MS, MAX_STREAMS } from './limits.ts';
import { MeasuredRows, type MeasuredColumns } from './measured.ts';
import { refusal, warning, type Recorder } from './messages.ts';

const LONG_FRAME_MS = 1000;
const MAX_PLACES_LISTED = 5;

export const NO_IDENTITY: StreamIdentity = { application: '', pid: null, swapChain: null };

export const isFrameTime = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value < Infinity;

export interface StreamDraft extends StreamIdentity {
  timesMs: number[];
  /** The file's own clock at each frame, in its own unit. Empty if it has none. */
  readings: number[];
  measured?: MeasuredRows;
  /** The indexes of frames that come after a skipped row. */
  afterSkips: number[];
  /** How many rows the file had skipped at the stream's last frame. */
  skipsSeen: number;
  generatedFrames: number;
  /** Those of the generated rows that stand for no time of their own, and are left out. */
  generatedLeftOut: number;
}

/** Counts what was skipped, and remembers where the first few were. */
export class SkipCounter {
  count = 0;
  readonly places: number[] = [];

  add(place: number): void {
    if (this.count++ < MAX_PLACES_LISTED) this.places.push(place);
  }
}

/** A few rows without a time leave a capture whole, if they hold at most this share of it. */
const MAX_SKIPPED_SHARE = 0.01;

/** Whether the clock misses nothing but the rows that were skipped. */
function lacksOnlySkipped(
  { framesMs, elapsedMs }: ClockCheck,
  { timesMs, readings, afterSkips }: StreamDraft,
  clock: Clock,
): boolean {
  if (framesMs >= elapsedMs || afterSkips.length === 0) return false;
  const unskipped = [...readings];
  for (const row of afterSkips) unskipped[row] = NaN;
  return !checkClock(timesMs, unskipped, clock)?.fault;
}

/** The skipped rows were few, and on the whole no longer than two frames each, so they hide no stall. */
function isSlightLoss({ framesMs, elapsedMs }: ClockCheck, draft: StreamDraft): boolean {
  const allowedMs = (2 * draft.afterSkips.length * framesMs) / draft.timesMs.length;
  return elapsedMs - framesMs <= Math.min(allowedMs, MAX_SKIPPED_SHARE * elapsedMs);
}

/** What to say of a fault, if it matters. Only timer samples on a clock of known unit are refused. */
function explainFault(
  check: ClockCheck,
  draft: StreamDraft,
  clock: Clock & { recorder: Recorder },
): Localized | undefined {
  const { fault, framesMs, elapsedMs } = check;
  const { recorder } = clock;
  const [frames, elapsed] = [framesMs / 1e3, elapsedMs / 1e3];
  if (fault === 'order') return warning((m) => m.rowsOutOfOrder);
  if (lacksOnlySkipped(check, draft, clock)) {
    return isSlightLoss(check, draft) ? undefined : warning((m) => m.timeSkipped(frames, elapsed));
  }
  // The other tools have no timer: where most of their rows disagree, most have been left out.
  if (fault === 'samples' && (recorder === 'MangoHud' || recorder === 'other')) {
    if (clock.unit === 'unnamed') return warning((m) => m.maybeSamples);
    throw refusal((m) => m.timerSamples(recorder, frames, elapsed));
  }
  return warning((m) =>
    frames < elapsed ? m.rowsMissing(recorder, frames, elapsed) : m.rowsInExcess(frames, elapsed),
  );
}

/** The frames that the clock does not disprove, and what it has to say of them. */
function holdToClock(
  draft: StreamDraft,
  fileClock: CaptureBuilder['clock'],
): { timesMs: number[]; disproved?: Set<number>; isWhole: boolean; warnings: Localized[] } {
  const { timesMs, readings } = draft;
  const clock = fileClock && { ...fileClock, isUnknown: fileClock.recorder === 'other' };
  const check = clock && checkClock(timesMs, readings, clock);
  if (!check) return { timesMs, isWhole: true, warnings: [] };
  const { disproved } = check;
  const fault = check.fault && explainFault(check, draft, clock);
  const warnings = fault ? [fault] : [];
  const [first] = disproved;
  if (first === undefined) return { timesMs, isWhole: !fault, warnings };
  warnings.push(warning((m) => m.disproved(disproved.size, first, timesMs[first]! / 1e3)));
  const held = timesMs.filter((_, row) => !disproved.has(row));
  return { timesMs: held, disproved, isWhole: !fault, warnings };
}

/** Leaves out the odd impossible value. Refuses numbers that are mostly absurd, or have no sum. */
function withoutAbsurd(timesMs: number[], warnings: Localized[]): number[] {
  const overADay = timesMs.filter((ms) => ms > DAY_MS);
  if (overADay.length * 2 > timesMs.length || overADay.reduce((a, b) => a + b, 0) === Infinity) {
    throw refusal((m) => m.absurdTimes(overADay[0]!));
  }
  const absurd = overADay.filter((ms) => ms > MAX_FRAME_MS);
  const [first] = absurd;
  if (first === undefined) return timesMs;
  warnings.push(
    warning((m) => m.absurdLeftOut(absurd.length, timesMs.indexOf(first), first / 1e3)),
  );
  return timesMs.filter((ms) => ms <= MAX_FRAME_MS);
}

function finishStream(draft: StreamDraft, clock: CaptureBuilder['clock']): CaptureStream {
  const { application, pid, swapChain, generatedFrames, generatedLeftOut } = draft;
  const { timesMs: heldMs, disproved, isWhole, warnings } = holdToClock(draft, clock);
  const timesMs = withoutAbsurd(heldMs, warnings);
  let [totalMs, maxMs, long] = [0, 0, 0];
  for (const ms of timesMs) {
    totalMs += ms;
    if (ms > maxMs) maxMs = ms;
    if (ms >= LONG_FRAME_MS) long++;
  }
  if (application.includes('\ufffd')) warnings.push(warning((m) => m.unreadableName));
  if (generatedFrames > 0) {
    warnings.push(warning((m) => m.generatedFrames(generatedFrames, generatedLeftOut)));
  }
  if (long > 0) {
    warnings.push(warning((m) => m.longFrames(long, timesMs.indexOf(maxMs), maxMs / 1e3)));
  }
  const frameTimesMs = Float64Array.from(timesMs);
  const keptRows = (): number[] => {
    const rows: number[] = [];
    draft.timesMs.forEach(
      (ms, row) => ms <= MAX_FRAME_MS && !disproved?.has(row) && rows.push(row),
    );
    return rows;
  };
  return {
    application,
    pid,
    swapChain,
    frameTimesMs,
    totalMs,
    maxMs,
    isWhole,
    hasGeneratedFrames: generatedFrames > generatedLeftOut,
    measured: draft.measured?.finish(keptRows(), maxMs),
    warnings,
  };
}

/** Where every reader puts its frames, so that all formats share one set of limits and warnings. */
export class CaptureBuilder {
  readonly skippedLines = new SkipCounter();
  readonly warnings: Localized[] = [];
  /** Set by a reader that gives a reading with each frame. */
  clock: (Clock & { recorder: Recorder }) | undefined;
  readonly #streams: StreamDraft[] = [];
  #frames = 0;

  addStream(identity: StreamIdentity, columns?: MeasuredColumns): StreamDraft {
    if (this.#streams.length === MAX_STREAMS) throw refusal((m) => m.tooManyStreams(MAX_STREAMS));
    const stream = {
      ...identity,
      timesMs: [],
      readings: [],
      measured: columns?.readers.length ? new MeasuredRows(columns) : undefined,
      afterSkips: [],
      skipsSeen: 0,
      generatedFrames: 0,
      generatedLeftOut: 0,
    };
    this.#streams.push(stream);
    return stream;
  }

  addFrame(stream: StreamDraft, ms: number, reading = NaN, cells: string[] = []): void {
    if (++this.#frames > MAX_CAPTURE_FRAMES) {
      throw refusal((m) => m.tooManyFrames(MAX_CAPTURE_FRAMES));
    }
    if (stream.skipsSeen < this.skippedLines.count) stream.afterSkips.push(stream.timesMs.length);
    stream.skipsSeen = this.skippedLines.count;
    stream.timesMs.push(ms);
    stream.measured?.add(cells);
    if (this.clock) stream.readings.push(reading);
  }

  finish(format: CaptureFormat): Capture {
    const { count, places } = this.skippedLines;
    if (this.#frames === 0) {
      const [first] = places;
      throw refusal((m) => (first === undefined ? m.noFrames : m.noValidFrames(first)));
    }
    const skipped = count > 0 ? [warning((m) => m.skippedRows(count, places))] : [];
    const streams = this.#streams
      .filter(({ timesMs }) => timesMs.length > 0)
      .map((stream) => finishStream(stream, this.clock));
    return { format, streams, warnings: [...skipped, ...this.warnings] };
  }
}
