import { tickIntervalFor } from '../../engine/tick-interval.ts';
import type { LabPlace } from '../../lab/state.ts';
import { hostOf } from '../../sim/recording/host-trace.ts';
import { LIMITS } from '../../sim/scenario/limits.ts';
import type { ScenarioInput } from '../../sim/scenario/schema.ts';
import type { TimeRange } from '../../timeline/time-range.ts';
import type { Trace } from '../../trace/trace.ts';
import { frameSeconds, type Frames } from './frames.ts';

/** How many frames are in view on each side of the longest. */
const FRAMES_AROUND = 6;

/** The scenario that runs the loop at the pace of the frames that begin in a range, and its worst moment. */
export function replayOf(
  trace: Trace,
  frames: Frames,
  { from = -Infinity, to = Infinity }: Partial<TimeRange>,
): { scenario: ScenarioInput; place: LabPlace } {
  const host = frames.span ? undefined : hostOf(trace.processes[frames.process]!);
  const first = frames.rows.rowFrom(from);
  // A frame time is known only when the next frame starts, so the last span gives none.
  const end = Math.min(frames.rows.rowFrom(to), frames.rows.length - (host ? 0 : 1));
  const frameTimes = Array.from({ length: end - first }, (_, index) =>
    Math.min(
      LIMITS.frameSeconds,
      host ? host.frames.columns.frameTime.at(first + index) : frameSeconds(frames, first + index),
    ),
  );
  const worst = frameTimes.reduce(
    (best, each, index) => (each > frameTimes[best]! ? index : best),
    0,
  );
  const timeAfter = (count: number): number =>
    frameTimes.slice(0, Math.max(0, count)).reduce((sum, each) => sum + each, 0);
  const loop = host && {
    tickrate: 1 / host.tickInterval,
    exactTickrate: tickIntervalFor(1 / host.tickInterval) !== host.tickInterval,
    maxFrameSeconds: host.maxFrameSeconds,
  };
  return {
    scenario: { ...loop, frameTimes },
    place: {
      from: timeAfter(worst - FRAMES_AROUND),
      to: timeAfter(worst + 1 + FRAMES_AROUND),
      playhead: timeAfter(worst + 1) + Math.min(1e-4, (frameTimes[worst + 1] ?? 0) / 2),
      panel: 'statistics',
    },
  };
}
