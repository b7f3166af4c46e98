import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import { directionTo } from '../geometry.ts';
import { keyOf, MOVES, type PlayerInput } from '../player-input.ts';
import { Button, moveAtEnd, type UserCommand } from '../user-command.ts';
import { unstamped, type ClientLevel, type InputState } from './client-state.ts';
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

// #region stamp-input
/** The sub-tick model: a frame stamps the presses that it sampled with its own place in the tick. */
export function stampInput(controls: InputState, level: ClientLevel, engine: EngineApi): void {
  const { move, buttons, pressed, stamped } = controls;
  const when = level.sampledShare;
  const held = moveAtEnd(stamped.move, stamped);
  const turns = move?.x !== held?.x || move?.y !== held?.y;
  if (!turns && !pressed && buttons === 0) return;

  sampleMouse(controls, level);
  const shot = buttons & Button.fire ? { aim: controls.aim, drawnTick: level.drawnTick } : null;
  controls.stamped = {
    move: stamped.move,
    steps: turns ? [...stamped.steps, { when, move }] : stamped.steps,
    shot: stamped.shot ?? shot,
    buttons: stamped.buttons | buttons,
    pressed: stamped.pressed || pressed,
  };
  engine.instant(GameEvent.PressStamped, when);
  forgetPresses(controls);
}
// #endregion

export function createCommand(
  controls: InputState,
  level: ClientLevel,
  engine: EngineApi,
  number: number,
): UserCommand {
  sampleMouse(controls, level);
  const scene = level.newest?.scene;
  const stamped = engine.cvars.model_subtick ? controls.stamped : null;
  const { buttons, pressed } = stamped ?? controls;
  const move = stamped ? stamped.move : (controls.move ?? controls.tapped);
  const hasStamps = stamped && (stamped.steps.length > 0 || stamped.shot);
  const command: UserCommand = {
    number,
    tick: engine.cvars.cl_interpolate ? level.clock + 1 : level.drawnTick,
    interpolationSeconds: interpolationSeconds(engine),
    snapshotTick: scene?.tick ?? null,
    move: scene?.paused ? null : move,
    aim: controls.aim,
    buttons: scene?.paused ? 0 : buttons,
    tracedPress: pressed,
    subTick: hasStamps && !scene?.paused ? { steps: stamped.steps, shot: stamped.shot } : null,
  };
  if (pressed) engine.instant(GameEvent.PressSampled, number);
  controls.stamped = unstamped(stamped ? moveAtEnd(move, stamped) : controls.move);
  // What this frame has sampled comes after the tick, so it waits for its stamp.
  if (!stamped) forgetPresses(controls);
  return command;
}

/** A key that is held and the aim stay as they are. */
export function forgetPresses(controls: InputState): void {
  controls.tapped = null;
  controls.buttons = 0;
  controls.pressed = false;
}
