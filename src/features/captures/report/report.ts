import { localize, type Localized } from '../../../i18n/catalogue.ts';
import { summarize, type Summary } from '../../../sim/recording/summary.ts';
import type { CaptureStream } from '../../../formats/capture/capture.ts';
import { median } from '../../../formats/capture/median.ts';
import {
  captureScenario,
  replayFrames,
  type ReplaySettings,
} from '../../../formats/capture/replay.ts';
import { adviseFpsMax } from './advice.ts';
import { finding, type Finding } from './finding.ts';
import {
  findFramesWithoutTick,
  findFramesWithSeveralTicks,
  findHitches,
  findTooFastFrames,
} from './frame-findings.ts';
import { messages } from '../messages.ts';
import { measurePace } from './pace.ts';
import { findBeating, findCap } from './rate-findings.ts';

/** Matchmaking, and most other servers. */
const COMPARED_TICKRATES = [64, 128];

/** What the tick loop did with a stream. Plain data, so it can leave a worker. */
export interface CaptureReport {
  summary: Summary;
  /** The advice on fps_max comes first. */
  findings: Finding[];
  /** What a capture cannot tell. */
  caveat: Localized;
}

/** `fpsMax` is that of the player's config, with which the capture was presumably made. */
export function reportOn(
  stream: CaptureStream,
  settings: ReplaySettings = {},
  fpsMax?: number,
): CaptureReport {
  const scenario = captureScenario(stream, settings);
  const host = replayFrames(scenario);
  const summary = summarize(host);
  const pace = measurePace(stream.frameTimesMs);
  const compared = COMPARED_TICKRATES.map((tickrate) =>
    tickrate === summary.tickrate ? summary : summarize(replayFrames({ ...scenario, tickrate })),
  );
  const showsRate = pace.isLongEnough && stream.isWhole;
  const findings = [
    stream.isWhole
      ? adviseFpsMax(pace, summary.tickrate, fpsMax)
      : finding('advice', undefined, (m) => [m.notWholeTitle, m.notWhole]),
    findFramesWithoutTick(host, summary),
    findFramesWithSeveralTicks(host, summary),
    findHitches(host, summary, median(stream.frameTimesMs) / 1e3),
    findTooFastFrames(host),
    showsRate ? findBeating(pace, summary.tickrate, stream.totalMs / 1e3) : undefined,
    showsRate ? findCap(pace) : undefined,
    finding('tick-rates', pace.slowest, (m) => [
      m.ratesTitle,
      ...compared.map((at) =>
        m.atRate(at.tickrate, at.ticks, at.framesWithoutTick, at.framesWithSeveralTicks),
      ),
    ]),
  ];
  return {
    summary,
    findings: findings.filter((each) => each !== undefined),
    caveat: localize(messages, (m) => m.caveat),
  };
}
