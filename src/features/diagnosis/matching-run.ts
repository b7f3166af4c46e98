import { least, range } from 'd3';
import { clamp } from '../../base/clamp.ts';
import { keysOf } from '../../base/keys.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { snapshotTraffic } from '../../sim/recording/traffic.ts';
import { withDefaults } from '../../sim/scenario/defaults.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Simulation } from '../../sim/simulation.ts';
import type { Job } from '../../trace/job.ts';
import { NET_GRAPH_FRAMES } from '../network/net-graph-reading.ts';
import type { Diagnosis } from './diagnose.ts';
import { HEALTHY, readingsAt, scenarioOf, type Setup } from './model-server.ts';
import type { Readings } from './readings.ts';

/** How far a run's number may be from the operator's and still match: this much, or this share of it. */
const TOLERANCES = {
  sv: [0.1, 0.1],
  spread: [0.15, 0.2],
  var: [0.15, 0.2],
  fps: [2, 0.05],
  loss: [1, 0.2],
  choke: [1, 0.2],
  ping: [2, 0.05],
} as const;

export type Measure = keyof typeof TOLERANCES;
export const MEASURES = keysOf(TOLERANCES);

/** In tolerances, so a miss is anything over 1. */
function distance(measure: Measure, wanted: Readings, got: Readings): number {
  const target = wanted[measure];
  if (target === undefined) return 0;
  const [amount, share] = TOLERANCES[measure];
  return Math.abs((got[measure] ?? 0) - target) / Math.max(amount, share * target);
}

export interface MatchingRun {
  setup: Setup;
  scenario: Scenario;
  trace: EngineTrace;
  /** The moment at which `net_graph` is read. */
  time: number;
  readings: Readings;
  misses: Measure[];
  error: number;
}

const SLICE_SECONDS = 0.25;
/** By then every player has joined, and `net_graph` has a full second behind it. */
const FIRST_MOMENT_SECONDS = 1.75;
const MAX_RUNS = 60;
/** A sum of squared distances that no search need improve on. */
const GOOD_ERROR = 0.15;
const NEAR_ONE_TICK = [0.96, 1, 1.01, 1.02, 1.027, 1.033, 1.05];
const RATE_HALVINGS = 9;

function* attempt(setup: Setup, wanted: Readings): Job<MatchingRun> {
  const scenario = withDefaults(scenarioOf(setup));
  const simulation = new Simulation(scenario);
  for (const time of [...range(SLICE_SECONDS, setup.seconds, SLICE_SECONDS), Infinity]) {
    simulation.runUntil(time);
    yield;
  }
  const { trace } = simulation;
  const moments = range(FIRST_MOMENT_SECONDS, setup.seconds, setup.seconds / 48).map((time) => {
    const readings = readingsAt(trace, time);
    const distances = MEASURES.map((measure) => distance(measure, wanted, readings));
    return {
      time,
      readings,
      misses: MEASURES.filter((_, index) => distances[index]! > 1),
      error: distances.reduce((sum, each) => sum + each ** 2, 0),
    };
  });
  return { setup, scenario, trace, ...least(moments, ({ error }) => error)! };
}

type Knob = 'workMs' | 'jitter' | 'stallMs' | 'lateMs' | 'everyMs' | 'lossPercent' | 'rate';

/** First guesses, and the knobs to turn. Only what was diagnosed is planted, so a wrong diagnosis shows as a miss. */
function firstGuesses(wanted: Readings, diagnosis: Diagnosis): [Setup[], Knob[]] {
  const { tickrate, cause, others } = diagnosis;
  const tickMs = 1e3 / tickrate;
  const faults = new Set([cause, ...others]);
  const { sv = tickMs * (faults.has('overload') ? 1.1 : 0.3), loss = 0 } = wanted;
  const { spread = 0.1 * sv, var: variation = faults.has('stalls') ? spread : 0 } = wanted;
  const base: Setup = {
    ...HEALTHY,
    tickrate,
    players: Math.max(1, wanted.players ?? HEALTHY.players),
    pingMs: wanted.ping ?? HEALTHY.pingMs,
    // Long frames need a long run to fill net_graph's window.
    seconds: HEALTHY.seconds + Math.floor((1.2 * NET_GRAPH_FRAMES * sv) / 1e3),
    workMs: sv,
    jitter: clamp((2.2 * spread) / (sv || 1), 0.02, 1),
    lossPercent: loss,
  };
  const link: Knob[] = loss > 0 ? ['lossPercent'] : [];
  if (faults.has('overload')) {
    // Just past one tick of work, a little more makes the frames much longer, until they reach the clamp.
    const works =
      sv < tickMs ? [sv, 0.9 * sv] : [...NEAR_ONE_TICK, sv / 100].map((ticks) => ticks * tickMs);
    const guesses = works.flatMap((workMs) =>
      [0.05, 0.4].map((jitter) => ({ ...base, workMs, jitter })),
    );
    return [guesses, ['workMs', 'jitter', ...link]];
  }
  // Jitter alone cannot spread the work further than this.
  if (faults.has('stalls') || (spread > sv / 2 && !faults.has('wake-ups'))) {
    const guesses = [5, 12, 25, 50].map((frames) => {
      const stallMs = spread * Math.sqrt(frames);
      const workMs = Math.max(0.2 * sv, sv - stallMs / frames);
      return { ...base, workMs, jitter: 0.2, stallMs, everyMs: frames * tickMs + stallMs };
    });
    return [guesses, ['stallMs', 'workMs', 'everyMs', 'jitter', ...link]];
  }
  if (variation === 0 && !faults.has('wake-ups')) return [[base], ['workMs', 'jitter', ...link]];
  const guesses = [2, 5, 16, 50].flatMap((frames) => {
    const lateMs = (variation || tickMs) * Math.sqrt(frames / 2);
    return [lateMs, lateMs + Math.max(0, tickMs - sv)].map((ms) => ({
      ...base,
      lateMs: ms,
      everyMs: frames * tickMs,
    }));
  });
  return [guesses, ['lateMs', 'workMs', 'jitter', 'everyMs', ...link]];
}

/** Choke rises in steps as the rate falls, so it is found by halving and not by small changes. */
function* rateFor(setup: Setup, chokePercent: number): Job<number> {
  let [low, high] = [100, 100_000];
  for (let halvings = 0; halvings < RATE_HALVINGS; halvings++) {
    const rate = Math.sqrt(low * high);
    const { trace } = yield* attempt({ ...setup, rate }, {});
    const { chokeShare } = snapshotTraffic(trace.server, 1, setup.seconds);
    if (100 * chokeShare > chokePercent) low = rate;
    else high = rate;
  }
  return Math.sqrt(low * high);
}

/** Searches for a run with the diagnosed faults whose `net_graph` shows the operator's numbers. */
export function* findMatchingRun(wanted: Readings, diagnosis: Diagnosis): Job<MatchingRun> {
  const [guesses, knobs] = firstGuesses(wanted, diagnosis);
  const rate = wanted.choke ? yield* rateFor(guesses[0]!, wanted.choke) : 0;
  if (rate > 0) knobs.push('rate');

  let best: MatchingRun | undefined;
  let runs = 0;
  function* improves(setup: Setup): Job<boolean> {
    if (best && (best.error < GOOD_ERROR || runs >= MAX_RUNS)) return false;
    runs++;
    const run = yield* attempt(setup, wanted);
    if (best && run.error >= best.error) return false;
    best = run;
    return true;
  }

  for (const guess of guesses) yield* improves({ ...guess, rate });
  // Each knob is turned up or down for as long as that helps, by ever smaller steps.
  for (const step of [1.4, 1.15, 1.15, 1.05, 1.015, 1.004]) {
    for (const knob of knobs) {
      const turned = (factor: number): Setup => ({
        ...best!.setup,
        [knob]: best!.setup[knob] * factor,
      });
      const factor = (yield* improves(turned(step))) ? step : 1 / step;
      while (yield* improves(turned(factor)));
    }
  }
  return best!;
}
