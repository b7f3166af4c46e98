import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { directionTo } from '../geometry.ts';
import { keyOf, MOVES, type PlayerInput } from '../player-input.ts';
import { Button, type UserCommand } from '../user-command.ts';
import type { ClientLevel, InputState } from './client-state.ts';
import { drawnPlayer, interpolationSeconds } from './interpolation.ts';

export function applyInput(controls: InputState, input: PlayerInput): void {
  if (input.move) {
    controls.move = MOVES[input.move];
    controls.tapped = controls.move ?? controls.tapped;
  }
  controls.target = input.aimAt ?? input.aim ?? controls.target;
  if (input.fire) controls.buttons |= Button.fire;
  if (input.use) controls.buttons |= Button.use;
  if (input.throw) controls.buttons |= Button.throw;
  controls.pressed ||= keyOf(input) !== null;
}

/** Runs for each command, and once more in every frame, so the aim turns between ticks too. */
export function sampleMouse(controls: InputState, level: ClientLevel): void {
  const { target } = controls;
  const place = typeof target === 'number' ? drawnPlayer(level, target)?.body : target;
  if (place) controls.aim = directionTo(level.predicted, place);
}

export function createCommand(
  controls: InputState,
  level: ClientLevel,
  engine: EngineApi,
  number: number,
): UserCommand {
  sampleMouse(controls, level);
  const scene = level.newest?.scene;
  const command: UserCommand = {
    number,
    tick: engine.cvars.cl_interpolate ? level.clock + 1 : level.drawnTick,
    interpolationSeconds: interpolationSeconds(engine),
    snapshotTick: scene?.tick ?? null,
    move: scene?.paused ? null : (controls.move ?? controls.tapped),
    aim: controls.aim,
    buttons: scene?.paused ? 0 : controls.buttons,
    tracedPress: controls.pressed,
  };
  if (controls.pressed) engine.instant(GameEvent.PressSampled, number);
  forgetPresses(controls);
  return command;
}

/** A key that is held and the aim stay as they are. */
export function forgetPresses(controls: InputState): void {
  controls.tapped = null;
  controls.buttons = 0;
  controls.pressed = false;
}
