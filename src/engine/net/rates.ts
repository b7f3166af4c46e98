import { clamp, f32 } from '../arithmetic.ts';
import type { Engine } from '../ports.ts';

type Settings = Pick<Engine, 'cvars' | 'tickInterval'>;

// #region rates
export function updateRateHz({ cvars, tickInterval }: Settings): number {
  return clamp(cvars.cl_updaterate, cvars.sv_minupdaterate, f32(1 / tickInterval));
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
