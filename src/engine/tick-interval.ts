export const DEFAULT_TICKRATE = 64;

export const STEPS_PER_SECOND = 512;
const MIN_STEPS = 4; // 128 Hz
const MAX_STEPS = 25; // 20.48 Hz

/** The tick interval, in seconds, that `-tickrate` really gives. */
export function tickIntervalFor(tickrate: number): number {
  const steps = Math.round(STEPS_PER_SECOND / tickrate);
  return Math.min(Math.max(steps, MIN_STEPS), MAX_STEPS) / STEPS_PER_SECOND;
}

/** With `exactTickrate`, which CS:GO does not have, the rate is taken as given. */
export function tickIntervalOf(setup: { tickrate?: number; exactTickrate?: boolean }): number {
  const { tickrate = DEFAULT_TICKRATE } = setup;
  return setup.exactTickrate ? 1 / tickrate : tickIntervalFor(tickrate);
}

/** The server tick at which a level starts: just past one second. */
export function firstTick(tickInterval: number): number {
  return Math.floor(1 / tickInterval) + 1;
}

/** Every rate that exists, slowest first. */
export const TICK_RATES_HZ: readonly number[] = Array.from(
  { length: MAX_STEPS - MIN_STEPS + 1 },
  (_, index) => STEPS_PER_SECOND / (MAX_STEPS - index),
);
