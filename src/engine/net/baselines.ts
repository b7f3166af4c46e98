/** A baseline this many snapshots back is the oldest that either end keeps. */
export const MAX_BASELINE_AGE = 128;

/** A snapshot that a later one may be a delta against. */
export interface KeptSnapshot {
  /** Counts one client's snapshots in one level, from 1. A pause repeats ticks, but not these. */
  sequence: number;
  serverTick: number;
  snapshot: unknown;
}

// #region find-baseline
/** Also forgets the snapshots that no later delta can refer to. `kept` is oldest first. */
export function findBaseline(
  kept: KeptSnapshot[],
  acknowledged: number,
  sequence: number,
): KeptSnapshot | undefined {
  const oldest = Math.max(acknowledged, sequence - MAX_BASELINE_AGE);
  while (kept.length > 0 && kept[0]!.sequence < oldest) kept.shift();
  return kept[0]?.sequence === acknowledged ? kept[0] : undefined;
}
// #endregion
