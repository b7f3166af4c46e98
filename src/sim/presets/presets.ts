import type { ScenarioInput } from '../scenario/schema.ts';
import { GAME_PRESETS } from './game-presets.ts';
import { LOAD_COSTS_MS } from './load-costs.ts';

export interface Preset {
  scenario: ScenarioInput;
  /** The stretch of time, in seconds, that shows the preset's point, and the moment to look at. */
  view: { start: number; end: number; playhead: number };
  /** The lab's panel that shows the point, if the timeline alone does not. */
  panel?: string;
}

/** Each shows one thing. Names and descriptions are in `messages.ts`. */
export const PRESETS = {
  steady: { scenario: {}, view: { start: 0.999, end: 1.041, playhead: 1.017 } },
  sixtyOnSixtyFour: {
    scenario: { cvars: { fps_max: 60 } },
    view: { start: 0.1, end: 0.4, playhead: 0.251 },
  },
  hitch: {
    scenario: { events: [{ type: 'hitch', time: 1, ms: 250 }] },
    view: { start: 0.96, end: 1.32, playhead: 1.257 },
  },
  overloaded: {
    scenario: {
      role: 'dedicated',
      tickrate: 128,
      clients: 10,
      costsMs: { server: 2, serverPerPlayer: 1, snapshot: 0.05 },
    },
    view: { start: 0, end: 0.7, playhead: 0.55 },
  },
  dedicated: {
    scenario: { role: 'dedicated', tickrate: 128, clients: 10, costsMs: LOAD_COSTS_MS },
    view: { start: 0.997, end: 1.06, playhead: 1.016 },
  },
  threaded: {
    scenario: { cvars: { host_thread_mode: 2, fps_max: 120 }, costsMs: { server: 5, render: 4 } },
    view: { start: 0.995, end: 1.06, playhead: 1.022 },
  },
  changeLevel: {
    scenario: { script: [{ time: 1, command: 'changelevel depot' }] },
    view: { start: 0.8, end: 2.6, playhead: 1.4 },
  },
  failedMap: {
    scenario: { start: 'menu', script: [{ time: 1, command: 'map broken' }] },
    view: { start: 0.8, end: 2.1, playhead: 1.4 },
  },
  fullQueue: {
    scenario: { display: { refreshHz: 144, gpuMs: 8, framesInFlight: 3 } },
    view: { start: 0.995, end: 1.055, playhead: 1.012 },
    panel: 'screen',
  },
  missedRefresh: {
    scenario: {
      display: { gpuMs: 10, vsync: true, framesInFlight: 2, images: 2 },
      events: [{ type: 'hitch', stage: 'gpu', time: 1, ms: 12 }],
    },
    view: { start: 0.99, end: 1.13, playhead: 1.04 },
    panel: 'screen',
  },
  ...GAME_PRESETS,
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
