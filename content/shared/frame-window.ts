import { range } from 'd3';
import type { HostTrace } from '../../src/sim/recording/host-trace.ts';

export interface FrameWindow {
  host: HostTrace;
  /** The first frame is the first to begin at or after this time, in seconds. */
  from?: number;
  count?: number;
  /** Marks the frame that is running at this time. */
  time?: number;
}

export function framesIn({ frames }: HostTrace, from: number, count: number): number[] {
  const first = frames.rowFrom(from);
  return range(first, Math.min(frames.length, first + count));
}
