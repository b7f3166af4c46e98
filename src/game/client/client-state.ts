import type { Point } from '../geometry.ts';
import { MAPS, type MapName } from '../maps.ts';
import { makeBody, OWN_ID, type Body, type Scene, type Shot, type Snapshot } from '../snapshot.ts';
import type { SubTick, UserCommand } from '../user-command.ts';

/** With `model_subtick`: what the frames have sampled for the command that is still to be made. */
export interface StampedInput extends SubTick {
  /** As the tick began. */
  move: Point | null;
  buttons: number;
  pressed: boolean;
}

export function unstamped(move: Point | null): StampedInput {
  return { move, steps: [], shot: null, buttons: 0, pressed: false };
}

/** The keyboard and the mouse, between two commands. */
export interface InputState {
  move: Point | null;
  /** A key that went down since the last command counts, even if it is up again. */
  tapped: Point | null;
  buttons: number;
  pressed: boolean;
  /** A place, or the number of a player to follow. */
  target: Point | number | null;
  aim: Point;
  stamped: StampedInput;
  /** The move turns round this often, counted from `since`. */
  reversal: { since: number; seconds: number } | null;
  /** A scripted player's reaction time, and when they fire at the enemy in sight. */
  reaction: { seconds: number; fireTime: number | null } | null;
}

/** What the client knows of one level. */
export interface ClientLevel {
  map: MapName;
  /** The number of this client's player. */
  ownId: number;
  /** On the wall clock. */
  joinTime: number;
  newest: Snapshot | null;
  /** Oldest first, from the one being drawn to the newest. */
  scenes: Scene[];
  /** A snapshot has arrived since the last frame's prediction. */
  fresh: boolean;
  /** The client's estimate of the server tick, and the snapshots' smoothed offset from it. */
  clock: number;
  drift: number;
  /** Commands that the server has not answered, each with where it was predicted to end. */
  pending: { command: UserCommand; predicted: Body | null; isReplayed: boolean }[];
  /** The own player after the newest predicted command, and before it. */
  predicted: Body;
  previous: Body;
  /** The largest among the snapshots that one frame read. */
  errorUnits: number;
  /** `cl_smooth`: the own player is drawn this far off, times a share that fades from `time` on. */
  smoothing: { offset: Point; time: number; share: number };
  /** The newest command with a key press that no frame has predicted yet. */
  unpredictedPress: number | null;
  /** Answered presses whose result shows once the drawn tick has passed `afterTick`. */
  undrawnPresses: { number: number; afterTick: number }[];
  /** The times of `correction` and `shot` are on the clock `seconds`, which advances with client ticks. */
  correction: { time: number; from: Point; to: Point } | null;
  shot: Shot | null;
  /** Fired, but not drawn until prediction has run. On the threaded path that is a frame later. */
  unpredictedShot: Shot | null;
  seconds: number;
  /** The last frame: how far between two ticks it lay, and at which tick it drew the others. */
  interpolation: number;
  drawnTick: number;
  /** How far the last frame's input lay into the next command's tick, from 0 to 1. */
  sampledShare: number;
}

export interface ClientState {
  ownId: number;
  spawn: Point | undefined;
  controls: InputState;
  level: ClientLevel | null;
}

const FACING_RIGHT: Point = { x: 1, y: 0 };
const FACING_LEFT: Point = { x: -1, y: 0 };

export function createClientState(ownId: number, spawn: Point | undefined): ClientState {
  return {
    ownId,
    spawn,
    controls: {
      move: null,
      tapped: null,
      buttons: 0,
      pressed: false,
      target: null,
      aim: ownId === OWN_ID ? FACING_RIGHT : FACING_LEFT,
      stamped: unstamped(null),
      reversal: null,
      reaction: null,
    },
    level: null,
  };
}

/** Until its first snapshot, the client assumes that it is at its spawn. */
export function createClientLevel(
  { ownId, spawn }: ClientState,
  map: MapName,
  joinTime: number,
): ClientLevel {
  const kind = ownId === OWN_ID ? 'you' : 'player';
  const body = makeBody({ id: ownId, kind }, spawn ?? MAPS[map].spawns[ownId]!, FACING_RIGHT, true);
  return {
    map,
    ownId,
    joinTime,
    newest: null,
    scenes: [],
    fresh: false,
    clock: 0,
    drift: 0,
    pending: [],
    predicted: body,
    previous: body,
    errorUnits: 0,
    smoothing: { offset: { x: 0, y: 0 }, time: 0, share: 0 },
    unpredictedPress: null,
    undrawnPresses: [],
    correction: null,
    shot: null,
    unpredictedShot: null,
    seconds: 0,
    interpolation: 0,
    drawnTick: 0,
    sampledShare: 0,
  };
}
