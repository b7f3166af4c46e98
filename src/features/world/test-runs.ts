import type { WorldPicture } from '../../game/picture.ts';
import type { World } from '../../game/server/world.ts';
import type { Schema, Table } from '../../trace/table.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import type { Scenario, ScenarioInput } from '../../sim/scenario/schema.ts';
import { Simulation } from '../../sim/simulation.ts';
import { worldPicture } from './world-picture.ts';

export const TWO_HOSTS = { role: 'client', remoteServer: {} } as const;

export function rowsOf<S extends Schema>(table: Table<S>): Record<keyof S, number>[] {
  return Array.from({ length: table.length }, (_, row) => table.row(row));
}

interface GameRun {
  scenario: Scenario;
  trace: EngineTrace;
  picture: WorldPicture;
  world: World | null | undefined;
  /** From both hosts. */
  instants(name: string): { time: number; value: number }[];
}

/** For tests: a whole run, and the world at its end. */
export function runGame(input: ScenarioInput): GameRun {
  const simulation = new Simulation(parseScenario(input));
  simulation.runUntil(Infinity);
  const { scenario, trace, gameStates } = simulation;
  return {
    scenario,
    trace,
    picture: worldPicture(simulation),
    world: (gameStates[1] ?? gameStates[0])?.server.world,
    instants: (name) => trace.hosts.flatMap((host) => rowsOf(host.instants(name))),
  };
}
