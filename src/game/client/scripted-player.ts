import type { EngineApi } from '../../engine/ports.ts';
import { GameEvent } from '../events.ts';
import { isClear } from '../hitscan.ts';
import { solids } from '../maps.ts';
import type { PlayerInput } from '../player-input.ts';
import type { Body } from '../snapshot.ts';
import { Button } from '../user-command.ts';
import type { ClientLevel, InputState } from './client-state.ts';
import { drawnOwnPlayer, drawnPlayer, drawnScenes } from './interpolation.ts';

// The inputs that go on by themselves. Like a person, they know only their own screen.

const REPEAT_FIRE_SECONDS = 0.15;

export function applyScript(controls: InputState, input: PlayerInput & { time: number }): void {
  const { move, reverseMs, reactionMs, time } = input;
  if (move) controls.reversal = reverseMs ? { since: time, seconds: reverseMs / 1e3 } : null;
  if (reactionMs !== undefined)
    controls.reaction = reactionMs === null ? null : { seconds: reactionMs / 1e3, fireTime: null };
}

/** At the start of a frame: presses the keys that have fallen due. */
export function runScript(controls: InputState, engine: EngineApi): void {
  const { reversal, reaction, move, target } = controls;
  if (reversal && move && engine.now() >= reversal.since + reversal.seconds) {
    reversal.since += reversal.seconds;
    controls.move = { x: 0 - move.x, y: 0 - move.y };
  }
  if (reaction && engine.now() >= (reaction.fireTime ?? Infinity)) {
    reaction.fireTime = engine.now() + REPEAT_FIRE_SECONDS;
    controls.buttons |= Button.fire;
    engine.instant(GameEvent.Reacted, Number(target));
  }
}

// #region watch-for-enemy
/** After a frame is drawn: an enemy who has come into sight starts the reaction time. */
export function watchForEnemy(controls: InputState, level: ClientLevel, engine: EngineApi): void {
  const { reaction } = controls;
  if (!reaction) return;
  const enemy = enemyInSight(level, engine, controls.target);
  if (enemy === undefined) return void (reaction.fireTime = null);
  controls.target = enemy;
  if (reaction.fireTime !== null) return;
  reaction.fireTime = engine.now() + reaction.seconds;
  engine.instant(GameEvent.EnemySeen, enemy);
}
// #endregion

/**
 * In sight is a clear line from centre to centre, so neither side of a corner sees more. The
 * player stays with the enemy whom they are aiming at.
 */
function enemyInSight(
  level: ClientLevel,
  { cvars }: EngineApi,
  target: InputState['target'],
): number | undefined {
  const scene = drawnScenes(level)?.from;
  const own = drawnOwnPlayer(level, cvars).body;
  if (!scene || !own.alive) return undefined;
  const boxes = solids(level.map, scene.doorOpen);
  const isSeen = ({ id, alive }: Body): boolean =>
    alive && id !== own.id && isClear(own, drawnPlayer(level, id)!.body, boxes);
  const { bodies } = scene;
  return (bodies.find((body) => body.id === target && isSeen(body)) ?? bodies.find(isSeen))?.id;
}
