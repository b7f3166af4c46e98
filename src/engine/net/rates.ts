import { f32 } from '../arithmetic.ts';
import { clamp } from '../../base/clamp.ts';
import type { Engine } from '../ports.ts';

type Settings = Pick<Engine, 'cvars' | 'tickInterval'>;

/** Where `sv_minupdaterate` sets no floor, a rate of 0 would never send again. */
const MIN_UPDATE_RATE_HZ = 1;

// #region rates
export function updateRateHz({ cvars, tickInterval }: Settings): number {
  const lowest = Math.max(cvars.sv_minupdaterate, MIN_UPDATE_RATE_HZ);
  return clamp(cvars.cl_updaterate, lowest, f32(1 / tickInterval));
}

export function commandRateHz(settings: Settings): number {
  const { cvars, tickInterval } = settings;
  if (cvars.sv_mincmdrate === 0) return clamp(cvars.cl_cmdrate, 10, 128);
  return clamp(updateRateHz(settings), cvars.sv_mincmdrate, f32(1 / tickInterval));
}
// #endregion

export function interpolationRatio({ cvars }: Settings): number {
  return clamp(cvars.cl_interp_ratio, 1, 5);
}
