// What is known of the player's screen: what they said, and what the file's rhythm shows.
import type { Measured } from '../../../formats/capture/measured.ts';
import { sortedNumbers } from '../../../formats/capture/median.ts';
import { LIMITS } from '../../../sim/scenario/limits.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import { isNear, medianOf } from './averages.ts';

const USUAL_REFRESH_HZ = [
  50, 60, 72, 75, 85, 90, 100, 120, 144, 160, 165, 170, 175, 180, 200, 240, 280, 300, 360, 390, 480,
  500, 540,
];
const MIN_GAPS = 4;
/** A time lies on the grid if it is within this share of a refresh of a whole number of them. */
const GRID_TOLERANCE = 0.05;
const ON_GRID_SHARE = 0.9;
/** At 60 fps a 144 Hz screen holds each picture for two or three refreshes, and none for one. */
const MAX_SHORTEST_REFRESHES = 4;
/** Fewer frames than this that are dropped, or held for longer, prove nothing. */
export const NOTABLE_SHARE = 0.05;
const MIN_GAPS_FOR_VARIABLE = 100;

/** Times that are whole numbers of one refresh. */
export interface Grid {
  refreshMs: number;
  /** The two commonest numbers of refreshes, the commonest first. */
  steps: { refreshes: number; share: number }[];
}

export interface Screen {
  refreshHz: number | undefined;
  /** What the file shows, whatever the player said. */
  fileHz: number | undefined;
  isVariable: boolean;
  /** Set if pictures (or, where the file lacks them, frames) keep changing between two of its steps. */
  cadence: Grid | undefined;
}

const isUsual = ({ refreshMs }: Grid): boolean =>
  USUAL_REFRESH_HZ.some((hz) => isNear(1e3 / refreshMs, hz, 0.006));

function gridOf(sortedMs: Float64Array): Grid | undefined {
  if (sortedMs.length < MIN_GAPS) return undefined;
  const lowMs = sortedMs[Math.floor(sortedMs.length * NOTABLE_SHARE)]!;
  const shortestMs = medianOf(sortedMs.filter((ms) => isNear(ms, lowMs, 2 * GRID_TOLERANCE)))!;
  for (let parts = 1; parts <= MAX_SHORTEST_REFRESHES; parts++) {
    const refreshMs = shortestMs / parts;
    const counts = new Map<number, number>();
    let onGrid = 0;
    for (const ms of sortedMs) {
      const refreshes = Math.round(ms / refreshMs);
      if (refreshes === 0 || Math.abs(ms / refreshMs - refreshes) > GRID_TOLERANCE) continue;
      counts.set(refreshes, (counts.get(refreshes) ?? 0) + 1);
      onGrid++;
    }
    if (onGrid < ON_GRID_SHARE * sortedMs.length) continue;
    const steps = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 2)
      .map(([refreshes, count]) => ({ refreshes, share: count / sortedMs.length }));
    return { refreshMs, steps };
  }
  return undefined;
}

const isMixed = ({ steps }: Grid): boolean => (steps[1]?.share ?? 0) >= NOTABLE_SHARE;

export const hasVsync = ({ syncInterval = 0 }: Measured): boolean => syncInterval > 0;

/** The file says that frames go to the screen as they come. */
export const isUnsynced = ({ syncInterval, isComposed }: Measured): boolean =>
  syncInterval === 0 && !isComposed;

interface Evidence {
  frameTimesMs: Float64Array;
  measured: Measured;
  droppedShare: number;
  /** Frames wait for something, in Present or on their way to the screen. */
  isHeldBack: boolean;
}

/** Even pictures alone do not give the refresh rate, since a cap makes them too. */
function refreshHzOf(
  grid: Grid,
  { measured, droppedShare, isHeldBack }: Evidence,
): number | undefined {
  const hz = 1e3 / grid.refreshMs;
  if (droppedShare >= NOTABLE_SHARE && !measured.allowsTearing) return hz;
  if (isUnsynced(measured)) return undefined;
  if (isMixed(grid)) return isUsual(grid) ? hz : undefined;
  const refreshMs = grid.refreshMs / Math.max(1, measured.syncInterval ?? 1);
  const isPaced = isHeldBack && (hasVsync(measured) || measured.isComposed);
  return isPaced && isUsual({ ...grid, refreshMs }) ? 1e3 / refreshMs : undefined;
}

/** Two long scenes, each steady at its own step, do not judder. */
function keepsSwitching(timesMs: Iterable<number>, { refreshMs }: Grid): boolean {
  let [count, switches, lastMs] = [0, 0, NaN];
  for (const ms of timesMs) {
    if (Number.isNaN(ms)) continue;
    count++;
    if (Math.abs(ms - lastMs) > refreshMs / 2) switches++;
    lastMs = ms;
  }
  return switches >= NOTABLE_SHARE * count;
}

export function findScreen(evidence: Evidence, given: Scenario['capturedOn'] = {}): Screen {
  const { measured, frameTimesMs } = evidence;
  const timesMs = measured.onScreenMs ?? frameTimesMs;
  const gapsMs = sortedNumbers(timesMs);
  const found = gridOf(gapsMs);
  const hz = found && refreshHzOf(found, evidence);
  const { min, max } = LIMITS.refreshHz;
  const isScreen = measured.onScreenMs && hz && hz >= min && hz <= max;
  // Frames that came without their file bring the rate that it showed.
  const fileHz = isScreen ? Math.round(hz) : given.fileHz;
  const refreshHz = given.refreshHz ?? fileHz;
  // With vsync, only a variable screen can show pictures at other times than its refreshes.
  const looksVariable =
    !found &&
    measured.onScreenMs !== undefined &&
    gapsMs.length >= MIN_GAPS_FOR_VARIABLE &&
    hasVsync(measured) &&
    measured.isComposed === false;
  // Any two frame times lie on some fine grid, so without the screen's own times only vsync's pattern counts.
  const isPlausible =
    measured.onScreenMs ??
    (found?.steps.every(({ refreshes }) => refreshes <= 2) && isNear(refreshHz ?? hz!, hz!, 0.02));
  const judders = hz && isPlausible && isMixed(found) && keepsSwitching(timesMs, found);
  return {
    refreshHz,
    fileHz,
    isVariable: Boolean(given.vrr) || looksVariable,
    cadence: judders ? found : undefined,
  };
}
