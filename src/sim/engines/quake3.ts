import { wholeMilliseconds, type LoopModel } from './loop-run.ts';

const DEFAULT_SERVER_FPS = 20;
const MAX_LOCAL_DELTA_MS = 200;
const MAX_DEDICATED_DELTA_MS = 5000;

export const QUAKE3_STEP = 1 / DEFAULT_SERVER_FPS;

interface Quake3Options {
  /** `com_maxfps`; 0 leaves only the shortest delta, 1 ms. A dedicated server ignores it. */
  maxFps?: number;
  /** `sv_fps`. */
  serverFps?: number;
  dedicated?: boolean;
}

/** Quake III's server frames. Every time in it is a whole number of milliseconds. */
export function quake3({
  maxFps = 85,
  serverFps = DEFAULT_SERVER_FPS,
  dedicated = false,
}: Quake3Options = {}): LoopModel {
  const shortestFrameMs = Math.max(1, maxFps > 0 && !dedicated ? Math.floor(1000 / maxFps) : 0);
  const longestDeltaMs = dedicated ? MAX_DEDICATED_DELTA_MS : MAX_LOCAL_DELTA_MS;
  const stepMs = Math.floor(1000 / serverFps);
  let lastMs = 0;
  let residualMs = 0;
  return {
    spins: true,
    earliestStart: () => (lastMs + shortestFrameMs) / 1000,
    frame(_frameTime, now) {
      const elapsedMs = Math.max(1, wholeMilliseconds(now) - lastMs);
      const deltaMs = Math.min(elapsedMs, longestDeltaMs);
      lastMs = wholeMilliseconds(now);
      residualMs += deltaMs;
      const steps = Math.floor(residualMs / stepMs);
      residualMs -= steps * stepMs;
      return {
        steps,
        simulated: (steps * stepMs) / 1000,
        interpolated: residualMs / 1000,
        lost: (elapsedMs - deltaMs) / 1000,
      };
    },
  };
}
