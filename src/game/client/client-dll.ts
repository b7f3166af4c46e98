import { clamp } from '../../base/clamp.ts';
import { GameCounter } from '../events.ts';
import type { ClientDll, EngineApi } from '../../engine/ports.ts';
import { isMapName } from '../maps.ts';
import type { PlayerInput } from '../player-input.ts';
import type { Snapshot } from '../snapshot.ts';
import {
  createClientLevel,
  unstamped,
  type ClientLevel,
  type ClientState,
} from './client-state.ts';
import { applyInput, createCommand, forgetPresses, sampleMouse, stampInput } from './controls.ts';
import { notePressesDrawn, notePressPredicted } from './press-latency.ts';
import { chooseDrawnTick, followServerClock, keepScene } from './interpolation.ts';
import { fadeCorrection, predict, predictShot, reconcile } from './prediction.ts';
import { applyScript, runScript, watchForEnemy } from './scripted-player.ts';

/** Eight seconds at 128 tick: the longest round trip that the link can be given. */
const MAX_PENDING = 1024;

export function createClientDll(state: ClientState, engine: EngineApi): Partial<ClientDll> {
  return {
    levelInit(map) {
      if (state.level?.errorUnits) engine.counter(GameCounter.PredictionErrorUnits, 0);
      state.level = isMapName(map) ? createClientLevel(state, map, engine.now()) : null;
      forgetPresses(state.controls);
      state.controls.stamped = unstamped(state.controls.move);
    },
    input(input: PlayerInput & { time: number }) {
      applyInput(state.controls, input);
      applyScript(state.controls, input);
      // What was pressed during a load is delivered only after it.
      if (input.time < (state.level?.joinTime ?? 0)) forgetPresses(state.controls);
    },
    frameStart: () => runScript(state.controls, engine),
    createCommand(number) {
      const level = state.level!;
      const command = createCommand(state.controls, level, engine, number);
      level.pending.push({ command, predicted: null, isReplayed: false });
      if (level.pending.length > MAX_PENDING) level.pending.shift();
      if (!engine.cvars.cl_predict) return command;
      if (command.tracedPress) level.unpredictedPress = number;
      if (command.buttons !== 0) predictShot(level, command);
      return command;
    },
    receiveSnapshot: (snapshot) => receiveSnapshot(state.level!, engine, snapshot as Snapshot),
    tick() {
      const level = state.level!;
      level.clock++;
      level.seconds += engine.tickInterval;
    },
    predict() {
      if (state.level) runPrediction(state.level, engine);
    },
    extraMouseUpdate(remainderSeconds) {
      const { level, controls } = state;
      if (!level) return;
      level.sampledShare = clamp(remainderSeconds / engine.tickInterval, 0, 1);
      if (controls.target !== null) sampleMouse(controls, level);
    },
    // Nothing is drawn here: `clientPicture` builds the picture on demand from these two numbers.
    render(interpolation) {
      const { level } = state;
      if (!level) return;
      level.interpolation = interpolation;
      if (level.newest) level.drawnTick = chooseDrawnTick(level, engine, level.newest.scene);
      fadeCorrection(level, engine);
      notePressesDrawn(level, engine);
      if (engine.cvars.model_subtick) stampInput(state.controls, level, engine);
      watchForEnemy(state.controls, level, engine);
    },
  };
}

function receiveSnapshot(level: ClientLevel, engine: EngineApi, snapshot: Snapshot): void {
  // On loopback the answer comes within the tick, before the frame's prediction has run.
  if (engine.cvars.cl_predict) predict(level, engine);
  keepScene(level, snapshot.scene);
  reconcile(level, engine, snapshot);
  level.fresh = true;
}

function runPrediction(level: ClientLevel, engine: EngineApi): void {
  if (level.fresh) followServerClock(level, engine, level.newest!.scene);
  level.fresh = false;
  level.shot = level.unpredictedShot ?? level.shot;
  level.unpredictedShot = null;
  if (!engine.cvars.cl_predict) return;
  predict(level, engine);
  notePressPredicted(level, engine);
}
