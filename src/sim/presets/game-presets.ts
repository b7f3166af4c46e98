import type { ScenarioInput } from '../scenario/schema.ts';
import { duel } from './duel.ts';
import { LOAD_COSTS_MS } from './load-costs.ts';
import { ROUTINES } from './routines.ts';

const TWO_HOSTS = { role: 'client', remoteServer: { costsMs: LOAD_COSTS_MS } } as const;
/** CS:GO's defaults, where the model's own are 0. */
const CSGO = { rate: 196_608, cl_interp: 0.03125 };
/** Each way, for players 1 to 9. */
const LAGS_MS = [10, 45, 20, 70, 15, 30, 55, 25, 35];

/** The presets in which somebody plays. */
export const GAME_PRESETS = {
  prediction: {
    scenario: {
      ...TWO_HOSTS,
      duration: 4,
      cvars: { ...CSGO, net_fakelag: 100 },
      inputs: [
        { time: 0.2, throw: true },
        { time: 0.9, move: 'right' },
        { time: 2.2, move: 'none' },
      ],
    },
    view: { start: 1.4, end: 1.9, playhead: 1.76 },
    panel: 'world',
  },
  lagCompensation: {
    scenario: {
      ...TWO_HOSTS,
      duration: 4,
      strafers: 1,
      cvars: { ...CSGO, net_fakelag: 75 },
      inputs: [
        { time: 0, aimAt: 1 },
        { time: 1.9, fire: true },
        { time: 2.8, fire: true },
      ],
    },
    view: { start: 1.86, end: 2.14, playhead: 1.99 },
    panel: 'world',
  },
  packetLoss: {
    scenario: {
      ...TWO_HOSTS,
      duration: 6,
      seed: 6,
      strafers: 1,
      cvars: { ...CSGO, net_fakelag: 50, net_fakejitter: 10, net_fakeloss: 50 },
      inputs: Array.from({ length: 9 }, (_, turn) => ({
        time: (5 + 6 * turn) / 10,
        move: turn === 8 ? 'none' : turn % 2 === 0 ? 'right' : 'left',
      })),
    },
    view: { start: 1, end: 1.5, playhead: 1.34 },
    panel: 'world',
  },
  choke: {
    scenario: {
      ...TWO_HOSTS,
      duration: 5,
      bots: 9,
      cvars: { ...CSGO, rate: 16_000, net_fakelag: 20 },
      inputs: ROUTINES.walks,
    },
    view: { start: 2, end: 2.2, playhead: 2.1 },
    panel: 'network',
  },
  duel: {
    scenario: {
      ...duel({
        peeker: { pingMs: 40, reactionMs: 250, cvars: CSGO },
        holder: { pingMs: 80, reactionMs: 200, cvars: CSGO },
      }),
      ...TWO_HOSTS,
    },
    view: { start: 1.1, end: 1.6, playhead: 1.45 },
    panel: 'world',
  },
  tenPlayers: {
    scenario: {
      ...TWO_HOSTS,
      tickrate: 128,
      duration: 5,
      map: 'depot',
      cvars: { ...CSGO, sv_minupdaterate: 128, net_fakelag: 20 },
      inputs: ROUTINES.walks,
      otherClients: LAGS_MS.map((net_fakelag, index) => ({
        cvars: { ...CSGO, net_fakelag, fps_max: index % 2 === 0 ? 144 : 240 },
        inputs: index % 3 === 2 ? ROUTINES.fights : ROUTINES.walks,
      })),
    },
    view: { start: 0.96, end: 1.08, playhead: 1.02 },
    panel: 'world',
  },
  doorAndGrenade: {
    scenario: {
      duration: 7,
      inputs: [
        { time: 0.1, move: 'right' },
        { time: 1.35, move: 'none', use: true },
        { time: 2, throw: true },
      ],
    },
    view: { start: 1.2, end: 3.3, playhead: 2.32 },
    panel: 'world',
  },
} satisfies Record<string, { scenario: ScenarioInput; view: object; panel: string }>;
