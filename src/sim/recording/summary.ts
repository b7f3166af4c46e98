import type { QuitReason } from '../../engine/host-data.ts';
import type { Role } from '../../engine/host.ts';
import { pageRuns } from '../../trace/column.ts';
import { changesPace, isWithoutTick, losesTime, lostTimeOf } from './frames.ts';
import type { HostTrace } from './host-trace.ts';

/** A host's frames in a few numbers. Times are seconds. */
export interface Summary {
  role: Role;
  /** The rate in force, which may not be the one asked for. */
  tickrate: number;
  frames: number;
  spans: number;
  ticks: number;
  /** The sum of the frame times; both rates are counts divided by it. */
  wallTime: number;
  gameTime: number;
  /** Thrown away by the clamp and by short frames. */
  lostTime: number;
  /** What frames were worth beyond their length: by the 1 ms floor, `host_timescale` or `host_framerate`. */
  gainedTime: number;
  /** What those two variables kept frames from being worth. */
  slowedTime: number;
  /** Taken back by frames that were worth less than nothing. */
  reversedTime: number;
  fps: number;
  ticksPerSecond: number;
  ticksPerFrame: number;
  framesWithoutTick: number;
  framesWithSeveralTicks: number;
  clampedFrames: number;
  maxFrameTime: number;
  quit: QuitReason | null;
}

const NO_FRAMES = {
  frames: 0,
  ticks: 0,
  wallTime: 0,
  lostTime: 0,
  gainedTime: 0,
  slowedTime: 0,
  reversedTime: 0,
  framesWithoutTick: 0,
  framesWithSeveralTicks: 0,
  clampedFrames: 0,
  maxFrameTime: 0,
};
type Totals = typeof NO_FRAMES;

/** Summarises the frames `from` to `to - 1`. `spans` and `quit` are always the whole host's. */
export function summarize(
  host: HostTrace,
  from: number = host.frames.first,
  to: number = host.frames.length,
): Summary {
  return extendSummary(NO_FRAMES, host, from, to);
}

/** Adds more frames to a summary, for a run whose older frames are not kept. */
export function extendSummary(soFar: Totals, host: HostTrace, from: number, to: number): Summary {
  const { columns } = host.frames;
  const frames = soFar.frames + Math.max(0, to - from);
  let { ticks, wallTime, lostTime, maxFrameTime } = soFar;
  let { gainedTime, slowedTime, reversedTime } = soFar;
  let { framesWithoutTick, framesWithSeveralTicks, clampedFrames } = soFar;
  for (const [firstRow, count] of pageRuns(from, to)) {
    const tickCounts = columns.ticks.run(firstRow, count);
    const frameTimes = columns.frameTime.run(firstRow, count);
    const worths = columns.hostFrameTime.run(firstRow, count);
    const bounds = columns.bound.run(firstRow, count);
    const flags = columns.flags.run(firstRow, count);
    for (let index = 0; index < count; index++) {
      const frameTicks = tickCounts[index]!;
      const frameTime = frameTimes[index]!;
      const lost = losesTime(bounds[index]!, flags[index]!)
        ? lostTimeOf(host, firstRow + index)
        : 0;
      ticks += frameTicks;
      wallTime += frameTime;
      lostTime += lost;
      if (lost > 0) clampedFrames++;
      if (changesPace(bounds[index]!, flags[index]!)) {
        const worth = worths[index]!;
        const excess = Math.max(0, worth) - (frameTime - lost);
        gainedTime += Math.max(0, excess);
        slowedTime += Math.max(0, -excess);
        reversedTime += Math.max(0, -worth);
      }
      if (isWithoutTick(frameTicks, flags[index]!)) framesWithoutTick++;
      if (frameTicks > 1) framesWithSeveralTicks++;
      if (frameTime > maxFrameTime) maxFrameTime = frameTime;
    }
  }
  return {
    role: host.role,
    tickrate: 1 / host.tickInterval,
    frames,
    spans: host.process.spanCount,
    ticks,
    wallTime,
    gameTime: ticks * host.tickInterval,
    lostTime,
    gainedTime,
    slowedTime,
    reversedTime,
    fps: ratio(frames, wallTime),
    ticksPerSecond: ratio(ticks, wallTime),
    ticksPerFrame: ratio(ticks, frames),
    framesWithoutTick,
    framesWithSeveralTicks,
    clampedFrames,
    maxFrameTime,
    quit: host.quit,
  };
}

type PaceField = 'gainedTime' | 'slowedTime' | 'reversedTime';
/** A summary as the command and the library give it. */
export type PublicSummary = Omit<Summary, PaceField> & Partial<Pick<Summary, PaceField>>;

/** Leaves out what did not happen. A gain under one tick is no news: a server's first frame has one. */
export function publicSummary({
  gainedTime,
  slowedTime,
  reversedTime,
  ...rest
}: Summary): PublicSummary {
  return {
    ...rest,
    ...(gainedTime >= 1 / rest.tickrate && { gainedTime }),
    ...(slowedTime > 0 && { slowedTime }),
    ...(reversedTime > 0 && { reversedTime }),
  };
}

function ratio(count: number, total: number): number {
  return total > 0 ? count / total : 0;
}
