import { Bound } from '../../../engine/events/frame-report.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import { isHitch } from '../../loop/landmarks.ts';
import type { Summary } from '../../../sim/recording/summary.ts';
import { finding, type Finding, type FindingRange } from './finding.ts';

const FRAMES_EACH_SIDE = 6;

/** A frame and its neighbours. A frame's time is measured before it begins, so earlier frames show too. */
export function rangeAround({ frames }: HostTrace, frame: number): FindingRange {
  const { time } = frames.columns;
  const before = frame - FRAMES_EACH_SIDE;
  return {
    start: before < 0 ? 0 : time.at(before),
    end: time.at(Math.min(frame + FRAMES_EACH_SIDE, frames.length - 1)),
    focus: time.at(frame),
  };
}

/** The range around the first frame with the highest score, and that frame. */
function rangeOfHighest(host: HostTrace, score: (frame: number) => number): [FindingRange, number] {
  let [best, highest] = [0, -Infinity];
  for (let frame = 0; frame < host.frames.length; frame++) {
    const value = score(frame);
    if (value > highest) [best, highest] = [frame, value];
  }
  return [rangeAround(host, best), best];
}

function sumOver(host: HostTrace, value: (frame: number) => number): number {
  let sum = 0;
  for (let frame = 0; frame < host.frames.length; frame++) sum += value(frame);
  return sum;
}

export function findFramesWithoutTick(host: HostTrace, summary: Summary): Finding {
  const { framesWithoutTick: count, frames } = summary;
  if (count === 0) {
    return finding('no-tick', undefined, (m) => [m.everyFrameTickedTitle, m.everyFrameTicked]);
  }
  const [range] = rangeOfHighest(host, (frame) => -host.frames.columns.ticks.at(frame));
  return finding('no-tick', range, (m) => [m.noTickTitle(count, count / frames), m.noTick]);
}

export function findFramesWithSeveralTicks(host: HostTrace, summary: Summary): Finding {
  const { framesWithSeveralTicks: count, frames } = summary;
  if (count === 0) {
    return finding('several-ticks', undefined, (m) => [m.noSeveralTitle, m.noSeveral]);
  }
  const { ticks } = host.frames.columns;
  const [range, busiest] = rangeOfHighest(host, (frame) => ticks.at(frame));
  const unseen = summary.ticks - (frames - summary.framesWithoutTick);
  return finding('several-ticks', range, (m) => [
    m.severalTitle(count, count / frames),
    m.several(ticks.at(busiest), unseen),
  ]);
}

export function findHitches(host: HostTrace, summary: Summary, medianSeconds: number): Finding {
  const { frameTime, time } = host.frames.columns;
  const { clampedFrames, lostTime, maxFrameTime } = summary;
  const count = sumOver(host, (frame) => Number(isHitch(host, frame)));
  const [range, longest] = rangeOfHighest(host, (frame) => frameTime.at(frame));
  return finding('hitches', range, (m) =>
    count === 0
      ? [m.noHitchesTitle, m.noHitches(maxFrameTime, medianSeconds)]
      : [
          m.hitchesTitle(count, lostTime),
          m.hitches(maxFrameTime, longest > 0 ? time.at(longest - 1) : 0, medianSeconds),
          clampedFrames > 0
            ? m.lost(clampedFrames, host.maxFrameSeconds)
            : m.caughtUp(host.maxFrameSeconds),
        ],
  );
}

export function findTooFastFrames(host: HostTrace): Finding | undefined {
  const { bound, frameTime, hostFrameTime } = host.frames.columns;
  const gain = (frame: number): number =>
    bound.at(frame) === Bound.floor ? hostFrameTime.at(frame) - frameTime.at(frame) : 0;
  const count = sumOver(host, (frame) => Number(gain(frame) > 0));
  if (count === 0) return undefined;
  const gained = sumOver(host, gain);
  return finding('too-fast', rangeOfHighest(host, gain)[0], (m) => [
    m.tooFastTitle(count),
    m.tooFast(gained),
  ]);
}
