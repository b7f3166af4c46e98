import { f32 } from '../arithmetic.ts';
import { FrameFlag } from '../events/frame-report.ts';
import type { Host } from '../host.ts';

// #region slice-ticks
/** Adds the frame to the remainder, and takes out as many whole ticks as it holds. */
export function sliceTicks(host: Host, hostFrameTime: number): number {
  const { time, tickInterval } = host;
  time.previousRemainder = time.remainder;
  if (!demoIsPaused(host)) time.remainder += hostFrameTime;

  let ticks = Math.max(0, Math.floor(time.remainder / tickInterval));
  if (alternatesTicks(host)) ticks = pairTicks(host, ticks);

  time.remainder -= ticks * tickInterval;
  time.nextTick = f32(tickInterval - time.remainder);
  return ticks;
}
// #endregion

// #region alternate-ticks
function alternatesTicks(host: Host): boolean {
  return host.cvars.sv_alternateticks !== 0 && host.isSinglePlayer && host.isConnected;
}

/** Waits for two ticks, and never leaves the server on an odd one. */
function pairTicks(host: Host, ticks: number): number {
  host.frame.flags |= FrameFlag.alternateTicks;
  if (ticks < 2) return 0;
  return (host.server.tick + ticks) % 2 === 0 ? ticks : ticks - 1;
}
// #endregion

function demoIsPaused(host: Host): boolean {
  const paused = host.environment.demo === 'paused';
  if (paused) host.frame.flags |= FrameFlag.demoPaused;
  return paused;
}
