import type { Localized } from '../i18n/catalogue.ts';
import type { Variables } from './console/variables.ts';
import type { FrameReport } from './events/frame-report.ts';
import type { HostStateName, StateChangeCause } from './host-state/machine.ts';

export type Thread = 'main' | 'worker';
export type MessageLevel = 'info' | 'warning' | 'error';

/** The work that grows with a server's load. */
export type Load = 'serverPerPlayer' | 'snapshot';

/** Time as a host sees it, in seconds. `plainClock` makes one from `now` alone. */
export interface Clock {
  /** The wall clock that the loop's rules read. */
  now(): number;
  /** The running thread's time, for the trace. It differs from `now` only in a replay. */
  stamp(): number;
  /** A span has begun: a modelled clock moves on by its cost. */
  charge(span: number): void;
  /** The same for `count` players, or snapshots. */
  chargeLoad(load: Load, count: number): void;
  /** Sleeps inside a frame, as a hibernating server and a blocked present do. */
  block(seconds: number): void;
  /** No modelled stall lasts past this time, at which the watchdog ends the run. */
  setDeadline(time: number): void;
  /** The worker starts where the main thread is; the main thread resumes where it was. */
  switchThread(thread: Thread): void;
  joinWorker(): void;
}

/** Receives what the loop does. A span is an index into `SPANS`; a game may name instants and counters of its own. */
export interface Tracer {
  begin(span: number, time: number): void;
  end(time: number): void;
  switchThread(thread: Thread): void;
  instant(name: string, time: number, value: number): void;
  counter(name: string, time: number, value: number): void;
  tick(start: number, end: number, finalTick: boolean, serverTick: number): void;
  hostState(
    time: number,
    current: HostStateName,
    next: HostStateName,
    cause: StateChangeCause,
  ): void;
  message(time: number, level: MessageLevel, text: Localized): void;
  frame(report: Readonly<FrameReport>): void;
}

// #region swap-chain
/** What lies after the render stage: the driver, the GPU and the screen. */
export interface SwapChain {
  /** Hands over the frame that began at `start`, and blocks until there is room for another. */
  present(start: number): void;
}
// #endregion

/** The game's clock, which `SV_Think` sets for each tick. */
export interface GameGlobals {
  tickcount: number;
  curtime: number;
  frametime: number;
  /** 1, except on the worker thread, where it counts this tick and those still to come. */
  ticksLeftInJob: number;
}

/** What the engine offers to a game. */
export interface EngineApi {
  readonly tickInterval: number;
  readonly isSinglePlayer: boolean;
  readonly cvars: Readonly<Variables>;
  readonly globals: GameGlobals;
  now(): number;
  begin(span: number): void;
  end(): void;
  instant(name: string, value?: number): void;
  counter(name: string, value: number): void;
  print(level: MessageLevel, text: Localized): void;
  writeStringTable(table: string, entry: string): void;
}

/** The server's half of a game. Commands and snapshots are the game's own data. */
export interface GameDll {
  hasMap(map: string): boolean;
  hasSave(save: string): boolean;
  /** Returns false, with any running level untouched, if the map cannot be loaded. */
  loadLevel(map: string): boolean;
  /** Returns the save's map, or null if it cannot be loaded. */
  restore(save: string): string | null;
  isRestoring(): boolean;
  save(save: string): void;
  levelShutdown(): void;
  clientActive(slot: number): void;
  clientDisconnect(slot: number): void;
  /** The players who take no slot. */
  botCount(): number;
  /** `lost` commands before these never arrived, not even as backups. */
  receiveCommands(
    slot: number,
    commands: readonly unknown[],
    lost: number,
    arrivalTime: number,
  ): void;

  cleanupDeleteList(): void;
  preEntityThink(): void;
  startFrame(): void;
  updateNavMesh(): void;
  runThinkFunctions(simulating: boolean): void;
  postEntityThink(): void;
  serviceEventQueue(): void;
  updateAllClientData(): void;
  endGameFrame(): void;
  networkPropertyEvents(): void;

  preClientUpdate(): void;
  snapshot(slot: number): unknown;
  /** Runs HLTV, once a frame. */
  broadcast(): void;
}

/** The client's half of a game. */
export interface ClientDll {
  beginMapLoad(): void;
  levelInit(map: string): void;
  /** An entry of the scenario's `inputs`, between two frames. */
  input(input: unknown): void;
  frameStart(): void;
  /** `sampleSeconds` is the part of the tick that the extra mouse update has not sampled. */
  createCommand(commandNumber: number, sampleSeconds: number): unknown;
  receiveSnapshot(snapshot: unknown, serverTick: number): void;
  tick(): void;
  predict(): void;
  extraMouseUpdate(remainderSeconds: number): void;
  render(interpolation: number): void;
  updateSound(): void;
  update(): void;
}

export interface Plugin {
  isEnabled(): boolean;
  gameFrame(simulating: boolean): void;
  levelShutdown(): void;
}

/** Each is from 0 to 255. A plain array is quicker to make than a typed one, twice in every tick. */
export type Bytes = readonly number[];

/** Turns a game's commands and snapshots into bytes and back. Without a baseline a snapshot is whole. */
export interface WireFormat {
  writeSnapshot(snapshot: unknown, baseline: unknown): Bytes;
  readSnapshot(bytes: Bytes, baseline: unknown): unknown;
  writeCommands(commands: readonly unknown[]): Bytes;
  readCommands(bytes: Bytes): readonly unknown[];
}

/** A game fills in the hooks that it needs; the others do nothing. */
export interface GameModule {
  server?: Partial<GameDll>;
  client?: Partial<ClientDll>;
  plugins?: readonly Plugin[];
  /** Without one, commands and snapshots cross by reference, and only the headers have a size. */
  wire?: WireFormat;
}

export type GameFactory = (engine: EngineApi) => GameModule;
