// The one rule for a spike in a capture, shared by its report and by the marks on its replay.

/** Spikes are judged as on this screen while the real one is unknown. */
export const ASSUMED_REFRESH_HZ = 144;

export const SPIKE = {
  /** Under 2, so that a missed refresh counts whatever its jitter. */
  ratio: 1.8,
  framesEachSide: 30,
  /** Where more of its neighbours are long too, a frame is part of a pattern or of a slower scene. */
  maxLongShare: 0.25,
} as const;

/** A spike is long beside its neighbours, and late by at least half a refresh. */
export function isSpike(timesMs: Float64Array, frame: number, refreshMs: number): boolean {
  const ms = timesMs[frame]!;
  const from = Math.max(0, frame - SPIKE.framesEachSide);
  const to = Math.min(timesMs.length, frame + SPIKE.framesEachSide + 1);
  // The margin keeps a tie, such as 18 among 10s, from turning on the rounding of single precision.
  const shortMs = Math.min(ms / SPIKE.ratio, ms - refreshMs / 2) + ms * 1e-6;
  // The frame itself is among the long ones.
  let allowed = to - from > 2 ? 1 + SPIKE.maxLongShare * (to - from - 1) : 0;
  for (let other = from; other < to && allowed >= 0; other++) {
    if (timesMs[other]! > shortMs) allowed--;
  }
  return allowed >= 0;
}
