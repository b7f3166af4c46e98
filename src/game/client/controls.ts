import { GameEvent } from '../events.ts';
import type { Engine } from '../../engine/ports.ts';
import { directionTo } from '../geometry.ts';
import { keyOf, MOVES, type PlayerInput } from '../player-input.ts';
import { Button, type UserCommand } from '../user-command.ts';
import type { ClientLevel, Controls } from './client-state.ts';
import { drawnPlayer, interpolationSeconds } from './interpolation.ts';

export function applyInput(controls: Controls, input: PlayerInput): void {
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

// #region sample-mouse
/** Runs for each command, and once more in every frame, so the aim turns between ticks too. */
export function sampleMouse(controls: Controls, level: ClientLevel): void {
  const { target } = controls;
  const place = typeof target === 'number' ? drawnPlayer(level, target)?.body : target;
  if (place) controls.aim = directionTo(level.predicted, place);
}
// #endregion

// #region create-command
export function createCommand(
  controls: Controls,
  level: ClientLevel,
  engine: Engine,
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
    followed: controls.pressed,
  };
  if (controls.pressed) engine.instant(GameEvent.PressSampled, number);
  controls.tapped = null;
  controls.buttons = 0;
  controls.pressed = false;
  return command;
}
// #endregion
