import { FrameFlag } from '../../engine/events/frame-report.ts';
import type { FrameTable, HostTrace } from '../../sim/recording/host-trace.ts';
import type { Display } from '../../sim/scenario/schema.ts';

/** What became of one frame after the engine was done with it. Times are seconds. */
export interface DisplayedFrame {
  row: number;
  start: number;
  submitted: number;
  /** Null if a newer frame came while the GPU was still busy. */
  gpu: { start: number; end: number } | null;
  /** Null if it never reached the screen. The last frame of a run stays for ever. */
  screen: { start: number; end: number } | null;
}

/**
 * A model, laid over a finished trace: it never holds the engine back. The GPU takes the newest
 * frame when it is free. With vsync each refresh shows the newest finished frame; without, a frame
 * takes over at once, wherever the scan-out then is.
 */
export function* displayedFrames(
  { frames }: HostTrace,
  display: Display,
  firstRow: number,
): Generator<DisplayedFrame> {
  const gpuSeconds = display.gpuMs / 1e3;
  const { time, end, flags } = frames.columns;
  /** The last frame that the GPU drew, and those skipped since. Whether it is shown depends on the next. */
  let undecided: DisplayedFrame[] = [];
  let gpuFree = 0;
  for (let row = settledRow(frames, firstRow, gpuSeconds); row < frames.length; row++) {
    if (!(flags.at(row) & FrameFlag.rendered)) continue;
    const start = Math.max(end.at(row), gpuFree);
    const skipped = row + 1 < frames.length && end.at(row + 1) <= start;
    if (!skipped) {
      gpuFree = start + gpuSeconds;
      if (undecided.length > 0) yield* decide(undecided, gpuFree, display);
      undecided = [];
    }
    if (row < firstRow) continue;
    const gpu = skipped ? null : { start, end: gpuFree };
    undecided.push({ row, start: time.at(row), submitted: end.at(row), gpu, screen: null });
  }
  yield* decide(undecided, Infinity, display);
}

function decide(frames: DisplayedFrame[], nextReady: number, display: Display): DisplayedFrame[] {
  const { refreshHz, vsync } = display;
  const flip = (ready: number): number =>
    vsync ? Math.ceil(ready * refreshHz) / refreshHz : ready;
  const [drawn] = frames;
  if (drawn?.gpu && flip(drawn.gpu.end) < flip(nextReady))
    drawn.screen = { start: flip(drawn.gpu.end), end: flip(nextReady) };
  return frames;
}

/** A row early enough that the model's GPU queue has settled by `row`. */
function settledRow(frames: FrameTable, row: number, gpuSeconds: number): number {
  const { end } = frames.columns;
  let earlier = Math.max(row, frames.first);
  for (let slack = 0; earlier > frames.first && slack < gpuSeconds; earlier--)
    slack = Math.max(0, slack + end.at(earlier) - end.at(earlier - 1) - gpuSeconds);
  return earlier;
}

/** The frames that are anywhere between the engine and the screen in a stretch of time. */
export function displayedBetween(
  host: HostTrace,
  display: Display,
  from: number,
  to: number,
): DisplayedFrame[] {
  const lookBack = 2 * (display.gpuMs / 1e3 + 1 / display.refreshHz);
  const found: DisplayedFrame[] = [];
  for (const frame of displayedFrames(host, display, host.frames.rowAt(from - lookBack) - 1)) {
    if (frame.start >= to) break;
    if ((frame.screen?.end ?? frame.gpu?.end ?? frame.submitted) > from) found.push(frame);
  }
  return found;
}

/** When what a frame drew is first seen: in that frame, or in a later one that took its place. */
export function firstSeenTime(host: HostTrace, display: Display, row: number): number | null {
  for (const { screen } of displayedFrames(host, display, row)) if (screen) return screen.start;
  return null;
}
