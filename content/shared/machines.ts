import type { MachineLoad } from '../../src/sim/engines/load.ts';

/** A modest PC, so that every stage is long enough to see. */
export const MODEST_PC_COSTS_MS = {
  input: 0.6,
  server: 1.6,
  client: 0.7,
  clientFrame: 0.5,
  render: 2.6,
  sound: 0.6,
};

/** A machine on which every step costs the same, whichever loop takes it. */
export function loadWithStepCost(costMs: number, duration: number): MachineLoad {
  return { duration, frameCost: 0.01, stepCost: costMs / 1e3 };
}
