import type { LoopRun } from '../../sim/engines/loop-run.ts';
import { frameAt, type WallWindow } from './lane.ts';

const SAMPLES = 300;

export interface ClockLine {
  /** Corners of the staircase as [wall, game], both counted from the window's start. */
  points: [number, number][];
  /** How far the game fell behind the wall clock within the window, at its last frame. */
  fellBehind: number;
}

/** The game time on the screen through a window. It costs samples, however many frames there are. */
export function clockLine(run: LoopRun, { start, end }: WallWindow): ClockLine {
  const lag = (frame: number) => (run.time[frame] ?? 0) - (run.drawnTime[frame] ?? 0);
  const first = frameAt(run, start);
  const game = (frame: number) => (run.drawnTime[frame] ?? 0) - (run.drawnTime[first] ?? 0);
  const points: [number, number][] = [[0, 0]];
  let shown = first;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const frame = frameAt(run, start + ((end - start) * sample) / SAMPLES);
    if (frame === shown) continue;
    points.push([run.time[frame]! - start, game(frame)]);
    shown = frame;
  }
  points.push([end - start, game(shown)]);
  return { points, fellBehind: lag(shown) - lag(first) };
}
