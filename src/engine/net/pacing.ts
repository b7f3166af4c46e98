import { f32 } from '../arithmetic.ts';
import { clamp } from '../../base/clamp.ts';
import type { Host } from '../host.ts';

const SIGNON_PACKET_SECONDS = f32(0.2);

// #region pump-network
/** Network time follows the wall clock, but by at most a second at a step. */
export function pumpNetwork(host: Host): void {
  const now = host.now();
  host.time.netTime += clamp(now - host.time.lastPumpTime, 0, 1);
  host.time.lastPumpTime = now;
}
// #endregion

// #region next-send-time
/** After a send: when the next packet is due. A late packet earns back at most one tick. */
export function nextSendTime(host: Host, dueTime: number, rateHz: number, active: boolean): number {
  const { netTime } = host.time;
  if (!active) return netTime + SIGNON_PACKET_SECONDS;
  const interval = f32(1 / rateHz);
  const late = clamp(netTime - dueTime, 0, Math.min(host.tickInterval, interval));
  return netTime + interval - f32(late);
}
// #endregion
