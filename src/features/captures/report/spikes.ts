// How frames differ from their neighbours: single long ones, and stretches that are uneven throughout.
import type { Measured } from '../../../formats/capture/measured.ts';
import { secondsOf } from '../../../formats/capture/replay.ts';
import { isSpike, SPIKE } from '../../loop/spike.ts';
import { isNear, medianOf, sumOf } from './averages.ts';

/** One long frame, or several in a row. */
export interface Spike {
  /** The longest of them. */
  frame: number;
  ms: number;
  first: number;
  last: number;
  /** The median of its neighbours. */
  usualMs: number;
}

export function findSpikes(timesMs: Float64Array, refreshMs: number): Spike[] {
  const spikes: Spike[] = [];
  // Judged as the replay's trace holds them, so that its marks fall on the same frames.
  const replayedMs = timesMs.map((ms) => Math.fround(secondsOf(ms)) * 1e3);
  for (let frame = 0; frame < timesMs.length; frame++) {
    if (!isSpike(replayedMs, frame, refreshMs)) continue;
    const ms = timesMs[frame]!;
    const previous = spikes.at(-1);
    if (previous?.last === frame - 1) {
      previous.last = frame;
      if (ms > previous.ms) Object.assign(previous, { frame, ms });
    } else {
      const from = Math.max(0, frame - SPIKE.framesEachSide);
      const near = timesMs.slice(from, frame + SPIKE.framesEachSide + 1).sort();
      const usualMs = near[(near.length - 1) >> 1]!;
      spikes.push({ frame, ms, first: frame, last: frame, usualMs });
    }
  }
  return spikes;
}

/** The frame times with a usual frame in place of each spike. */
export function withoutSpikes(timesMs: Float64Array, spikes: Spike[]): Float64Array {
  const calm = timesMs.slice();
  for (const { first, last, usualMs } of spikes) calm.fill(usualMs, first, last + 1);
  return calm;
}

const MIN_PERIODIC_GAPS = 3;
const PERIOD_TOLERANCE = 0.1;
const PERIODIC_SHARE = 0.75;

/** The time from one event to the next, if it is regular. A few may be missing or astray. */
export function periodOf(seconds: number[]): number | undefined {
  const gaps = seconds.slice(1).map((time, index) => time - seconds[index]!);
  const typical = medianOf(gaps) ?? NaN;
  const regular = gaps.filter((gap) => isNear(gap, typical, PERIOD_TOLERANCE));
  const skipping = gaps.filter((gap) => isNear(gap, 2 * typical, PERIOD_TOLERANCE / 2));
  const isPeriodic =
    regular.length >= Math.max(MIN_PERIODIC_GAPS, 2 * skipping.length) &&
    regular.length + skipping.length >= PERIODIC_SHARE * gaps.length;
  return isPeriodic ? sumOf(regular) / regular.length : undefined;
}

/** `cpu` is anywhere outside Present; `wait` is inside it. */
export type SpikeCause = 'gpu' | 'cpu' | 'wait';

/** A part explains a spike if it grew by this share of the spike's extra time. */
const EXPLAINED_SHARE = 0.6;
/** The CPU runs ahead, so it meets the GPU's slow frame up to this many frames later. */
const MAX_QUEUED_FRAMES = 3;

/** Where each spike's extra time went, as far as the file measured it. */
export function causesOf(spikes: Spike[], measured: Measured): (SpikeCause | undefined)[] {
  const { gpuBusyMs, cpuBusyMs, cpuWaitMs, endsAtPresent } = measured;
  return spikes.map(({ frame, ms, usualMs }) => {
    const growth = (values: Float32Array | undefined, from: number, to = from): number => {
      const near = values?.subarray(
        Math.max(0, frame - SPIKE.framesEachSide),
        frame + SPIKE.framesEachSide,
      );
      const greatest = Math.max(...(values?.subarray(Math.max(0, from), to + 1) ?? []));
      return (greatest - (medianOf(near) ?? NaN)) / (ms - usualMs);
    };
    if (growth(gpuBusyMs, frame - MAX_QUEUED_FRAMES, frame) >= EXPLAINED_SHARE) return 'gpu';
    if (growth(cpuBusyMs, frame) >= EXPLAINED_SHARE) return 'cpu';
    const waited = growth(cpuWaitMs, endsAtPresent ? frame - 1 : frame);
    if (waited >= EXPLAINED_SHARE) return 'wait';
    return !cpuBusyMs && waited <= 1 - EXPLAINED_SHARE ? 'cpu' : undefined;
  });
}

const BLOCK_FRAMES = 32;
/** The mean step from one frame time to the next, as a share of the mean frame. */
const UNEVEN_STEP = { alternating: 0.3, random: 0.4 };
/** Random jitter turns at two frames in three. */
const ALTERNATING_TURNS = 0.9;
const MIN_UNEVEN_SHARE = 0.15;

export interface Unevenness {
  alternates: boolean;
  /** Of the capture's frames. */
  share: number;
  shortMs: number;
  longMs: number;
  /** One in the midst of it. */
  frame: number;
}

/** Stretches in which each frame differs much from the last, by a quarter of a refresh or more. */
export function findUnevenness(calmMs: Float64Array, refreshMs: number): Unevenness | undefined {
  const blocks: Omit<Unevenness, 'share'>[] = [];
  const count = Math.floor(calmMs.length / BLOCK_FRAMES);
  for (let first = 0; first < count * BLOCK_FRAMES; first += BLOCK_FRAMES) {
    const block = calmMs.subarray(first, first + BLOCK_FRAMES);
    let [stepsMs, turns, lastStep] = [0, 0, 0];
    for (let index = 1; index < BLOCK_FRAMES; index++) {
      const step = block[index]! - block[index - 1]!;
      stepsMs += Math.abs(step) / (BLOCK_FRAMES - 1);
      if (step * lastStep < 0) turns++;
      lastStep = step;
    }
    const alternates = turns >= ALTERNATING_TURNS * (BLOCK_FRAMES - 2);
    const leastShare = UNEVEN_STEP[alternates ? 'alternating' : 'random'];
    if (stepsMs < Math.max((leastShare * sumOf(block)) / BLOCK_FRAMES, refreshMs / 4)) continue;
    const sorted = block.toSorted();
    // The middle of each half, or else the ends of the range without its extremes.
    const rank = alternates ? BLOCK_FRAMES / 4 : 2;
    const frame = first + BLOCK_FRAMES / 2;
    blocks.push({ alternates, shortMs: sorted[rank]!, longMs: sorted.at(-1 - rank)!, frame });
  }
  if (blocks.length === 0 || blocks.length < MIN_UNEVEN_SHARE * count) return undefined;
  const alternates = blocks.filter((block) => block.alternates).length * 2 > blocks.length;
  const alike = blocks.filter((block) => block.alternates === alternates);
  return {
    alternates,
    share: blocks.length / count,
    shortMs: medianOf(alike.map(({ shortMs }) => shortMs))!,
    longMs: medianOf(alike.map(({ longMs }) => longMs))!,
    frame: alike[alike.length >> 1]!.frame,
  };
}
