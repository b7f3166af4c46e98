/** What one frame did with the wall time since the last one. All times are seconds. */
export interface Slice {
  /** Simulation steps run. */
  steps: number;
  /** Game time that those steps cover. */
  simulated: number;
  /** Game time short of a whole step that the picture can make up by interpolating. */
  interpolated: number;
  /** Wall time that the loop gave up on for good. */
  lost: number;
}

/** One engine's rules for slicing time, and nothing else of that engine. The clock starts at 0. */
export interface Loop {
  /** A limiter that spins starts on time; one that sleeps wakes late. */
  readonly spins?: boolean;
  /** The earliest wall time at which the next frame may start. Absent without a limiter. */
  earliestStart?(): number;
  /** Runs the frame that starts at `now`, `frameTime` after the last one. */
  frame(frameTime: number, now: number): Slice;
}

// A sum of frame times that should land on a millisecond can fall a rounding error short of it.
const ROUNDING_SLACK_MS = 1e-6;

/** The wall clock as id Software's engines read it. */
export function wholeMilliseconds(seconds: number): number {
  return Math.floor(seconds * 1000 + ROUNDING_SLACK_MS);
}
