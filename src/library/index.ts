// These names are the public API: docs/library.md describes them, and a test pins the list.
export type { FrameRow as Frame } from '../sim/recording/frame-row.ts';
export { InputError } from '../i18n/input-error.ts';
export type { Timer } from '../sim/realtime/real-clock.ts';
export type { ScenarioInput as Scenario } from '../sim/scenario/schema.ts';
export type { PublicSummary as Summary } from '../sim/recording/summary.ts';
export type { ClientHooks, Engine, Game, ServerHooks } from './game.ts';
export { createLoop, type Loop, type LoopOptions } from './loop.ts';
export { runRealtime, runScenario, type RealtimeOptions, type RunOptions } from './run.ts';
export type { HostTrace, Message, Span, Trace } from './trace.ts';
