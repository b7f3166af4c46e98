import { f32 } from './arithmetic.ts';
import type { Host } from './host.ts';
import { MIN_FRAME_SECONDS } from './run-pass/bounding.ts';

export const MIN_FPS_MAX = 30;
export const MAX_FPS = 1000;

/** `FilterTime`: has enough time gathered for a frame? */
export function filterTime(host: Host, accumulated: number): boolean {
  if (host.dedicated) {
    host.outer.minFrameTime = serverWait(host);
  } else {
    enforceFpsFloor(host);
    const cap = frameRateCap(host);
    host.outer.minFrameTime = cap > 0 ? f32(1 / cap) : 0;
  }
  return accumulated >= host.outer.minFrameTime;
}

/**
 * A dedicated server waits for its next tick. With a rate or a clamp that CS:GO does not have, that
 * wait could itself be clamped or floored, which would bend game time, so it is kept inside both.
 */
function serverWait({ time, tickInterval, maxFrameSeconds }: Host): number {
  const longest = maxFrameSeconds / 2;
  if (tickInterval >= 1 / 128 && tickInterval <= longest) return time.nextTick;
  return f32(Math.max(Math.min(time.nextTick, longest), MIN_FRAME_SECONDS));
}

export function isBelowFpsFloor({ cvars, isSinglePlayer }: Host): boolean {
  return cvars.fps_max !== 0 && cvars.fps_max < MIN_FPS_MAX && !cvars.sv_cheats && !isSinglePlayer;
}

function enforceFpsFloor(host: Host): void {
  if (!isBelowFpsFloor(host)) return;
  host.cvars.fps_max = MIN_FPS_MAX;
  host.say('warning', (m) => m.fpsFloor(MIN_FPS_MAX));
}

// #region frame-rate-cap
/** Zero or less means no limit, and is lower than any menu cap. */
export function frameRateCap(host: Host): number {
  const { cvars } = host;
  let cap = host.consoleSplitScreen ? cvars.fps_max_splitscreen : cvars.fps_max;
  if (!host.isConnected) cap = Math.min(cap, cvars.fps_max_menu);
  return Math.min(cap, MAX_FPS);
}
// #endregion

// #region sleep-length
/** Both platforms round down, so Windows spins through the last millisecond. */
export function sleepSeconds(host: Host, accumulated: number): number {
  if (!host.cvars.sleep_when_meeting_framerate) return 0;
  const missing = f32(host.outer.minFrameTime - accumulated);
  return host.platform === 'windows'
    ? Math.floor(f32(missing * 1e3)) / 1e3
    : Math.floor(missing * 1e9) / 1e9;
}
// #endregion
