import { FrameFlag } from '../../engine/events/frame-report.ts';
import { Span } from '../../engine/events/spans.ts';
import type { Table } from '../../trace/table.ts';
import type { FrameTable, HostTrace } from '../recording/host-trace.ts';
import { mailboxPassages, type Passage, type Stretch } from './mailbox.ts';
import { PRESENTS, screenOf, type Screen } from './presents.ts';
import { SAME_MOMENT_SECONDS } from './swap-chain.ts';

/** What present can wait for, in the order in which it does. */
export const WAIT_CAUSES = ['driverCap', 'screen', 'gpu', 'lowLatency'] as const;
export type WaitCause = (typeof WAIT_CAUSES)[number];

/** One frame from its start to the screen, in a mailbox or a pipeline. Times are seconds. */
export interface DisplayedFrame extends Passage {
  /** When it began, and sampled input. */
  start: number;
  /** When its render stage ended. */
  present: number;
  /** How long present blocked, and that time by its causes. A mailbox never blocks. */
  waitSeconds: number;
  waits: Readonly<Record<WaitCause, number>>;
  /** It took over in the middle of a scan-out. */
  torn: boolean;
  /** The refreshes that showed it again, for want of a newer one. */
  repeats: number;
}

const NO_WAITS = { driverCap: 0, screen: 0, gpu: 0, lowLatency: 0 };
/** Under the frame, its state and the run pass. */
const RENDER_DEPTH = 3;

/** The frames that were drawn, from the row `firstRow` of the host's frames on. None without a display. */
export function* displayedFrames(host: HostTrace, firstRow = 0): Generator<DisplayedFrame> {
  const display = screenOf(host.process);
  const presents = host.process.part(PRESENTS);
  if (display && presents) yield* pipelineFrames(host, presents, display, firstRow);
  if (!display || display.framesInFlight !== null) return;
  const presentTimeOf = presentTimes(host);
  for (const { row, gpu, screen } of mailboxPassages(host.frames, display, firstRow)) {
    yield {
      row,
      start: host.frames.columns.time.at(row),
      present: presentTimeOf(row),
      waitSeconds: 0,
      waits: NO_WAITS,
      gpu,
      screen,
      torn: screen !== null && !display.vsync,
      repeats: screen ? repeatsOf(screen, display) : 0,
    };
  }
}

function* pipelineFrames(
  { frames }: HostTrace,
  presents: Table<typeof PRESENTS.schema>,
  display: Screen,
  firstRow: number,
): Generator<DisplayedFrame> {
  const { time, gpuStart, gpuEnd, shown, driverCapWait, screenWait, gpuWait, lowLatencyWait } =
    presents.columns;
  const starts = frames.columns.time;
  let row = Math.max(firstRow, frames.first);
  if (row >= frames.length) return;
  for (let index = presents.rowFrom(starts.at(row)); index < presents.length; index++) {
    const present = time.at(index);
    while (row + 1 < frames.length && starts.at(row + 1) <= present) row++;
    const end = index + 1 < presents.length ? shown.at(index + 1) : Infinity;
    const screen = { start: shown.at(index), end };
    const sinceLast = index > presents.first ? screen.start - shown.at(index - 1) : Infinity;
    const screenIsReady = display.vrr && sinceLast + SAME_MOMENT_SECONDS >= 1 / display.refreshHz;
    const waits = {
      driverCap: driverCapWait.at(index),
      screen: screenWait.at(index),
      gpu: gpuWait.at(index),
      lowLatency: lowLatencyWait.at(index),
    };
    yield {
      row,
      start: starts.at(row),
      present,
      waitSeconds: waits.driverCap + waits.screen + waits.gpu + waits.lowLatency,
      waits,
      gpu: { start: gpuStart.at(index), end: gpuEnd.at(index) },
      screen,
      torn: !display.vsync && !screenIsReady,
      repeats: repeatsOf(screen, display),
    };
  }
}

/** The refreshes that show a frame whole once more. A variable refresh has none: that it cannot wait for ever is left out. */
export function repeatedStretch(
  { start, end }: Stretch,
  { refreshHz, vrr }: Screen,
): Stretch | null {
  if (vrr || end === Infinity) return null;
  const first = Math.ceil((start - SAME_MOMENT_SECONDS) * refreshHz) + 1;
  const next = Math.floor((end + SAME_MOMENT_SECONDS) * refreshHz);
  return next > first ? { start: first / refreshHz, end: next / refreshHz } : null;
}

function repeatsOf(screen: Stretch, display: Screen): number {
  const repeated = repeatedStretch(screen, display);
  return repeated ? Math.round((repeated.end - repeated.start) * display.refreshHz) : 0;
}

/**
 * In a run that goes on, the first row whose fate is still open: the last that was drawn, which stays
 * on the screen until nobody knows when. Without a display, no row is open.
 */
export function firstOpenRow({ frames, process }: HostTrace): number {
  const row = screenOf(process) ? lastDrawnRow(frames, frames.length - 1) : -1;
  return row < frames.first ? frames.length : row;
}

function lastDrawnRow(frames: FrameTable, latest: number): number {
  let row = latest;
  while (row >= frames.first && !(frames.columns.flags.at(row) & FrameFlag.rendered)) row--;
  return row;
}

/**
 * Gives the time at which a drawn frame's render stage ended, with or without a display. Ask for
 * rows in rising order. In a trace without spans it is the end of the frame.
 */
export function presentTimes({ frames, threads }: HostTrace): (row: number) => number {
  const lane = threads.main.lanes[RENDER_DEPTH];
  let next: number | undefined;
  return (row) => {
    const frameStart = frames.columns.time.at(row);
    const frameEnd = frames.columns.end.at(row);
    if (!lane) return frameEnd;
    const { start, end, span } = lane.columns;
    for (next ??= lane.rowFrom(frameStart); next < lane.length; next++) {
      if (span.at(next) !== Span.Render || start.at(next) < frameStart) continue;
      return start.at(next) <= frameEnd ? end.at(next) : frameEnd;
    }
    return frameEnd;
  };
}

/** The frames that are anywhere between their start and the screen in a stretch of time. */
export function displayedBetween(host: HostTrace, from: number, to: number): DisplayedFrame[] {
  const found: DisplayedFrame[] = [];
  for (const frame of displayedFrames(host, rowOnScreenBy(host, from))) {
    if (frame.start >= to) break;
    if ((frame.screen?.end ?? frame.gpu?.end ?? frame.present) > from) found.push(frame);
  }
  return found;
}

/** A row no later than that of the frame which is on the screen at `time`. */
function rowOnScreenBy({ frames, process }: HostTrace, time: number): number {
  const presents = process.part(PRESENTS);
  if (!presents) {
    const { gpuMs = 0, refreshHz = Infinity } = screenOf(process) ?? {};
    return lastDrawnRow(frames, frames.rowAt(time - 2 * (gpuMs / 1e3 + 1 / refreshHz)) - 1);
  }
  let index = presents.rowAt(time);
  while (index > presents.first && presents.columns.shown.at(index) > time) index--;
  return index < presents.first ? 0 : frames.rowAt(presents.columns.time.at(index));
}

/** When what a frame drew is first seen: in that frame, or in a later one that took its place. */
export function firstSeenTime(host: HostTrace, row: number): number | null {
  for (const { screen } of displayedFrames(host, row)) if (screen) return screen.start;
  return null;
}
