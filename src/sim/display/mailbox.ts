import { FrameFlag } from '../../engine/events/frame-report.ts';
import type { FrameTable } from '../recording/host-trace.ts';
import type { Screen } from './presents.ts';

export interface Stretch {
  start: number;
  end: number;
}

/** Where one frame went after the engine was done with it. Times are seconds. */
export interface Passage {
  /** Its row in the host's frames. */
  row: number;
  /** Null if a newer frame came while the GPU was still busy. */
  gpu: Stretch | null;
  /** Null if it never reached the screen. The last frame of a run stays for ever. */
  screen: Stretch | null;
}

/**
 * The display without frames in flight. It is laid over a finished trace, and never holds the engine
 * back. The GPU takes the newest frame when it is free. With vsync each refresh shows the newest
 * finished frame; without, a frame takes over at once, wherever the scan-out then is.
 */
export function* mailboxPassages(
  frames: FrameTable,
  screen: Screen,
  firstRow: number,
): Generator<Passage> {
  const gpuSeconds = screen.gpuMs / 1e3;
  const { end, flags } = frames.columns;
  /** The last frame that the GPU drew, and those skipped since. Whether it is shown depends on the next. */
  let undecided: Passage[] = [];
  const isDrawn = (row: number): boolean => (flags.at(row) & FrameFlag.rendered) !== 0;
  const anchors = anchorsOf(frames, screen.gpuMs);
  const anchor = Math.min(Math.floor(firstRow / ROWS_PER_ANCHOR), anchors.length - 1);
  let row = Math.max(frames.first, anchor * ROWS_PER_ANCHOR);
  let gpuFree = anchors[row / ROWS_PER_ANCHOR] ?? 0;
  for (; row < frames.length; row++) {
    if (row % ROWS_PER_ANCHOR === 0) anchors[row / ROWS_PER_ANCHOR] = gpuFree;
    if (!isDrawn(row)) continue;
    const start = Math.max(end.at(row), gpuFree);
    const skipped = row + 1 < frames.length && isDrawn(row + 1) && end.at(row + 1) <= start;
    if (!skipped) {
      gpuFree = start + gpuSeconds;
      if (undecided.length > 0) yield* decide(undecided, gpuFree, screen);
      undecided = [];
    }
    if (row >= firstRow)
      undecided.push({ row, gpu: skipped ? null : { start, end: gpuFree }, screen: null });
  }
  yield* decide(undecided, Infinity, screen);
}

function decide(frames: Passage[], nextReady: number, { refreshHz, vsync }: Screen): Passage[] {
  const flip = (ready: number): number =>
    vsync ? Math.ceil(ready * refreshHz) / refreshHz : ready;
  const [drawn] = frames;
  if (drawn?.gpu && flip(drawn.gpu.end) < flip(nextReady))
    drawn.screen = { start: flip(drawn.gpu.end), end: flip(nextReady) };
  return frames;
}

/** So that a look at any row need not go through all before it. */
const ROWS_PER_ANCHOR = 16;
const knownAnchors = new WeakMap<FrameTable, { gpuMs: number; gpuFree: number[] }>();

/** When the GPU is next free, as it stood before every few rows, as far as they have been gone through. */
function anchorsOf(frames: FrameTable, gpuMs: number): number[] {
  if (knownAnchors.get(frames)?.gpuMs !== gpuMs) knownAnchors.set(frames, { gpuMs, gpuFree: [] });
  return knownAnchors.get(frames)!.gpuFree;
}
