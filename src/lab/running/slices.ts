import type { Simulation } from '../../sim/simulation.ts';

/** How long the page may be kept from painting. */
export const SLICE_MS = 8;
/** Few enough that even costly steps do not carry a slice far past its budget. */
const STEPS_BETWEEN_CLOCK_READS = 64;

/** Advances towards `time`, and gives up the thread once `budgetMs` have passed. */
export function runSlice(simulation: Simulation, budgetMs: number, time = Infinity): void {
  const deadline = performance.now() + budgetMs;
  do simulation.runUntil(time, STEPS_BETWEEN_CLOCK_READS);
  while (!simulation.finished && simulation.trace.endTime < time && performance.now() < deadline);
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
