import { MAX_FPS } from '../../../engine/limiter.ts';
import { finding, type Finding } from './finding.ts';
import type { Pace } from './pace.ts';

/** Oversleep keeps the real rate under the cap, so a cap must clear the tick rate by a little. */
const MARGIN_OVER_TICKS = 1.05;
const CAP_STEP_FPS = 10;
/** Near 1,000 fps single frames start to dip under the 1 ms that the engine counts at least. */
const RISKY_UNCAPPED_FPS = 700;

const FASTEST_TICKRATE = 128;

const lowestCapFor = (tickrate: number): number =>
  Math.ceil((tickrate * MARGIN_OVER_TICKS) / CAP_STEP_FPS) * CAP_STEP_FPS;

/** A limiter on Windows oversleeps by up to about this share of its cap. */
const LIMITER_SHORTFALL = 0.1;

const isFarAbove = (fpsMax: number, fps: number): boolean =>
  fpsMax <= 0 || fps < Math.min(fpsMax, MAX_FPS) * (1 - LIMITER_SHORTFALL);

/**
 * Which fps_max to use: one that gives every tick a frame, and that the machine can hold.
 * The player's own `fpsMax`, if known, shows whether a steady rate is that cap or has another cause.
 */
export function adviseFpsMax(pace: Pace, tickrate: number, fpsMax?: number): Finding {
  const { cap, slowest, sustainedFps, typicalFps } = pace;
  if (!pace.isLongEnough) return finding('advice', undefined, (m) => [m.tooShortTitle, m.tooShort]);

  const lowestUseful = lowestCapFor(tickrate);
  const fastServerCap = lowestCapFor(FASTEST_TICKRATE);
  const heldOtherwise =
    cap && fpsMax !== undefined && isFarAbove(fpsMax, cap.fps) ? { fpsMax, ...cap } : undefined;
  if (cap && cap.fps < tickrate * 0.995) {
    return finding('advice', cap.at, (m) =>
      heldOtherwise
        ? [
            m.notFpsMaxTitle(cap.fps),
            m.notFpsMax(heldOtherwise.fpsMax, cap.fps),
            m.needs(lowestUseful, tickrate),
          ]
        : [m.raiseTitle(lowestUseful), m.raise(cap.fps, tickrate), m.headroom],
    );
  }
  if (cap && !heldOtherwise && sustainedFps >= Math.max(cap.fps * 0.95, tickrate * 0.995)) {
    const value = Math.min(cap.usualFps ?? Math.round(cap.fps), MAX_FPS);
    return finding('advice', cap.at, (m) => [
      m.keepTitle(value),
      m.keep(tickrate),
      value < FASTEST_TICKRATE ? m.onFastServers(fastServerCap) : '',
      m.headroom,
    ]);
  }

  // A rate measured as 199.9999 is 200.
  const holdable = Math.floor(Math.round(sustainedFps) / CAP_STEP_FPS) * CAP_STEP_FPS;
  if (holdable < lowestUseful) {
    return finding('advice', slowest, (m) => [
      m.uncapTitle,
      m.uncap(sustainedFps, tickrate),
      heldOtherwise ? m.notFpsMax(heldOtherwise.fpsMax, heldOtherwise.fps) : '',
    ]);
  }
  const value = Math.min(holdable, MAX_FPS);
  const fastest = typicalFps > RISKY_UNCAPPED_FPS ? MAX_FPS : 0;
  const savedSeconds = 1 / value - 1 / Math.min(typicalFps, MAX_FPS);
  return finding('advice', slowest, (m) => [
    m.steadyTitle(value),
    m.steady(sustainedFps, tickrate),
    heldOtherwise ? m.notFpsMax(heldOtherwise.fpsMax, heldOtherwise.fps) : '',
    savedSeconds > 0 && !heldOtherwise ? m.minDelay(fastest, typicalFps, savedSeconds) : '',
    value < FASTEST_TICKRATE ? m.onFastServers(fastServerCap) : '',
  ]);
}
