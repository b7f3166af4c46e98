import { clientPicture, serverPicture, type WorldPicture } from '../../game/picture.ts';
import { OWN_ID } from '../../game/snapshot.ts';
import { Simulation } from '../../sim/simulation.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';

/** The world as a simulation has it now: after the last frame that each host has run. */
export function worldPicture({ drivers, gameStates }: Simulation): WorldPicture {
  const world = (gameStates[1] ?? gameStates[0])?.server.world;
  const screens = drivers
    .map(({ host }, index) => ({ host, client: gameStates[index]?.client }))
    .toSpliced(1, 1)
    .map(({ host, client }) =>
      client && host.isConnected ? clientPicture(client, host.cvars, host.tickInterval) : null,
    );
  return {
    server: world ? serverPicture(world, drivers[0].host.tickInterval) : null,
    client: screens[OWN_ID] ?? null,
    ownId: OWN_ID,
    screens,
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
