import type { SimulationOptions } from '../sim/driver/launch-hosts.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { Timer } from '../sim/realtime/real-clock.ts';
import { RealtimeRun } from '../sim/realtime/realtime-run.ts';
import type { ScenarioInput } from '../sim/scenario/schema.ts';
import { runScenario as simulate } from '../sim/run-scenario.ts';
import { warnOfAllSettings } from '../sim/settings/scenario-warnings.ts';
import { toGameFactory, type Game } from './game.ts';
import { GameRecorder } from './game-recorder.ts';
import { machineTimer } from './machine-timer.ts';
import { misuse } from './messages.ts';
import { readableTrace, type Trace } from './trace.ts';

export interface RunOptions {
  /** In place of the built-in game. With two hosts it is called once for each. */
  game?: Game;
  /** With `false` nothing is recorded, and the trace stays empty. */
  traced?: boolean;
}

export interface RealtimeOptions extends RunOptions {
  /** Ends the run early. The promise still resolves, with the trace so far. */
  signal?: AbortSignal;
  /** In place of this machine's clock and sleeps. */
  timer?: Timer;
}

/** Runs a scenario on a virtual clock, as fast as it can. Throws an `InputError` for a bad one. */
export function runScenario(scenario: ScenarioInput, options: RunOptions = {}): Trace {
  return readableTrace(simulate(scenario, launchOptions(options)));
}

/** Runs a scenario on the real clock, with real sleeps and measured spans. */
export async function runRealtime(
  scenario: ScenarioInput,
  options: RealtimeOptions = {},
): Promise<Trace> {
  const timer = options.timer ?? machineTimer();
  const run = new RealtimeRun(parseScenario(scenario), timer, launchOptions(options));
  await run.runUntil(Infinity, options.signal);
  return readableTrace(run.trace);
}

export function launchOptions(options: RunOptions): SimulationOptions {
  if (typeof options === 'function') throw misuse((m) => m.gameAsOptions);
  const { game, traced = true } = options;
  return {
    game: game && toGameFactory(game),
    tracer: traced ? game && ((trace) => new GameRecorder(trace)) : null,
    onLaunch: warnOfAllSettings,
  };
}
