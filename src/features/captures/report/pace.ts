import { median } from '../../../formats/capture/median.ts';

/** Presents jitter from frame to frame, so the rate is judged over stretches of this length. */
const WINDOW_MS = 250;
const MIN_WINDOWS = 8;
/** A limiter holds the rate within this share. An uncapped game varies more, even in a calm scene. */
const CAP_TOLERANCE = 0.012;
const CAPPED_SHARE = 0.6;
/** Usual values of fps_max, and usual refresh rates. */
const USUAL_CAPS = [
  30, 50, 60, 64, 72, 75, 80, 90, 100, 120, 128, 144, 165, 180, 200, 240, 250, 300, 360, 400, 500,
  600, 1000,
];
/** Oversleep is never made up for, so a limiter runs up to this far under its cap. */
const OVERSLEEP_SHARE = 0.03;

interface Stretch {
  fps: number;
  start: number;
  end: number;
}

/** How fast a capture runs, apart from any tick rate. */
export interface Pace {
  typicalFps: number;
  /** The rate that 19 stretches in 20 reach. */
  sustainedFps: number;
  slowest: Stretch;
  /** Whether the capture is long enough to say anything about its rate. */
  isLongEnough: boolean;
  cap: { fps: number; usualFps: number | undefined; share: number; at: Stretch } | undefined;
}

function stretchesOf(timesMs: Float64Array): Stretch[] {
  const stretches: Stretch[] = [];
  let [startMs, ms, frames] = [0, 0, 0];
  for (const [index, frameMs] of timesMs.entries()) {
    ms += frameMs;
    frames++;
    if (ms < WINDOW_MS && (stretches.length > 0 || index < timesMs.length - 1)) continue;
    stretches.push({ fps: (frames / ms) * 1e3, start: startMs / 1e3, end: (startMs + ms) / 1e3 });
    [startMs, ms, frames] = [startMs + ms, 0, 0];
  }
  return stretches;
}

/** A cap is a ceiling: most stretches sit at the same rate, and next to none is above it. */
function ceilingOf(slowestFirst: Stretch[]): Pace['cap'] {
  const ceiling = slowestFirst[Math.floor(slowestFirst.length * 0.9)]?.fps ?? NaN;
  const held = slowestFirst.filter(({ fps }) => Math.abs(fps / ceiling - 1) <= CAP_TOLERANCE);
  const share = held.length / slowestFirst.length;
  const at = held[held.length >> 1];
  if (!at || share < CAPPED_SHARE) return undefined;
  const usualFps = USUAL_CAPS.find(
    (cap) => at.fps <= cap * 1.005 && at.fps >= cap * (1 - OVERSLEEP_SHARE),
  );
  return { fps: at.fps, usualFps, share, at };
}

export function measurePace(timesMs: Float64Array): Pace {
  const slowestFirst = stretchesOf(timesMs).sort((a, b) => a.fps - b.fps);
  const slowest = slowestFirst[0] ?? { fps: 0, start: 0, end: 0 };
  const isLongEnough = slowestFirst.length >= MIN_WINDOWS;
  return {
    typicalFps: median(slowestFirst.map(({ fps }) => fps)),
    sustainedFps: slowestFirst[Math.floor(slowestFirst.length * 0.05)]?.fps ?? 0,
    slowest,
    isLongEnough,
    cap: isLongEnough ? ceilingOf(slowestFirst) : undefined,
  };
}
