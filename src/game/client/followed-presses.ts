import { GameEvent } from '../events.ts';
import type { Engine } from '../../engine/ports.ts';
import type { ClientLevel } from './client-state.ts';

// These leave the marks by which a trace follows a key press. They change nothing in the game.

export function notePressPredicted(level: ClientLevel, engine: Engine): void {
  if (level.unpredictedPress === null) return;
  engine.instant(GameEvent.PressPredicted, level.unpredictedPress);
  level.unpredictedPress = null;
}

/** The answer starts to show as soon as the picture moves on from the snapshot before it. */
export function notePressAnswered(level: ClientLevel, engine: Engine, number: number): void {
  engine.instant(GameEvent.PressAnswered, number);
  level.undrawnPresses.push({ number, afterTick: level.scenes.at(-2)?.tick ?? -Infinity });
}

export function notePressesDrawn({ undrawnPresses, drawnTick }: ClientLevel, engine: Engine): void {
  while (undrawnPresses.length > 0 && undrawnPresses[0]!.afterTick < drawnTick)
    engine.instant(GameEvent.PressDrawn, undrawnPresses.shift()!.number);
}
