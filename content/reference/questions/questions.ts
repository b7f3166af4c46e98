import { TICK_RATES_HZ, tickIntervalFor } from '../../../src/engine/tick-interval.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { runScenario } from '../../../src/sim/run-scenario.ts';
import type { LabPlace } from '../../../src/lab/state.ts';
import { summarize, type Summary } from '../../../src/sim/recording/summary.ts';

interface Question {
  scenario: ScenarioInput;
  place: LabPlace;
  chapter: string;
}

const DURATION = 4;

/** The lab opens on `seconds` of the run, from just before its first second is over. */
function question(chapter: string, scenario: ScenarioInput, seconds: number): Question {
  const from = 1 - seconds / 8;
  const place = { from, to: from + seconds, playhead: from + seconds * 0.8 };
  return { chapter, scenario: { duration: DURATION, ...scenario }, place };
}

/** The run behind each answer on the page of common questions. */
export const QUESTIONS = {
  wastedFrames: question('between-ticks', {}, 0.05),
  tickrate100: question('slicing-time', { tickrate: 100 }, 0.05),
  speedUp: question(
    'hitches',
    { cvars: { fps_max: 0 }, costsMs: { clientFrame: 0.1, render: 0.4, sound: 0.05 } },
    0.02,
  ),
  serverFps: question(
    'limiter',
    { role: 'dedicated', tickrate: 128, cvars: { fps_max: 1000 } },
    0.06,
  ),
  busyServer: question(
    'server-tick',
    {
      role: 'dedicated',
      tickrate: 128,
      clients: 20,
      jitter: 0.2,
      costsMs: { server: 2, serverPerPlayer: 0.3, snapshot: 0.1 },
    },
    0.2,
  ),
  menuCap: question('limiter', { start: 'menu', cvars: { fps_max: 0 } }, 0.02),
  underTheCap: question('limiter', { costsMs: { oversleep: 0.2 } }, 0.03),
  lowCap: question('limiter', { cvars: { fps_max: 10 } }, 0.3),
  background: question('limiter', { events: [{ type: 'focus', time: 0, on: false }] }, 0.4),
  freeze: question('hitches', { events: [{ type: 'hitch', time: 1, ms: 500 }] }, 0.7),
  commandRate: question(
    'final-tick',
    { role: 'client', tickrate: 128, cvars: { cl_cmdrate: 128 } },
    0.06,
  ),
};

interface Outcome extends Summary {
  maxTicks: number;
  packetsPerSecond: number;
}

function run({ scenario }: Question, change: ScenarioInput = {}): Outcome {
  const [host] = runScenario({ ...scenario, ...change }).hosts;
  const summary = summarize(host);
  const ticks = Array.from({ length: summary.frames }, (_, frame) =>
    host.frames.columns.ticks.at(frame),
  );
  return {
    ...summary,
    maxTicks: Math.max(...ticks),
    packetsPerSecond: host.commandPackets.length / summary.wallTime,
  };
}

/** Every number that the answers state about a run. */
export const FACTS = {
  usual: run(QUESTIONS.wastedFrames),
  tickrate100: run(QUESTIONS.tickrate100),
  tickRates: TICK_RATES_HZ,
  tickrate66: 1 / tickIntervalFor(66),
  tickrate60: 1 / tickIntervalFor(60),
  speedUp: run(QUESTIONS.speedUp),
  speedUpCapped: run(QUESTIONS.speedUp, { cvars: { fps_max: 1000 } }),
  server: run(QUESTIONS.serverFps),
  busyServer: run(QUESTIONS.busyServer),
  busyServerAt64: run(QUESTIONS.busyServer, { tickrate: 64 }),
  busyServerHalved: run(QUESTIONS.busyServer, { clients: 10 }),
  menuUncapped: run(QUESTIONS.menuCap),
  menuCapped: run(QUESTIONS.menuCap, { cvars: { fps_max: 999 } }),
  overslept: run(QUESTIONS.underTheCap),
  lowCap: run(QUESTIONS.lowCap),
  background: run(QUESTIONS.background),
  backgroundAwake: run(QUESTIONS.background, { cvars: { engine_no_focus_sleep: 0 } }),
  freeze: run(QUESTIONS.freeze),
  commandRate: run(QUESTIONS.commandRate),
  updateRate: run(QUESTIONS.commandRate, { cvars: { cl_updaterate: 128 } }),
};
