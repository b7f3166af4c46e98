import { bisectRight, max, min } from 'd3';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import type { ModelId } from '../../sim/engines/models.ts';

export type LoopId = 'csgo' | ModelId;

/** One loop's run, as a row of the comparison. */
export interface EngineLane {
  id: LoopId;
  run: LoopRun;
  /** Replaces the loop's name, for two runs of one loop. */
  label?: string;
}

/** A stretch of wall time, in seconds. */
export interface WallWindow {
  start: number;
  end: number;
}

/** The last frame that had started by `time`, or -1. */
export function frameAt(run: LoopRun, time: number): number {
  return bisectRight(run.time, time) - 1;
}

/** A run does not record when its last frame ended, so that frame gets the average length. */
export function endOf({ time }: LoopRun): number {
  return time.length > 0 ? time.at(-1)! * (1 + 1 / time.length) : 0;
}

/** The game time on the screen at a moment of wall time. */
export function drawnAt(run: LoopRun, time: number): number {
  return run.drawnTime[frameAt(run, time)] ?? 0;
}

/** How far the screen is behind the wall clock. Negative if it is ahead. */
export function behindAt(run: LoopRun, time: number): number {
  return time - drawnAt(run, time);
}

/** The stretch of game time that holds the window itself, and all that the loops show during it. */
export function gameWindow(lanes: readonly EngineLane[], { start, end }: WallWindow): WallWindow {
  return {
    start: Math.max(0, Math.min(start, min(lanes, ({ run }) => drawnAt(run, start)) ?? start)),
    end: Math.max(end, max(lanes, ({ run }) => drawnAt(run, end)) ?? end),
  };
}

/** Frames over the time they took, counting whole frames that touch the window. */
export function frameRate(run: LoopRun, { start, end }: WallWindow): number {
  const first = Math.max(0, frameAt(run, start));
  const last = Math.min(run.time.length - 1, frameAt(run, end) + 1);
  return last > first ? (last - first) / (run.time[last]! - run.time[first]!) : 0;
}
