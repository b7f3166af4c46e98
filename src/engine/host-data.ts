import { defaultVariables, type Variables } from './console/variables.ts';
import { initialHostState, type HostStateSnapshot } from './host-state/machine.ts';
import type { KeptSnapshot } from './net/baselines.ts';
import type { GameGlobals } from './ports.ts';

/** `connected` is a client that is still signing on. */
type SignonState = 'disconnected' | 'connected' | 'active';
type DllState = 'active' | 'paused' | 'inactive' | 'close' | 'restart';
export type QuitReason = 'desktop' | 'restart' | 'error';

/** The length of the short-frame window when the state machine is initialised. */
export const INITIAL_SHORT_FRAME_SECONDS = 1;

export interface Slot {
  index: number;
  /** A stand-in is a client that no host simulates: it sends nothing and never times out. */
  link: 'loopback' | 'remote' | 'standIn';
  active: boolean;
  updateRateHz: number;
  nextUpdateTime: number;
  lastHeardTime: number;
  /** Null until the first command packet. */
  lastCommandNumber: number | null;
  /** The client's `rate` within the server's bounds. Infinity is no limit. */
  bytesPerSecond: number;
  /** Until then the line is still carrying what was sent. */
  busyUntil: number;
  /** The sequence numbers of the last snapshot sent, and of the newest that the client has read. */
  sequence: number;
  acknowledged: number;
  sentSnapshots: KeptSnapshot[];
}

interface OuterData {
  previousTime: number;
  accumulated: number;
  filteredTime: number;
  minFrameTime: number;
  /** The span id of the wait in progress, and when it began. */
  wait: number | null;
  waitStart: number;
  waitedForInput: boolean;
  dllState: DllState;
  quit: QuitReason | null;
  frameCount: number;
}

interface TimeData {
  remainder: number;
  previousRemainder: number;
  nextTick: number;
  /** The last frame was worth less than nothing. */
  runsBackwards: boolean;
  shortFrameWindow: number;
  netTime: number;
  lastPumpTime: number;
  /** The last threaded frame's ticks and remainder. The client runs them one frame later. */
  threadedTicks: number;
  threadedRemainder: number;
  signonTicksLeft: number;
  watchdogDeadline: number;
  passCount: number;
}

interface ServerData {
  running: boolean;
  map: string;
  /** Counts the levels started, so that a remote client notices a new one. */
  levelSerial: number;
  /** When `map` last asked for a new game. A change of level is not one. */
  newGameTime: number;
  tick: number;
  paused: boolean;
  slots: Slot[];
  /** The players who join a dedicated server when a game starts. */
  playerCount: number;
  lastOccupiedTime: number;
  hibernating: boolean;
  updatesDeferred: boolean;
  stringTables: { locked: boolean; tick: number; entries: Map<string, Set<string>> };
  workshop: { map: string; readyTime: number } | null;
}

interface LocalClientData {
  signon: SignonState;
  levelSerial: number;
  /** When it last joined a level, and last left a game of its own accord. */
  joinTime: number;
  leftTime: number;
  commandNumber: number;
  /** The newest commands: those not yet sent, and the backups. */
  recentCommands: unknown[];
  unsentCommands: number;
  nextCmdTime: number;
  /** Oldest first: those that the server may still use as a baseline. */
  readSnapshots: KeptSnapshot[];
  lastHeardTime: number;
}

/** Set by external events. */
interface Environment {
  focused: boolean;
  videoPlaying: boolean;
  consoleOpen: boolean;
  demo: 'none' | 'playing' | 'paused';
  /** Raised in the next run pass, after its commands. */
  fault: 'hostError' | 'demoEnd' | null;
}

/** All that a host remembers between frames. It is plain data, so a copy is a checkpoint. */
export class HostData {
  cvars: Variables = defaultVariables();
  commandQueue: string[] = [];
  state: HostStateSnapshot = initialHostState();
  globals: GameGlobals = { tickcount: 0, curtime: 0, frametime: 0, ticksLeftInJob: 1 };
  outer: OuterData = {
    previousTime: 0,
    accumulated: 0,
    filteredTime: 0,
    minFrameTime: 0,
    wait: null,
    waitStart: 0,
    waitedForInput: false,
    dllState: 'active',
    quit: null,
    frameCount: 0,
  };
  time: TimeData = {
    remainder: 0,
    previousRemainder: 0,
    nextTick: 0,
    runsBackwards: false,
    shortFrameWindow: INITIAL_SHORT_FRAME_SECONDS,
    netTime: 0,
    lastPumpTime: 0,
    threadedTicks: 0,
    threadedRemainder: 0,
    signonTicksLeft: 0,
    watchdogDeadline: Infinity,
    passCount: 0,
  };
  server: ServerData = {
    running: false,
    map: '',
    levelSerial: 0,
    newGameTime: 0,
    tick: 0,
    paused: false,
    slots: [],
    playerCount: 1,
    lastOccupiedTime: 0,
    hibernating: false,
    updatesDeferred: false,
    stringTables: { locked: true, tick: 0, entries: new Map() },
    workshop: null,
  };
  client: LocalClientData = {
    signon: 'disconnected',
    levelSerial: 0,
    joinTime: 0,
    leftTime: -Infinity,
    commandNumber: 0,
    recentCommands: [],
    unsentCommands: 0,
    nextCmdTime: 0,
    readSnapshots: [],
    lastHeardTime: 0,
  };
  environment: Environment = {
    focused: true,
    videoPlaying: false,
    consoleOpen: false,
    demo: 'none',
    fault: null,
  };
}
