import { GameEvent } from '../events.ts';
import type { EngineApi, GameDll } from '../../engine/ports.ts';
import { firstTick } from '../../engine/tick-interval.ts';
import { BROKEN_LEVEL, isMapName, MAP_NAMES, SAVE_NAME, type MapName } from '../maps.ts';
import type { Scene, Snapshot } from '../snapshot.ts';
import { Button, type UserCommand } from '../user-command.ts';
import { runBots, updateNavMesh } from './bots.ts';
import { firePropertyEvents, serviceEventQueue } from './door.ts';
import { recordPositions } from './lag-compensation.ts';
import { expireEffects, freeMarkedEntities, runThinkFunctions } from './physics.ts';
import { earnAllowance, queueCommands } from './player-commands.ts';
import { addPlayer, playerInSlot, respawnPlayers, updateClientData } from './players.ts';
import { moveToTick, createWorld, sceneOf, type GameOptions, type World } from './world.ts';

export interface ServerState {
  world: World | null;
  /** What this tick's snapshots share. */
  scene: Scene | null;
  saved: World | null;
  /** The newest scene that the relay has received. */
  hltv: Scene | null;
}

type Hooks = Partial<GameDll>;

export function createGameDll(state: ServerState, engine: EngineApi, options: GameOptions): Hooks {
  return {
    ...levelHooks(state, engine, options),
    ...clientHooks(state, engine),
    ...frameHooks(state, engine),
  };
}

/** What this game does in each step of `GameFrame`. The engine calls them only in a level. */
function frameHooks(state: ServerState, engine: EngineApi): Hooks {
  return {
    cleanupDeleteList: () => freeMarkedEntities(state.world!, engine),
    preEntityThink() {
      earnAllowance(state.world!, engine);
      expireEffects(state.world!, engine);
    },
    startFrame: () => respawnPlayers(state.world!, engine),
    updateNavMesh: () => updateNavMesh(state.world!, engine),
    runThinkFunctions: (simulating) => runThinkFunctions(state.world!, engine, simulating),
    postEntityThink: () => recordPositions(state.world!, engine),
    serviceEventQueue: () => serviceEventQueue(state.world!, engine),
    updateAllClientData: () => updateClientData(state.world!, engine),
    endGameFrame: () => runBots(state.world!, engine),
    networkPropertyEvents: () => firePropertyEvents(state.world!, engine),
  };
}

function levelHooks(state: ServerState, engine: EngineApi, options: GameOptions): Hooks {
  const { tickInterval } = engine;
  return {
    hasMap: (name) => isMapName(name) || name === BROKEN_LEVEL,
    hasSave: (name) => name === SAVE_NAME || name === BROKEN_LEVEL,
    loadLevel(name) {
      if (isMapName(name)) state.world = startWorld(engine, name, options, state.world);
      return isMapName(name);
    },
    save(name) {
      if (name === SAVE_NAME) state.saved = structuredClone(state.world);
    },
    // Until it is written, the save holds the start of the first map.
    restore(name) {
      if (name !== SAVE_NAME) return null;
      const saved = state.saved ?? startWorld(engine, MAP_NAMES[0], options, null);
      state.world = moveToTick(saved, firstTick(tickInterval), tickInterval);
      precache(engine);
      return saved.map;
    },
    levelShutdown() {
      state.world = state.scene = state.hltv = null;
    },
  };
}

/** After a change of level, everyone in the old world keeps their number and their score. */
function startWorld(
  engine: EngineApi,
  map: MapName,
  options: GameOptions,
  old: World | null,
): World {
  const world = createWorld(map, firstTick(engine.tickInterval), options);
  precache(engine);
  if (old) {
    for (const { body, slot, score } of old.players)
      addPlayer(world, engine, body.kind, slot, body.id).score = score;
    return world;
  }
  for (let count = 0; count < options.strafers; count++) addPlayer(world, engine, 'strafer', null);
  for (let count = 0; count < options.bots; count++) addPlayer(world, engine, 'bot', null);
  return world;
}

function precache(engine: EngineApi): void {
  for (const model of ['player', 'door', 'button']) engine.writeStringTable('modelprecache', model);
}

function clientHooks(state: ServerState, engine: EngineApi): Hooks {
  return {
    clientActive(slot) {
      const world = state.world!;
      if (playerInSlot(world, slot)) return;
      if (slot >= world.rules.spawns.length) addPlayer(world, engine, 'standIn', slot);
      else addPlayer(world, engine, slot === 0 ? 'you' : 'player', slot, slot);
    },
    botCount: () => state.world!.players.reduce((sum, { slot }) => sum + Number(slot === null), 0),
    clientDisconnect(slot) {
      const { world } = state;
      if (world) world.players = world.players.filter((player) => player.slot !== slot);
    },
    receiveCommands(slot, commands, lost, arrivalTime) {
      const player = playerInSlot(state.world!, slot)!;
      if (!player.queue.some(({ buttons }) => buttons & Button.fire))
        player.arrivalTime = arrivalTime;
      queueCommands(player, engine, commands as UserCommand[], lost);
    },
    preClientUpdate() {
      state.scene = sceneOf(state.world!);
    },
    snapshot(slot): Snapshot {
      const { acknowledged, clientData } = playerInSlot(state.world!, slot)!;
      return { scene: state.scene!, acknowledged, clientData };
    },
    broadcast() {
      if (!state.scene || state.scene === state.hltv) return;
      state.hltv = state.scene;
      engine.instant(GameEvent.HltvSnapshot, state.scene.tick);
    },
  };
}
