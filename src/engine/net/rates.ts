import { clamp } from '../../base/clamp.ts';
import { f32 } from '../arithmetic.ts';
import type { Host } from '../host.ts';
import type { EngineApi } from '../ports.ts';

export type Settings = Pick<EngineApi, 'cvars' | 'tickInterval'>;

/** Where `sv_minupdaterate` sets no floor, a rate of 0 would never send again. */
const MIN_UPDATE_RATE_HZ = 1;
const SIGNON_PACKET_SECONDS = f32(0.2);

/** What the client in a slot has asked of the server, such as its `cl_updaterate`. */
export function clientSettings(server: Host, slot: number): Settings {
  return server.transport.clientSettings?.(slot) ?? server;
}

/** The tick rate, or the server's own bound if it has set a lower one. */
function highestRateHz(bound: number, tickInterval: number): number {
  return Math.min(f32(1 / tickInterval), Math.max(bound || Infinity, MIN_UPDATE_RATE_HZ));
}

export function updateRateHz({ cvars, tickInterval }: Settings): number {
  const lowest = Math.max(cvars.sv_minupdaterate, MIN_UPDATE_RATE_HZ);
  return clamp(cvars.cl_updaterate, lowest, highestRateHz(cvars.sv_maxupdaterate, tickInterval));
}

export function commandRateHz(settings: Settings): number {
  const { cvars, tickInterval } = settings;
  if (cvars.sv_mincmdrate === 0)
    return Math.min(clamp(cvars.cl_cmdrate, 10, 128), cvars.sv_maxcmdrate || Infinity);
  return clamp(
    updateRateHz(settings),
    cvars.sv_mincmdrate,
    highestRateHz(cvars.sv_maxcmdrate, tickInterval),
  );
}

/** The client's `rate` within the server's bounds. In all three variables 0 is no limit. */
export function bytesPerSecond({ cvars }: Settings): number {
  return clamp(cvars.rate || Infinity, cvars.sv_minrate, cvars.sv_maxrate || Infinity);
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
