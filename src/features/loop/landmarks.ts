import { MAX_FRAME_SECONDS } from '../../engine/run-pass/bounding.ts';
import { isWithoutTick, lostTimeOf } from '../../sim/recording/frames.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { findRow, type Job } from '../../trace/job.ts';
import { ASSUMED_REFRESH_HZ, isSpike, SPIKE } from './spike.ts';

/** A hitch is long beside its neighbours, and long enough to be felt at all. */
export const HITCH = { medians: 2.5, shortestSeconds: 0.02, framesEachSide: 15 } as const;

const nearMs = new Float64Array(2 * SPIKE.framesEachSide + 1);

function isReplayedSpike({ frames, capturedHz }: HostTrace, index: number): boolean {
  const { frameTime } = frames.columns;
  const refreshMs = 1e3 / (capturedHz || ASSUMED_REFRESH_HZ);
  const from = Math.max(frames.first, index - SPIKE.framesEachSide);
  const to = Math.min(frames.length, index + SPIKE.framesEachSide + 1);
  for (let row = from; row < to; row++) nearMs[row - from] = frameTime.at(row) * 1e3;
  return isSpike(nearMs.subarray(0, to - from), index - from, refreshMs);
}

/** In a replay, the hitches are the frames that the capture's report calls spikes, and no others. */
export function isHitch(host: HostTrace, index: number): boolean {
  return (host.capturedHz === undefined ? isLongHitch : isReplayedSpike)(host, index);
}

/** The median is the neighbours' and not the run's, so that a change of frame rate is no hitch. */
function isLongHitch({ frames }: HostTrace, index: number): boolean {
  const { frameTime } = frames.columns;
  const seconds = frameTime.at(index);
  if (!(seconds > Math.fround(HITCH.shortestSeconds))) return false;
  if (seconds > Math.fround(MAX_FRAME_SECONDS)) return true;
  const from = Math.max(frames.first, index - HITCH.framesEachSide);
  const to = Math.min(frames.length, index + HITCH.framesEachSide + 1);
  let muchShorter = 0;
  for (let row = from; row < to; row++) {
    if (frameTime.at(row) * HITCH.medians < seconds) muchShorter++;
  }
  return muchShorter * 2 > to - from;
}

/** Whether the stretch from this frame's start to the next one's is a hitch. It bears the next one's number. */
export function isBeforeHitch(host: HostTrace, index: number): boolean {
  return index + 1 < host.frames.length && isHitch(host, index + 1);
}

/** The kinds of frame that a reader looks for. */
const FRAME_TESTS = {
  hitch: isHitch,
  noTick: ({ frames: { columns } }: HostTrace, index: number): boolean =>
    isWithoutTick(columns.ticks.at(index), columns.flags.at(index)),
  severalTicks: ({ frames }: HostTrace, index: number): boolean =>
    frames.columns.ticks.at(index) > 1,
  clamped: (host: HostTrace, index: number): boolean => lostTimeOf(host, index) > 0,
};

export const LANDMARKS = ['hitch', 'noTick', 'severalTicks', 'clamped', 'stateChange'] as const;
export type Landmark = (typeof LANDMARKS)[number];

/** Where the playhead goes, and the stretch that must be in view to see why. Seconds. */
export interface Place {
  time: number;
  start: number;
  end: number;
}

/** A frame time is the time since the previous frame began, so the place starts at that frame. */
export function placeOfFrame({ frames }: HostTrace, index: number): Place {
  const { time, end } = frames.columns;
  return {
    time: time.at(index),
    start: time.at(Math.max(frames.first, index - 1)),
    end: end.at(index),
  };
}

/** The nearest landmark strictly after `time` (`step` 1) or strictly before it (-1). */
export function* findLandmark(
  host: HostTrace,
  landmark: Landmark,
  time: number,
  step: 1 | -1,
): Job<Place | null> {
  const table = landmark === 'stateChange' ? host.hostStates : host.frames;
  const from = step > 0 ? table.rowAt(time) + 1 : table.rowFrom(time) - 1;
  if (landmark !== 'stateChange') {
    const test = FRAME_TESTS[landmark];
    const index = yield* findRow(table, from, step, (row) => test(host, row));
    return index === null ? null : placeOfFrame(host, index);
  }
  const { current, time: times } = host.hostStates.columns;
  const changes = (row: number): boolean =>
    row > table.first && current.at(row) !== current.at(row - 1);
  const row = yield* findRow(table, from, step, changes);
  if (row === null) return null;
  const at = times.at(row);
  return { time: at, start: at, end: at };
}
