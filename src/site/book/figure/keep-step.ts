import type { FrameTable } from '../../../sim/recording/host-trace.ts';
import type { TimeRange } from '../../../timeline/time-range.ts';
import { evenFramesPerRefresh } from '../../../ui/motion/display.ts';

/** Playback that gives every frame the same number of the display's refreshes, so it adds no beat. */
export interface InStep {
  framesPerRefresh: number;
  /** Seconds of the run for each second of play. At most 3% above what was asked for. */
  speed: number;
  timeAfter: (time: number, elapsedSeconds: number) => number;
}

/** A view from one frame's start to another's, so that the loop back skips no part of a frame. */
export function wholeFrames(frames: FrameTable, { from, to }: TimeRange): TimeRange {
  const startOf = (row: number): number => frames.columns.time.at(row);
  return { from: startOf(frames.rowFrom(from)), to: startOf(frames.rowAt(to)) };
}

/** For frames of one length, in a view of `wholeFrames`. */
export function keepStep(
  frames: FrameTable,
  { from, to }: TimeRange,
  speed: number,
  refreshHz: number,
): InStep {
  const startOf = (row: number): number => frames.columns.time.at(row);
  const lengthOf = (row: number): number => startOf(row + 1) - startOf(row);
  const first = frames.rowAt(from);
  const count = frames.rowAt(to) - first;
  const fps = count / (to - from);
  const framesPerRefresh = evenFramesPerRefresh((fps * speed) / refreshHz);
  const slot = Math.min(1, framesPerRefresh);

  function timeAfter(time: number, elapsedSeconds: number): number {
    const row = Math.min(frames.rowAt(time), first + count - 1);
    const position = row - first + (time - startOf(row)) / lengthOf(row);
    // From the middle of its slot, rounding cannot tip the playhead into a neighbouring frame.
    const centred = (Math.floor(position / slot) + 0.5) * slot;
    const next = (centred + Math.round(elapsedSeconds * refreshHz) * framesPerRefresh) % count;
    const nextRow = first + Math.floor(next);
    return startOf(nextRow) + (next % 1) * lengthOf(nextRow);
  }

  return { framesPerRefresh, speed: (framesPerRefresh * refreshHz) / fps, timeAfter };
}
