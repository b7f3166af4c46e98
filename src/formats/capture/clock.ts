// The one check of frame times against the file's own clock, for every format that has one.
import { MAX_FRAME_MS } from './limits.ts';
import { median } from './median.ts';

export interface Clock {
  /** Whether a row's reading is the start of its frame or the end, if the format says. */
  marks: 'start' | 'end' | 'either';
  /** The milliseconds in one unit, if the format says. A counter's rate is recorded nowhere. */
  unit: number | 'unnamed' | 'counter';
  /** It reads zero when the log begins. */
  startsAtZero?: boolean;
  /** The file is of no known tool: the column may be no clock, and frame times may be cut to whole ms. */
  isUnknown?: boolean;
}

export interface ClockCheck {
  /** The indexes of frames that are far longer than the time that passed. */
  disproved: Set<number>;
  /** What the other frames add up to, and the time that passed during them. */
  framesMs: number;
  elapsedMs: number;
  /**
   * `samples`: most rows disagree with the clock. `gaps`: some are missing. `excess`: too many.
   * `order`: the rows are shuffled.
   */
  fault: 'samples' | 'gaps' | 'excess' | 'order' | null;
}

/** Frames and clock disagree if they differ by this share, or by `LONG_GAP_MS` in all. */
const TOLERANCE = 0.01;
const LONG_GAP_MS = 100;
/** Rounding the frame times can move their sum by this share, with no row missing. */
const MAX_ROUNDING_SHARE = 0.05;
/** A frame is disproved if it is longer than twice the time that passed, and this. */
const DISPROOF_MARGIN_MS = 20;
/** If more rows than this are disproved, the fault is not in single rows. */
const MAX_DISPROVED_SHARE = 0.2;
/** The first frame may have begun before the log did. */
const MAX_LEAD_MS = 1000;
/** A clock that stands still in more rows than this is coarser than the frames. */
const COARSE_SHARE = 0.1;
/** The performance counter of Windows 10 and later runs at 10 MHz on most machines. */
const USUAL_COUNTS_PER_MS = 1e4;

/** A clock that was reset falls now and then. One that falls this often for each rise was not. */
const MAX_FALLS_PER_RISE = 0.25;
/** Changing the unit leaves noise in the last digits. */
const NOISE_MS = 1e-6;

const isWholeMs = (ms: number): boolean => !(Math.abs(ms - Math.round(ms)) > NOISE_MS);

/** The clock's units in a millisecond, if its steps rise and fall with the frames, as no timer's do. */
function proportionOf(timesMs: number[], steps: Float64Array): number | undefined {
  const spread = (values: ArrayLike<number>): number => {
    const typical = median(Float64Array.from(values));
    return median(Float64Array.from(values, (value) => Math.abs(value / typical - 1)));
  };
  const limit = Math.min(TOLERANCE, spread(timesMs) / 10);
  for (const lag of [0, 1]) {
    const ratios = steps.map((step, row) => step / timesMs[row - lag]!).filter((each) => each > 0);
    if (ratios.length > 2 && spread(ratios) < limit) return median(ratios);
  }
  return undefined;
}

/** The clock's units in a millisecond, given the units that pass in a typical row for each of its ms. */
function unitsPerMs({ unit }: Clock, ratio: number): number {
  if (unit === 'counter') {
    // With every other row left out, the usual rate looks like a multiple of itself.
    const multiple = ratio / USUAL_COUNTS_PER_MS;
    const isUsual = multiple > 0.5 && Math.abs(multiple - Math.round(multiple)) < 0.05;
    return isUsual ? USUAL_COUNTS_PER_MS : ratio;
  }
  // Rows are more often missing than repeated, so the guess leans that way.
  const guess = 1000 ** Math.floor(Math.log10(ratio / 0.3) / 3);
  // Tools have changed a column's unit between versions, and kept its name.
  const fitsExactly = Math.abs(ratio / guess - 1) < TOLERANCE;
  return unit === 'unnamed' || fitsExactly ? guess : 1 / unit;
}

/** `steps[i]` is the time from row i - 1 to row i: NaN where the clock is unread or was reset. */
interface Steps {
  steps: Float64Array;
  /** The size of a coarse clock's step, else 0. */
  resolutionMs: number;
  firstReadingMs: number;
}

function stepsOf(timesMs: number[], readings: number[], clock: Clock): Steps | undefined {
  const steps = new Float64Array(timesMs.length).fill(NaN);
  const ratios = new Float64Array(timesMs.length);
  let [moving, still] = [0, 0];
  for (let row = 1; row < steps.length; row++) {
    const step = readings[row]! - readings[row - 1]!;
    if (!(step >= 0 && step < Infinity)) continue;
    steps[row] = step;
    if (step === 0) still++;
    else ratios[moving++] = step / timesMs[clock.marks === 'start' ? row - 1 : row]!;
  }
  if (moving === 0) return undefined;
  const isCoarse = still > COARSE_SHARE * (moving + still);
  // A coarse clock's step holds the rows in which it stood still too.
  const ratio = median(ratios.subarray(0, moving)) * (isCoarse ? moving / (moving + still) : 1);
  if (isCoarse && clock.unit === 'counter') return undefined;
  const guess = unitsPerMs(clock, ratio);
  const isOddUnit = clock.unit === 'unnamed' && Math.abs(ratio / guess - 1) > MAX_ROUNDING_SHARE;
  const scale = (isOddUnit ? proportionOf(timesMs, steps) : undefined) ?? guess;
  for (let row = 1; row < steps.length; row++) steps[row]! /= scale;
  const resolutionMs = isCoarse ? median(steps.filter((step) => step > 0)) : 0;
  return { steps, resolutionMs, firstReadingMs: readings[0]! / scale };
}

function findDisproved(
  timesMs: number[],
  { steps, resolutionMs, firstReadingMs }: Steps,
  clock: Clock,
): Set<number> {
  const disproved = new Set<number>();
  if (clock.startsAtZero && timesMs[0]! > firstReadingMs + MAX_LEAD_MS) disproved.add(0);
  timesMs.forEach((ms, row) => {
    const [before = NaN, after = NaN] = [steps[row], steps[row + 1]];
    const own = { end: before, start: after, either: before + after }[clock.marks];
    // Both steps count, since a tool may log a frame one row late.
    const passedMs = Math.max(before || 0, after || 0) + resolutionMs;
    if (!Number.isNaN(own) && ms > 2 * passedMs + DISPROOF_MARGIN_MS) disproved.add(row);
  });
  if (disproved.size > Math.max(1, MAX_DISPROVED_SHARE * timesMs.length)) disproved.clear();
  return disproved;
}

/** Sets each step beside its row's frame, or with a `lag` of 1 beside the frame before. */
function compare(
  timesMs: number[],
  { steps, resolutionMs }: Steps,
  disproved: Set<number>,
  lag: number,
  { isUnknown }: Clock,
): ClockCheck {
  const roundingMs = timesMs.every(isWholeMs) ? (isUnknown ? 1 : 0.5) : 0;
  const typicalMs = median(timesMs);
  const misses = new Float64Array(timesMs.length);
  let [count, framesMs, elapsedMs, holesMs] = [0, 0, 0, 0];
  for (let row = 1; row < steps.length; row++) {
    const [step, ms] = [steps[row]!, timesMs[row - lag]!];
    if (Number.isNaN(step) || disproved.has(row - lag) || ms > MAX_FRAME_MS) continue;
    framesMs += ms;
    elapsedMs += step;
    misses[count++] = Math.abs(step - ms);
    if (step - ms > Math.max(typicalMs / 2, 2 * roundingMs)) holesMs += step - ms;
  }
  const differenceMs = Math.abs(elapsedMs - framesMs) - resolutionMs;
  const clockRoundingMs = isUnknown && steps.every(isWholeMs) ? 0.5 : 0;
  const allowedMs = Math.max(TOLERANCE * typicalMs, roundingMs, clockRoundingMs) + NOISE_MS;
  // A coarse clock misses every row, so there only the sum can show a timer.
  const mostRowsMiss =
    resolutionMs > 0
      ? differenceMs > Math.min(framesMs, elapsedMs) / 2
      : median(misses.subarray(0, count)) > allowedMs;
  const isBeyondRounding =
    differenceMs > Math.max(MAX_ROUNDING_SHARE * elapsedMs, count * roundingMs);
  const missingMs = isBeyondRounding ? differenceMs : Math.min(differenceMs, holesMs);
  const isShort =
    missingMs > Math.max(0.9 * typicalMs, Math.min(TOLERANCE * elapsedMs, LONG_GAP_MS));

  let fault: ClockCheck['fault'] = null;
  if (mostRowsMiss && differenceMs > TOLERANCE * elapsedMs) fault = 'samples';
  else if (elapsedMs > framesMs && isShort) fault = 'gaps';
  else if (isBeyondRounding && isShort) fault = 'excess';
  return { disproved, framesMs, elapsedMs, fault };
}

function checkAsWritten(
  timesMs: number[],
  readings: number[],
  clock: Clock,
): ClockCheck | undefined {
  const steps = stepsOf(timesMs, readings, clock);
  if (!steps) return undefined;
  const disproved = findDisproved(timesMs, steps, clock);
  const check = compare(timesMs, steps, disproved, clock.marks === 'start' ? 1 : 0, clock);
  if (clock.marks !== 'either' || !check.fault) return check;
  const other = compare(timesMs, steps, disproved, 1, clock);
  return other.fault === 'samples' ? check : other;
}

/** Undefined if the readings say nothing: there are none, they never move, or they are no clock's. */
export function checkClock(
  timesMs: number[],
  readings: number[],
  clock: Clock,
): ClockCheck | undefined {
  const check = checkAsWritten(timesMs, readings, clock);
  let [rises, falls] = [0, 0];
  for (let row = 1; row < readings.length; row++) {
    if (readings[row]! > readings[row - 1]!) rises++;
    else if (readings[row]! < readings[row - 1]!) falls++;
  }
  const fallsOften = falls > Math.max(1, MAX_FALLS_PER_RISE * rises);
  if (!fallsOften && !(falls > 0 && check?.fault)) return check;

  const rows = [...readings.keys()]
    .filter((row) => !Number.isNaN(readings[row]))
    .sort((a, b) => readings[a]! - readings[b]!);
  const inOrder = (values: number[]): number[] => rows.map((row) => values[row]!);
  const sorted = checkAsWritten(inOrder(timesMs), inOrder(readings), clock);
  if (sorted && (!sorted.fault || (fallsOften && !clock.isUnknown))) {
    return { ...sorted, disproved: new Set(), fault: 'order' };
  }
  return fallsOften ? undefined : check;
}
