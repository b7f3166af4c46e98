import { finding, type Finding } from './finding.ts';
import type { Pace } from './pace.ts';

/** If more than about one step in six slips, the slips are too frequent to be felt as a beat. */
const SLOW_BEAT_SHARE = 0.16;
const IN_STEP_HZ = 0.05;
/** The rate must stay on one side of the even rate, or the beat has no period. */
const STEADY_SHARE = 0.95;
const BEATS_SHOWN = 3;

export function findBeating(pace: Pace, tickrate: number, totalSeconds: number): Finding {
  const fps = pace.cap?.fps ?? pace.typicalFps;
  const [slower, faster] = [Math.min(fps, tickrate), Math.max(fps, tickrate)];
  const ratio = Math.round(faster / slower);
  const beatHz = Math.abs(faster - ratio * slower);
  const isSteady = pace.cap !== undefined || pace.sustainedFps >= fps * STEADY_SHARE;
  if (!isSteady || beatHz > slower * SLOW_BEAT_SHARE) {
    return finding('beating', undefined, (m) => [m.noBeatTitle, m.noBeat(fps, tickrate)]);
  }
  if (beatHz < IN_STEP_HZ) {
    return finding('beating', pace.cap?.at, (m) => [m.inStepTitle, m.inStep(fps, tickrate)]);
  }
  const evenFps = fps > tickrate ? tickrate * ratio : tickrate / ratio;
  const length = Math.min(BEATS_SHOWN / beatHz, totalSeconds);
  const start = Math.min(pace.cap?.at.start ?? 0, totalSeconds - length);
  return finding('beating', { start, end: start + length }, (m) => [
    m.beatTitle(beatHz),
    m.beat(fps, tickrate, evenFps),
    m.interpolationHides,
  ]);
}

export function findCap({ cap, slowest, typicalFps }: Pace): Finding {
  if (!cap) return finding('cap', slowest, (m) => [m.noCapTitle, m.noCap(typicalFps, slowest.fps)]);
  const { fps, usualFps = fps } = cap;
  return finding('cap', cap.at, (m) => [
    m.capTitle(usualFps),
    m.cap(fps, cap.share),
    usualFps - fps > 0.1 ? m.underCap : '',
  ]);
}
