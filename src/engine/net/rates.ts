import { clamp } from '../../base/clamp.ts';
import { f32 } from '../arithmetic.ts';
import type { Host } from '../host.ts';
import type { EngineApi } from '../ports.ts';

type Settings = Pick<EngineApi, 'cvars' | 'tickInterval'>;

/** Where `sv_minupdaterate` sets no floor, a rate of 0 would never send again. */
const MIN_UPDATE_RATE_HZ = 1;
const SIGNON_PACKET_SECONDS = f32(0.2);

export function updateRateHz({ cvars, tickInterval }: Settings): number {
  const lowest = Math.max(cvars.sv_minupdaterate, MIN_UPDATE_RATE_HZ);
  return clamp(cvars.cl_updaterate, lowest, f32(1 / tickInterval));
}

export function commandRateHz(settings: Settings): number {
  const { cvars, tickInterval } = settings;
  if (cvars.sv_mincmdrate === 0) return clamp(cvars.cl_cmdrate, 10, 128);
  return clamp(updateRateHz(settings), cvars.sv_mincmdrate, f32(1 / tickInterval));
}

export function interpolationRatio({ cvars }: Settings): number {
  return clamp(cvars.cl_interp_ratio, 1, 5);
}

/** Network time follows the wall clock, but by at most a second at a step. */
export function pumpNetwork(host: Host): void {
  const now = host.now();
  host.time.netTime += clamp(now - host.time.lastPumpTime, 0, 1);
  host.time.lastPumpTime = now;
}

/** After a send: when the next packet is due. A late send shortens the wait, by a tick at most. */
export function nextSendTime(host: Host, dueTime: number, rateHz: number, active: boolean): number {
  const { netTime } = host.time;
  if (!active) return netTime + SIGNON_PACKET_SECONDS;
  const interval = f32(1 / rateHz);
  const late = clamp(netTime - dueTime, 0, Math.min(host.tickInterval, interval));
  return netTime + interval - f32(late);
}
