import { range } from 'd3';
import type { ScenarioInput } from '../../sim/scenario/schema.ts';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { netGraphAt, recentFrames } from '../network/net-graph-reading.ts';
import type { Cause } from './diagnose.ts';
import type { Readings } from './readings.ts';

/** What can be planted in a modelled server and its link. */
export interface Setup {
  tickrate: number;
  players: number;
  pingMs: number;
  seconds: number;
  /** The mean work in a tick, and the scenario's `jitter`. */
  workMs: number;
  jitter: number;
  /** A hold-up in the tick or in the sleep, and the time from one to the next. */
  stallMs: number;
  lateMs: number;
  everyMs: number;
  lossPercent: number;
  /** 0 is no limit. */
  rate: number;
}

export const HEALTHY: Setup = {
  tickrate: 128,
  players: 10,
  pingMs: 30,
  seconds: 3,
  workMs: 2.5,
  jitter: 0.2,
  stallMs: 0,
  lateMs: 0,
  everyMs: 125,
  lossPercent: 0,
  rate: 0,
};

/** The page's examples: one server, with each cause planted in turn. */
export const EXAMPLES: Readonly<Record<Cause, Setup>> = {
  overload: { ...HEALTHY, workMs: 7.9 },
  stalls: { ...HEALTHY, stallMs: 14 },
  'wake-ups': { ...HEALTHY, lateMs: 8 },
  choke: { ...HEALTHY, rate: 16_000 },
  loss: { ...HEALTHY, lossPercent: 8 },
  healthy: HEALTHY,
};

/** The part of a tick's work that the players bring, so that fewer of them help in the lab. */
const PLAYERS_SHARE = 0.75;
/** Bots make packets of uneven size, without which choke could only be 0%, 50%, 67% and so on. */
const MAX_BOTS = 3;

const rounded = (value: number): number => Number(value.toPrecision(4));

export function scenarioOf(setup: Setup): ScenarioInput {
  const { tickrate, players, workMs, everyMs, rate, seconds } = setup;
  const bots = rate > 0 ? Math.min(MAX_BOTS, players - 1) : 0;
  const holdUps = (stage: 'server' | 'sleep', ms: number) =>
    range(everyMs / 2, ms > 0 ? seconds * 1e3 : 0, everyMs).map((atMs) => ({
      type: 'hitch' as const,
      host: 'server' as const,
      stage,
      time: rounded(atMs / 1e3),
      ms: rounded(ms),
    }));
  return {
    role: 'client',
    tickrate,
    duration: seconds,
    clients: players - bots,
    bots,
    remoteServer: {
      jitter: rounded(Math.min(1, setup.jitter)),
      costsMs: {
        server: rounded(workMs * (1 - PLAYERS_SHARE)),
        serverPerPlayer: rounded((workMs * PLAYERS_SHARE) / players),
      },
    },
    cvars: {
      fps_max: 144,
      cl_updaterate: 128,
      net_fakelag: setup.pingMs / 2,
      net_fakeloss: rounded(Math.min(100, setup.lossPercent)),
      rate: Math.round(rate),
    },
    events: [...holdUps('server', setup.stallMs), ...holdUps('sleep', setup.lateMs)],
  };
}

/** What `net_graph` and `stats` would show at `time`. */
export function readingsAt(trace: EngineTrace, time: number): Readings {
  const { server, link, tickInterval } = netGraphAt(trace, time);
  const rows = recentFrames(trace.server, time);
  const seconds = rows.reduce((sum, row) => sum + trace.server.frames.columns.frameTime.at(row), 0);
  return {
    tick: 1 / tickInterval,
    ...(server && {
      sv: server.computeSeconds * 1e3,
      spread: server.computeDeviationSeconds * 1e3,
      var: server.startDeviationSeconds * 1e3,
      fps: rows.length / seconds,
    }),
    loss: link.lossShare * 100,
    choke: link.chokeShare * 100,
    ...(link.pingSeconds !== null && { ping: link.pingSeconds * 1e3 }),
  };
}
