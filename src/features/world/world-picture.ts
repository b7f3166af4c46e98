import { clientPicture, serverPicture, type WorldPicture } from '../../game/picture.ts';
import { Simulation } from '../../sim/simulation.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';

/** The world as a simulation has it now: after the last frame that each host has run. */
export function worldPicture({ drivers, gameStates }: Simulation): WorldPicture {
  const { cvars, tickInterval, isConnected } = drivers[0].host;
  const world = gameStates.at(-1)?.server.world;
  const client = isConnected ? gameStates[0]?.client : undefined;
  return {
    server: world ? serverPicture(world, tickInterval) : null,
    client: client ? clientPicture(client, cvars, tickInterval) : null,
  };
}

/** The world at each of some rising times, from one run. For times in any order see `WorldReplay`. */
export function worldPictures(scenario: Scenario, times: readonly number[]): WorldPicture[] {
  const simulation = new Simulation(scenario, { tracer: null });
  return times.map((time) => {
    simulation.runUntil(time);
    return worldPicture(simulation);
  });
}
