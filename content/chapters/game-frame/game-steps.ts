import { Span, SPANS, type SpanKey } from '../../../src/engine/events/spans.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { GameEvent } from '../../../src/game/events.ts';

/** The plugins, then steps 1 to 7 of `GameFrame`. */
export const GAME_STEPS = ['plugins', 1, 2, 3, 4, 5, 6, 7] as const;
export type GameStep = (typeof GAME_STEPS)[number];

const STEP_OF_SPAN: Partial<Record<SpanKey, GameStep>> = {
  Plugins: 'plugins',
  Cleanup: 1,
  PreThink: 2,
  StartFrame: 2,
  NavMesh: 3,
  Physics: 4,
  PostThink: 5,
  EventQueue: 5,
  ClientData: 6,
  EndFrame: 6,
  PropertyEvents: 7,
};

export interface GameMoment {
  time: number;
  tick: number;
  step: GameStep;
}

/** The tick and step whose work was done at `time`, on the main thread; null outside the game. */
export function gameMomentAt(host: HostTrace, time: number): GameMoment | null {
  const row = host.ticks.rowAt(time);
  if (row < host.ticks.first) return null;
  const { start, serverTick } = host.ticks.row(row);
  // A step advances the clock before it acts, so what it does is timed at the end of its span.
  const begun = host.threads.main.spansBetween(start, time);
  const last = begun.at(-1);
  const step = last && time <= last.end ? STEP_OF_SPAN[SPANS[last.span]!.key] : undefined;
  if (step === undefined) return null;
  const isSecondCleanup = step === 1 && begun.some(({ span }) => span === Span.Physics);
  return { time, tick: serverTick, step: isSecondCleanup ? 6 : step };
}

/** The tick and step of the first instant of this name at or after `from`. */
export function findGameMoment(
  host: HostTrace,
  name: keyof typeof GameEvent,
  from = 0,
): GameMoment | null {
  const instants = host.instants(name);
  const row = instants.rowFrom(from);
  return row < instants.length ? gameMomentAt(host, instants.columns.time.at(row)) : null;
}
