// What CS:GO's loop makes of the frames. None of this is measured: no capture records ticks.
import { Bound } from '../../../engine/events/frame-report.ts';
import type { StreamIdentity } from '../../../formats/capture/capture.ts';
import { programName } from '../../../formats/capture/choose-stream.ts';
import { isUnnamed } from '../../../formats/capture/present-table.ts';
import { replayFrames } from '../../../formats/capture/replay.ts';
import { printable } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import { summarize, type Summary } from '../../../sim/recording/summary.ts';
import type { Scenario } from '../../../sim/scenario/schema.ts';
import type { Analysis } from './analysis.ts';
import { finding, type Finding } from './finding.ts';

/** Matchmaking, and most other servers. */
const COMPARED_TICKRATES = [64, 128];
/** Oversleep keeps the real rate under the cap, so a cap must clear the tick rate by a little. */
const MARGIN_OVER_TICKS = 1.05;
/** If more than about one step in ten slips, the slips are too frequent to be felt as a beat. */
const SLOW_BEAT_SHARE = 0.1;
const IN_STEP_HZ = 0.05;

export const lowestCapFor = (tickrate: number): number =>
  Math.ceil((tickrate * MARGIN_OVER_TICKS) / 10) * 10;

export const mayBeCsgo = ({ application }: StreamIdentity): boolean =>
  isUnnamed(application) || /^csgo(_|$)/.test(programName(application));

/** How often a steady rate slips by one tick against an even pattern, if that is slow enough to notice. */
function beatHzOf({ pace, stream, unevenness }: Analysis, tickrate: number): number | undefined {
  if (!pace.cap || !stream.isWhole || unevenness) return undefined;
  const [slower, faster] = [Math.min(pace.cap.fps, tickrate), Math.max(pace.cap.fps, tickrate)];
  const beatHz = Math.abs(faster - Math.round(faster / slower) * slower);
  return beatHz >= IN_STEP_HZ && beatHz <= slower * SLOW_BEAT_SHARE ? beatHz : undefined;
}

/** The frames that the engine counts as a whole millisecond, and the game time that this adds. */
function tooFastOf({ frames }: HostTrace): { count: number; seconds: number } {
  const { bound, frameTime, hostFrameTime } = frames.columns;
  const found = { count: 0, seconds: 0 };
  for (let frame = 0; frame < frames.length; frame++) {
    const gain = hostFrameTime.at(frame) - frameTime.at(frame);
    if (bound.at(frame) !== Bound.floor || gain <= 0) continue;
    found.count++;
    found.seconds += gain;
  }
  return found;
}

export function describeTicks(
  analysis: Analysis,
  scenario: Scenario,
): { summary: Summary; finding: Finding } {
  const { stream } = analysis;
  const host = replayFrames(scenario);
  const summary = summarize(host);
  const { tickrate, ticks, clampedFrames, lostTime } = summary;
  const isCsgo = mayBeCsgo(stream);
  const others = COMPARED_TICKRATES.filter((rate) => isCsgo && rate !== tickrate).map((rate) =>
    summarize(replayFrames({ ...scenario, tickrate: rate })),
  );
  const tooFast = tooFastOf(host);
  const beatHz = isCsgo ? beatHzOf(analysis, tickrate) : undefined;
  const name = printable(stream.application.slice(0, 80));
  return {
    summary,
    finding: finding('ticks', 'model', undefined, (m) => [
      m.ticksTitle(tickrate, ticks),
      isUnnamed(stream.application)
        ? m.ticksOfUnknown
        : isCsgo
          ? m.ticksOfCsgo
          : m.ticksOfOther(name),
      m.tickCounts(summary.framesWithoutTick, summary.framesWithSeveralTicks),
      ...others.map((at) => m.atRate(at.tickrate, at.framesWithoutTick, at.framesWithSeveralTicks)),
      lostTime > 0 && m.lost(clampedFrames, host.maxFrameSeconds, lostTime),
      tooFast.count > 0 && m.tooFast(tooFast.count, tooFast.seconds),
      beatHz !== undefined && m.beat(beatHz),
    ]),
  };
}
