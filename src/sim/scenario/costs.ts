import { Span, SPANS, type SpanKey } from '../../engine/events/spans.ts';

/** A model of a fast PC, in milliseconds. These defaults are part of scenario version 1. */
export const DEFAULT_COSTS_MS = {
  /** For each tick. */
  input: 0.1,
  server: 0.8,
  client: 0.2,
  /** On the server: for each player and bot in a tick, and for each snapshot that it sends. */
  serverPerPlayer: 0,
  snapshot: 0,
  /** For each frame. `clientFrame` is prediction and the client DLL's other hooks. */
  clientFrame: 0.2,
  render: 1.2,
  sound: 0.1,
  /** For each level. */
  load: 800,
  /** How much longer than asked a sleep lasts. */
  oversleep: 0.01,
};

export type Costs = typeof DEFAULT_COSTS_MS;
export type CostName = keyof Costs;

/** Every call of the outer frame takes this long, or a sleep of zero would never end. */
export const CALL_SECONDS = 10e-6;

/** How a stage's cost is spread over its spans, as self time before any child span. */
const SHARES: Partial<Record<CostName, Partial<Record<SpanKey, number>>>> = {
  input: { Input: 0.4, Move: 0.6 },
  server: {
    ServerNetwork: 0.12,
    Think: 0.01,
    Plugins: 0.02,
    Cleanup: 0.02,
    PreThink: 0.05,
    StartFrame: 0.02,
    NavMesh: 0.03,
    Physics: 0.33,
    PostThink: 0.05,
    EventQueue: 0.04,
    ClientData: 0.04,
    EndFrame: 0.08,
    PropertyEvents: 0.02,
    SendUpdates: 0.15,
    // The shares above add up to 1, as Cleanup runs twice. HLTV costs extra.
    Hltv: 0.1,
  },
  client: { Client: 1 },
  clientFrame: { FrameStart: 0.15, Prediction: 0.5, ExtraMouse: 0.15, ClientUpdate: 0.2 },
  render: { Render: 1 },
  sound: { Sound: 1 },
  load: { BeginMapLoad: 0.02, LoadLevel: 0.98, HS_GAME_SHUTDOWN: 0.05 },
};

/** Seconds for each span id. */
export function spanCosts(costsMs: Costs): Float64Array {
  const seconds = new Float64Array(SPANS.length);
  for (const [stage, shares] of Object.entries(SHARES)) {
    for (const [key, share] of Object.entries(shares)) {
      seconds[Span[key as SpanKey]] = (costsMs[stage as CostName] / 1e3) * share;
    }
  }
  // So short that they change nothing, but long enough to be seen in a call stack.
  seconds[Span.Commands] = seconds[Span.HS_SHUTDOWN] = CALL_SECONDS;
  return seconds;
}

export const HITCH_STAGES = [
  'input',
  'server',
  'client',
  'render',
  'sound',
  'sleep',
  'gpu',
] as const;
export type HitchStage = (typeof HITCH_STAGES)[number];

/** The span that a hitch lengthens. In `sleep` the whole process stands still. */
export const HITCH_SPANS: Readonly<Record<Exclude<HitchStage, 'gpu'>, number>> = {
  input: Span.Input,
  server: Span.Physics,
  client: Span.Client,
  render: Span.Render,
  sound: Span.Sound,
  sleep: Span.Sleep,
};
