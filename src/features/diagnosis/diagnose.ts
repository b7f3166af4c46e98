import { tickIntervalFor } from '../../engine/tick-interval.ts';
import { NET_GRAPH_FRAMES } from '../network/net-graph-reading.ts';
import type { Readings } from './readings.ts';

/** Each is also an anchor on the page. */
export const CAUSES = ['overload', 'stalls', 'wake-ups', 'choke', 'loss', 'healthy'] as const;
export type Cause = (typeof CAUSES)[number];
type Fault = Exclude<Cause, 'healthy'>;

/** Rules of thumb, not the engine's. The page states them. Shares are of one tick. */
const THRESHOLDS = {
  busyShare: 0.75,
  varShare: 0.1,
  spreadShare: 0.25,
  fpsShare: 0.9,
  percent: 1,
};
export const CSGO_DEFAULT_RATE = 196_608;
const HIGH_PING_MS = 100;
/** Stands in for a `+-` that was not given, as a share of `sv`. */
const USUAL_SPREAD = 0.1;

export type Doubt =
  | 'noServer'
  | 'noLink'
  | 'noVar'
  | 'noSv'
  | 'noSpread'
  | 'littleRoom'
  | 'emptyServer'
  | 'fpsMismatch'
  | 'highRate'
  | 'highPing';

export interface Diagnosis {
  cause: Cause;
  /** Further faults that the numbers show, worst first. */
  others: Fault[];
  tickrate: number;
  /** Where the tick rate came from, if it was not given and matters. */
  guess: 'fromFps' | 'assumed' | null;
  /** The cause at 128 tick, if 64 was assumed and the two differ. */
  at128: Cause | null;
  doubts: Doubt[];
}

/** Null if none of the numbers can show a fault. */
export function diagnose(readings: Readings): Diagnosis | null {
  const { tick, sv, spread, fps, players, loss, choke, ping = 0, rate = 0 } = readings;
  const hasServer = [sv, spread, readings.var, fps].some((value) => value !== undefined);
  const hasLink = loss !== undefined || choke !== undefined;
  if (!hasServer && !hasLink) return null;

  // `stats` gives no tick rate, but a server never runs more frames than ticks.
  const is128 = fps !== undefined && fps > 64 / THRESHOLDS.fpsShare;
  const tickrate = 1 / tickIntervalFor(tick ?? (is128 ? 128 : 64));
  const tickMs = 1e3 / tickrate;
  const isSettled = is128 || (fps !== undefined && fps > 62 && (sv ?? 0) < tickMs * 0.9);
  const guess = tick !== undefined || !hasServer ? null : isSettled ? 'fromFps' : 'assumed';
  const [first, ...others] = faultsIn(readings, tickrate);
  const cause = first ?? 'healthy';
  const at128 = guess === 'assumed' ? (faultsIn(readings, 128)[0] ?? 'healthy') : cause;

  const isHealthy = cause === 'healthy';
  const isServerFault = [first, ...others].some(
    (each) => each && each !== 'choke' && each !== 'loss',
  );
  const isFpsOff =
    fps !== undefined &&
    (fps * THRESHOLDS.fpsShare > tickrate || (!isServerFault && isSlow(readings, tickrate)));
  const doubts: Record<Doubt, boolean> = {
    emptyServer: players === 0 && hasServer,
    fpsMismatch: isFpsOff,
    noSv: sv === undefined && (isServerFault || (isHealthy && hasServer)),
    noSpread: cause === 'wake-ups' && sv !== undefined && spread === undefined,
    noVar: isHealthy && hasServer && readings.var === undefined,
    littleRoom: !isServerFault && (sv ?? 0) >= THRESHOLDS.busyShare * tickMs,
    noServer: !hasServer,
    noLink: isHealthy && (loss === undefined || choke === undefined),
    highRate: cause === 'choke' && rate >= CSGO_DEFAULT_RATE,
    highPing: ping >= HIGH_PING_MS,
  };
  return {
    cause,
    others,
    tickrate,
    guess,
    at128: at128 === cause ? null : at128,
    doubts: (Object.keys(doubts) as Doubt[]).filter((doubt) => doubts[doubt]),
  };
}

const isSlow = ({ fps = Infinity }: Readings, tickrate: number): boolean =>
  fps < THRESHOLDS.fpsShare * tickrate;

/** An overloaded server comes first, as it spoils the game for everyone. The rest go by how far they pass their thresholds. */
function faultsIn(readings: Readings, tickrate: number): Fault[] {
  const { loss = 0, choke = 0 } = readings;
  const faults: [Fault, number][] = [
    serverFault(readings, tickrate),
    ['loss', loss / THRESHOLDS.percent],
    ['choke', choke / THRESHOLDS.percent],
  ];
  return faults
    .filter(([, severity]) => severity >= 1)
    .sort((a, b) => b[1] - a[1])
    .map(([fault]) => fault);
}

/** The likeliest fault of the server, and its severity, which is under 1 if there is none. */
function serverFault(readings: Readings, tickrate: number): [Fault, number] {
  const { sv, spread, var: variation } = readings;
  const tickMs = 1e3 / tickrate;
  if (sv === undefined) {
    if (variation === undefined && isSlow(readings, tickrate))
      return ['overload', Number.MAX_VALUE];
  } else {
    const stray = spread ?? USUAL_SPREAD * sv;
    // A few huge frames raise sv too, but they raise +- as far.
    const isFull = sv >= THRESHOLDS.busyShare * tickMs && sv + 2 * stray >= tickMs && stray < sv;
    if (isFull) return ['overload', Number.MAX_VALUE];
  }

  const spreadSeverity = (spread ?? 0) / (THRESHOLDS.spreadShare * tickMs);
  if (variation === undefined)
    return spreadSeverity < 1 && isSlow(readings, tickrate)
      ? ['wake-ups', 1]
      : ['stalls', spreadSeverity];

  const varSeverity = variation / (THRESHOLDS.varShare * tickMs);
  // No sample lies further from the mean than this many deviations.
  const longestMs = (sv ?? tickMs) + Math.sqrt(NET_GRAPH_FRAMES - 1) * (spread ?? 0);
  const isInside = (spread ?? 0) >= variation / 2 && longestMs > tickMs;
  return isInside ? ['stalls', Math.max(varSeverity, spreadSeverity)] : ['wake-ups', varSeverity];
}
