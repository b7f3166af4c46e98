import { GameEvent } from '../events.ts';
import type { EngineApi } from '../../engine/ports.ts';
import type { ClientLevel } from './client-state.ts';

// These record the instants from which a key press's latency is measured. They change nothing in the game.

export function notePressPredicted(level: ClientLevel, engine: EngineApi): void {
  if (level.unpredictedPress === null) return;
  engine.instant(GameEvent.PressPredicted, level.unpredictedPress);
  level.unpredictedPress = null;
}

/** The result first shows when interpolation passes the snapshot before the acknowledging one. */
export function notePressAnswered(level: ClientLevel, engine: EngineApi, number: number): void {
  engine.instant(GameEvent.PressAnswered, number);
  level.undrawnPresses.push({ number, afterTick: level.scenes.at(-2)?.tick ?? -Infinity });
}

export function notePressesDrawn(
  { undrawnPresses, drawnTick }: ClientLevel,
  engine: EngineApi,
): void {
  while (undrawnPresses.length > 0 && undrawnPresses[0]!.afterTick < drawnTick)
    engine.instant(GameEvent.PressDrawn, undrawnPresses.shift()!.number);
}
