import { Instant } from '../../engine/events/signals.ts';
import type { HostTrace, EngineTrace } from '../../sim/recording/host-trace.ts';
import { snapshotTraffic, trafficOf } from '../../sim/recording/traffic.ts';

export const NET_GRAPH_FRAMES = 50;
export const MAX_SAMPLE_SECONDS = 0.25;
/** Rates, ping and loss look back this far. */
const LINK_WINDOW_SECONDS = 1;

export interface ServerReading {
  /** `sv`: the mean time that a frame spends computing. */
  computeSeconds: number;
  /** `+-`: the standard deviation of those times. */
  computeDeviationSeconds: number;
  /** `var`: the standard deviation of the gaps between the starts of frames. */
  startDeviationSeconds: number;
  /** Each frame's computing time, oldest first. */
  samples: number[];
}

export interface LinkReading {
  /** Null while nothing gets through. */
  pingSeconds: number | null;
  /** The share of the server's packets that never arrive. */
  lossShare: number;
  /** The share of snapshots that the server skipped to keep within `rate`. */
  chokeShare: number;
  bytesInPerSecond: number;
  bytesOutPerSecond: number;
  commandPacketsPerSecond: number;
  snapshotsPerSecond: number;
}

export interface NetGraphReading {
  tickInterval: number;
  /** Null on a dedicated server, which draws nothing. */
  fps: number | null;
  /** Null when the server is a stand-in, or not running. */
  server: ServerReading | null;
  link: LinkReading;
}

/** What `net_graph` would show at `time`. */
export function netGraphAt(trace: EngineTrace, time: number): NetGraphReading {
  const [own, server = own] = trace.hosts;
  const gaps = recentFrames(own, time).map((row) => own.frames.columns.frameTime.at(row));
  return {
    tickInterval: own.tickInterval,
    fps: own.role === 'dedicated' ? null : mean(gaps) > 0 ? 1 / mean(gaps) : 0,
    server: readServer(server, time),
    link: readLink(own, server, time),
  };
}

/** The last frames that had ended by `time`. */
export function recentFrames({ frames }: HostTrace, time: number): number[] {
  let last = frames.rowAt(time);
  if (frames.columns.end.at(last) > time) last--;
  return rowRange(Math.max(frames.first, last + 1 - NET_GRAPH_FRAMES), last + 1);
}

/**
 * The first frame that `sv` counts, and from whose start `var` measures. A dedicated server's launch
 * frame runs no tick, and the engine counts it as 1 ms, so the next one comes that much early.
 */
export const firstMeasuredRow = ({ role }: HostTrace): number => (role === 'dedicated' ? 1 : 0);

function readServer(host: HostTrace, time: number): ServerReading | null {
  const first = firstMeasuredRow(host);
  const rows = recentFrames(host, time).filter((row) => row >= first);
  const { time: start, end, frameTime, serverTick } = host.frames.columns;
  if (!(serverTick.at(rows.at(-1) ?? -1) > 0)) return null;
  const capped = (seconds: number): number => Math.min(seconds, MAX_SAMPLE_SECONDS);
  const samples = rows.map((row) => capped(end.at(row) - start.at(row)));
  const gaps = rows.filter((row) => row > first).map((row) => capped(frameTime.at(row)));
  return {
    computeSeconds: mean(samples),
    computeDeviationSeconds: deviation(samples),
    startDeviationSeconds: deviation(gaps),
    samples,
  };
}

function readLink(client: HostTrace, server: HostTrace, time: number): LinkReading {
  const seconds = Math.min(LINK_WINDOW_SECONDS, time) || LINK_WINDOW_SECONDS;
  const from = time - seconds;
  const up = trafficOf(client.commandPackets, from, time);
  const standIn = client.role === 'dedicated';
  // A server goes on sending until it learns that its client has gone. A client that is there sends too.
  const down = snapshotTraffic(server, standIn || up.sent > 0 ? from : time, time);
  const read = client.instants(Instant.SnapshotRead);
  const isSilent = up.transitSeconds === null && down.transitSeconds === null;
  return {
    pingSeconds: isSilent ? null : (up.transitSeconds ?? 0) + (down.transitSeconds ?? 0),
    lossShare: down.lossShare,
    chokeShare: down.chokeShare,
    bytesInPerSecond: down.arrivedBytesPerSecond,
    bytesOutPerSecond: up.bytesPerSecond,
    commandPacketsPerSecond: up.sent / seconds,
    snapshotsPerSecond: (standIn ? down.sent : read.rowAt(time) - read.rowAt(from)) / seconds,
  };
}

function rowRange(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}

function mean(values: readonly number[]): number {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : 0;
}

function deviation(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}
