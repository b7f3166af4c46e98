import { keysOf } from '../base/keys.ts';
import { HostData } from '../engine/host-data.ts';
import { swapChainOf } from './display/swap-chain.ts';
import type { Simulation } from './simulation.ts';

/** A copy of everything in a simulation that changes as it runs. */
export interface Checkpoint {
  readonly time: number;
  readonly parts: readonly object[];
}

const HOST_FIELDS = keysOf(new HostData());

/** Each object that holds changing state, with the names of the fields that do. */
function holders(simulation: Simulation): [holder: object, fields: readonly string[]][] {
  const whole = (holder: object): [object, string[]] => [holder, Object.keys(holder)];
  return [
    whole(simulation.progress),
    ...simulation.links.map(whole),
    ...simulation.gameStates.flatMap(({ server, client }) => [whole(server), whole(client)]),
    ...simulation.drivers.flatMap(({ host, clock, schedule }): [object, readonly string[]][] => [
      [host, HOST_FIELDS],
      whole(clock.state),
      whole(schedule.position),
      whole(swapChainOf(host)?.state ?? {}),
    ]),
  ];
}

export function takeCheckpoint(simulation: Simulation): Checkpoint {
  const parts = holders(simulation).map(([holder, fields]) =>
    Object.fromEntries(fields.map((field) => [field, Reflect.get(holder, field)])),
  );
  return { time: simulation.trace.endTime, parts: structuredClone(parts) };
}

/** For an untraced simulation of the same scenario: a trace cannot be wound back. */
export function restoreCheckpoint(simulation: Simulation, checkpoint: Checkpoint): void {
  const parts = structuredClone(checkpoint.parts);
  holders(simulation).forEach(([holder], index) => Object.assign(holder, parts[index]));
  simulation.trace.extendTo(checkpoint.time, false);
}
