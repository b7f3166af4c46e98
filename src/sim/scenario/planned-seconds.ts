import type { Scenario } from './schema.ts';

/** Wall-clock seconds that the scenario covers, if nothing ends it early. */
export function plannedSeconds({ frameTimes, duration }: Scenario): number {
  return frameTimes ? frameTimes.reduce((sum, seconds) => sum + seconds, 0) : duration;
}
