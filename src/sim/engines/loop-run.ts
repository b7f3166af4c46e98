import type { Slice } from './loop.ts';

/** What a loop did with a load: one entry for each frame. All times are seconds. */
export interface LoopRun {
  /** The wall clock at the frame's start. */
  time: Float64Array;
  steps: Uint32Array;
  /** Game time simulated once the frame's steps have run. */
  gameTime: Float64Array;
  /** Game time that the frame's picture stands for: `gameTime` plus any interpolation. */
  drawnTime: Float64Array;
  /** Wall time given up over the whole run. */
  lostTime: number;
}

/** Collects slices into columns that were sized for the most frames that the load can make. */
export class LoopRecorder {
  readonly #run: LoopRun;
  #frames = 0;
  #gameTime = 0;

  constructor(maxFrames: number) {
    this.#run = {
      time: new Float64Array(maxFrames),
      steps: new Uint32Array(maxFrames),
      gameTime: new Float64Array(maxFrames),
      drawnTime: new Float64Array(maxFrames),
      lostTime: 0,
    };
  }

  add(now: number, slice: Slice): void {
    const frame = this.#frames++;
    this.#gameTime += slice.simulated;
    this.#run.time[frame] = now;
    this.#run.steps[frame] = slice.steps;
    this.#run.gameTime[frame] = this.#gameTime;
    this.#run.drawnTime[frame] = this.#gameTime + slice.interpolated;
    this.#run.lostTime += slice.lost;
  }

  finish(): LoopRun {
    const { time, steps, gameTime, drawnTime, lostTime } = this.#run;
    return {
      time: time.subarray(0, this.#frames),
      steps: steps.subarray(0, this.#frames),
      gameTime: gameTime.subarray(0, this.#frames),
      drawnTime: drawnTime.subarray(0, this.#frames),
      lostTime,
    };
  }
}
