import type { Transport } from './net/transport.ts';
import type { ClientDll, Clock, GameDll, Tracer } from './ports.ts';

function nothing(): undefined {}

export const NO_TRACER: Tracer = {
  begin: nothing,
  end: nothing,
  switchThread: nothing,
  instant: nothing,
  counter: nothing,
  tick: nothing,
  hostState: nothing,
  message: nothing,
  frame: nothing,
};

export const NO_TRANSPORT: Transport = {
  hasServer: false,
  clientCount: 0,
  sendToServer: nothing,
  sendToClient: nothing,
  receiveFromServer: nothing,
  receiveFromClient: nothing,
};

export const IDLE_GAME: GameDll = {
  hasMap: () => true,
  hasSave: () => false,
  loadLevel: () => true,
  restore: () => null,
  isRestoring: () => false,
  save: nothing,
  levelShutdown: nothing,
  clientActive: nothing,
  clientDisconnect: nothing,
  botCount: () => 0,
  receiveCommands: nothing,
  cleanupDeleteList: nothing,
  preEntityThink: nothing,
  startFrame: nothing,
  updateNavMesh: nothing,
  runThinkFunctions: nothing,
  postEntityThink: nothing,
  serviceEventQueue: nothing,
  updateAllClientData: nothing,
  endGameFrame: nothing,
  networkPropertyEvents: nothing,
  preClientUpdate: nothing,
  snapshot: nothing,
  broadcast: nothing,
};

export const IDLE_CLIENT: ClientDll = {
  beginMapLoad: nothing,
  levelInit: nothing,
  input: nothing,
  frameStart: nothing,
  createCommand: nothing,
  receiveSnapshot: nothing,
  tick: nothing,
  predict: nothing,
  extraMouseUpdate: nothing,
  render: nothing,
  updateSound: nothing,
  update: nothing,
};

/** A clock that models nothing: a stage takes as long as it takes, and the worker's job runs in line. */
export function plainClock(now: () => number, block: (seconds: number) => void = nothing): Clock {
  return {
    now,
    stamp: now,
    block,
    charge: nothing,
    chargeLoad: nothing,
    setDeadline: nothing,
    switchThread: nothing,
    joinWorker: nothing,
  };
}
