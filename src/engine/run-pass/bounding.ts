import { f32 } from '../arithmetic.ts';
import { clamp } from '../../base/clamp.ts';
import { Bound } from '../events/frame-report.ts';
import type { Host } from '../host.ts';

// #region bound-frame-time
export const MIN_FRAME_SECONDS = 0.001;
export const MAX_FRAME_SECONDS = 0.1; // Unless a scenario sets `maxFrameSeconds`.

/** `Host_AccumulateTime`: how much game time this frame is worth. */
export function boundFrameTime(host: Host, frameTime: number): number {
  const { sv_cheats, host_framerate, host_timescale } = host.cvars;
  if (sv_cheats && host_framerate !== 0) return fixedFrameTime(host, frameTime, host_framerate);
  if (sv_cheats && host_timescale > 0 && host_timescale !== 1) {
    return scaledFrameTime(host, frameTime, host_timescale);
  }
  if (frameTime < MIN_FRAME_SECONDS) host.frame.bound = Bound.floor;
  if (frameTime > f32(host.maxFrameSeconds)) host.frame.bound = Bound.ceiling;
  return f32(clamp(frameTime, MIN_FRAME_SECONDS, host.maxFrameSeconds));
}
// #endregion

function fixedFrameTime(host: Host, frameTime: number, framerate: number): number {
  host.frame.bound = Bound.framerate;
  if (framerate > 1) return f32(1 / framerate);
  if (framerate < -1) return Math.min(f32(1 / -framerate), frameTime);
  return framerate;
}

function scaledFrameTime(host: Host, frameTime: number, scale: number): number {
  const scaled = f32(frameTime * scale);
  const ceiling = f32(host.maxFrameSeconds * scale);
  host.frame.bound = scaled > ceiling ? Bound.timescaleCeiling : Bound.timescale;
  return Math.min(scaled, ceiling);
}
