/** What one frame did with the wall time since the last one. All times are seconds. */
export interface FrameResult {
  /** Simulation steps run. */
  steps: number;
  /** Game time that those steps cover. */
  simulated: number;
  /** Game time short of a whole step that the picture can make up by interpolating. */
  interpolated: number;
  /** Wall time that the loop dropped and will never simulate. */
  lost: number;
}

/** One engine's rules for slicing time, and nothing else of that engine. The clock starts at 0. */
export interface LoopModel {
  /** A limiter that spins starts on time; one that sleeps wakes late. */
  readonly spins?: boolean;
  /** The earliest wall time at which the next frame may start. Absent without a limiter. */
  earliestStart?(): number;
  /** Runs the frame that starts at `now`, `frameTime` after the last one. */
  frame(frameTime: number, now: number): FrameResult;
}

// A sum of frame times that should land on a millisecond can fall a rounding error short of it.
const ROUNDING_SLACK_MS = 1e-6;

/** The wall clock as id Software's engines read it. */
export function wholeMilliseconds(seconds: number): number {
  return Math.floor(seconds * 1000 + ROUNDING_SLACK_MS);
}

/** What a loop did with a load: one entry for each frame. All times are seconds. */
export interface LoopRun {
  /** The wall clock at the frame's start. */
  time: Float64Array;
  steps: Uint32Array;
  /** Game time simulated once the frame's steps have run. */
  gameTime: Float64Array;
  /** Game time that the frame's picture stands for: `gameTime` plus any interpolation. */
  drawnTime: Float64Array;
  /** Wall time dropped over the whole run. */
  lostTime: number;
}

/** Collects frames into columns that were sized for the most frames that the load can make. */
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

  add(now: number, result: FrameResult): void {
    const frame = this.#frames++;
    this.#gameTime += result.simulated;
    this.#run.time[frame] = now;
    this.#run.steps[frame] = result.steps;
    this.#run.gameTime[frame] = this.#gameTime;
    this.#run.drawnTime[frame] = this.#gameTime + result.interpolated;
    this.#run.lostTime += result.lost;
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
