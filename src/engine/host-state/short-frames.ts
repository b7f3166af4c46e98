import { f32 } from '../arithmetic.ts';
import { FrameFlag } from '../events/frame-report.ts';
import { Counter } from '../events/signals.ts';
import type { Host } from '../host.ts';

export function openShortFrameWindow(host: Host, seconds: number): void {
  host.time.shortFrameWindow = seconds;
  host.counter(Counter.ShortFrameWindowSeconds, seconds);
}

// #region short-frames
/** Just after a load, a frame is worth one tick at most, so the game does not race to catch up. */
export function shortenFrame(host: Host, frameTime: number): number {
  const { server, time, tickInterval } = host;
  if (time.shortFrameWindow <= 0) return frameTime;

  const anyActive = server.running
    ? server.slots.some((slot) => slot.active)
    : host.client.signon === 'active';
  if (anyActive) openShortFrameWindow(host, Math.max(0, f32(time.shortFrameWindow - frameTime)));

  const anyConnected = server.running ? server.slots.length > 0 : host.isConnected;
  if (!anyConnected || frameTime <= tickInterval) return frameTime;
  host.frame.flags |= FrameFlag.shortened;
  return tickInterval;
}
// #endregion
