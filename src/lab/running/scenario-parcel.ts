import type { Scenario } from '../../sim/scenario/schema.ts';

/** A scenario on its way to or from a worker. A plain list of a million numbers is copied one by one. */
export type ScenarioParcel = Omit<Scenario, 'frameTimes'> & { frameTimes?: Float64Array };

export function toParcel({ frameTimes, ...rest }: Scenario): ScenarioParcel {
  return frameTimes ? { ...rest, frameTimes: new Float64Array(frameTimes) } : rest;
}

export function fromParcel({ frameTimes, ...rest }: ScenarioParcel): Scenario {
  if (!frameTimes) return rest;
  // Several times faster than Array.from, which walks an iterator.
  const list = Array<number>(frameTimes.length);
  for (let index = 0; index < frameTimes.length; index++) list[index] = frameTimes[index]!;
  return { ...rest, frameTimes: list };
}
