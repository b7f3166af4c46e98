import { isNear, medianOf } from './averages.ts';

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
const OVERSLEEP_SHARE = 0.02;
/** A limiter's frames stray by less than this share, or a late present is followed by an early one. */
const LIMITED = { spread: 0.025, correlation: -0.25 };

export interface Stretch {
  fps: number;
  first: number;
  /** The frame after its last. */
  end: number;
}

/** How fast a capture runs, apart from any tick rate. */
export interface Pace {
  /** In the order of time. */
  stretches: Stretch[];
  typicalFps: number;
  /** The rate that 19 stretches in 20 reach. */
  sustainedFps: number;
  /** The rates that one stretch in ten reaches, and three in ten. */
  fastFps: number;
  goodFps: number;
  slowest: Stretch;
  /** Whether the capture is long enough to say anything about its rate. */
  isLongEnough: boolean;
  /** A ceiling that the rate sits at. A very even scene makes one too. */
  cap: { fps: number; usualFps: number | undefined; share: number; at: Stretch } | undefined;
}

function stretchesOf(timesMs: Float64Array): Stretch[] {
  const stretches: Stretch[] = [];
  let [first, ms] = [0, 0];
  for (let end = 1; end <= timesMs.length; end++) {
    ms += timesMs[end - 1]!;
    if (ms < WINDOW_MS && (stretches.length > 0 || end < timesMs.length)) continue;
    stretches.push({ fps: ((end - first) / ms) * 1e3, first, end });
    [first, ms] = [end, 0];
  }
  return stretches;
}

/** A cap is a ceiling: most stretches sit at the same rate, and next to none is above it. */
function ceilingOf(slowestFirst: Stretch[], fastFps: number): Pace['cap'] {
  const held = slowestFirst.filter(({ fps }) => isNear(fps, fastFps, CAP_TOLERANCE));
  const share = held.length / slowestFirst.length;
  const at = held[held.length >> 1];
  if (!at || share < CAPPED_SHARE) return undefined;
  const usualFps = USUAL_CAPS.find(
    (cap) => at.fps <= cap * 1.005 && at.fps >= cap * (1 - OVERSLEEP_SHARE),
  );
  return { fps: at.fps, usualFps, share, at };
}

/** Tells a limiter from work that merely averages out. */
export function looksLimited(calmMs: Float64Array, { fps }: Stretch): boolean {
  const offsets = calmMs
    .map((ms) => (ms * fps) / 1e3 - 1)
    .filter((offset) => Math.abs(offset) < 0.5);
  let [together, squares] = [0, 0];
  offsets.forEach((offset, index) => {
    together += offset * (offsets[index - 1] ?? 0);
    squares += offset ** 2;
  });
  const spread = medianOf(offsets.map(Math.abs)) ?? Infinity;
  return spread < LIMITED.spread || together < LIMITED.correlation * squares;
}

/** Give it the frames without their spikes, which would hide a cap and pass for slow stretches. */
export function measurePace(calmMs: Float64Array): Pace {
  const stretches = stretchesOf(calmMs);
  const slowestFirst = stretches.toSorted((a, b) => a.fps - b.fps);
  const fpsAt = (share: number): number => slowestFirst[Math.floor(stretches.length * share)]!.fps;
  const isLongEnough = stretches.length >= MIN_WINDOWS;
  const fastFps = fpsAt(0.9);
  return {
    stretches,
    typicalFps: medianOf(stretches.map(({ fps }) => fps))!,
    sustainedFps: fpsAt(0.05),
    fastFps,
    goodFps: fpsAt(0.7),
    slowest: slowestFirst[0]!,
    isLongEnough,
    cap: isLongEnough ? ceilingOf(slowestFirst, fastFps) : undefined,
  };
}
