import type { EngineApi, GameModule } from '../engine/ports.ts';
import { createClientDll } from './client/client-dll.ts';
import { createClientState, type ClientState } from './client/client-state.ts';
import { createGameDll, type ServerState } from './server/game-dll.ts';
import { scoreboardPlugin } from './server/scoreboard-plugin.ts';
import { rulesOf, type GameOptions } from './server/world.ts';
import { createWireFormat } from './wire/wire-format.ts';

/** All that the game remembers on one host. It is plain data, so a copy is a checkpoint. */
export interface GameState {
  server: ServerState;
  client: ClientState;
}

interface BuiltInGame extends GameModule {
  readonly state: GameState;
}

/** The small top-down shooter that runs in every scenario. `slot` is that of this host's client. */
export function createGame(engine: EngineApi, options: GameOptions, slot: number): BuiltInGame {
  const server: ServerState = { world: null, scene: null, saved: null, hltv: null };
  const client = createClientState(slot, rulesOf(options).spawns[slot]);
  return {
    state: { server, client },
    server: createGameDll(server, engine, options),
    client: createClientDll(client, engine),
    plugins: [scoreboardPlugin(server, engine)],
    wire: createWireFormat(),
  };
}
