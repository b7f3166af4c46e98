import { Instant } from '../../engine/events/signals.ts';
import type { HostTrace, PacketTable, EngineTrace } from '../../sim/recording/host-trace.ts';

export const NET_GRAPH_FRAMES = 50;
const MAX_SAMPLE_SECONDS = 0.25;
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
  lossShare: number;
  /** The share of commands that had to wait for a later packet. */
  chokeShare: number;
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

function readServer(host: HostTrace, time: number): ServerReading | null {
  const rows = recentFrames(host, time);
  const { time: start, end, frameTime, serverTick } = host.frames.columns;
  if (!(serverTick.at(rows.at(-1) ?? -1) > 0)) return null;
  const capped = (seconds: number): number => Math.min(seconds, MAX_SAMPLE_SECONDS);
  const samples = rows.map((row) => capped(end.at(row) - start.at(row)));
  // The first frame of a run has no frame before it to measure a gap from.
  const gaps = rows.filter((row) => row > 0).map((row) => capped(frameTime.at(row)));
  return {
    computeSeconds: mean(samples),
    computeDeviationSeconds: deviation(samples),
    startDeviationSeconds: deviation(gaps),
    samples,
  };
}

function readLink(client: HostTrace, server: HostTrace, time: number): LinkReading {
  const seconds = Math.min(LINK_WINDOW_SECONDS, time) || LINK_WINDOW_SECONDS;
  const within = (table: Pick<PacketTable, 'rowAt'>): number[] =>
    rowRange(table.rowAt(time - seconds) + 1, table.rowAt(time) + 1);
  const transits = (table: PacketTable): number[] =>
    within(table).map((row) => table.columns.transitSeconds.at(row));
  const up = transits(client.commandPackets);
  const standIn = client.role === 'dedicated';
  // A server goes on sending until it learns that its client has gone. A client that is there sends too.
  const down = standIn || up.length > 0 ? transits(server.snapshots) : [];
  const [arrivedUp, arrivedDown] = [up.filter(Number.isFinite), down.filter(Number.isFinite)];
  const arrived = arrivedUp.length + arrivedDown.length;
  const sent = up.length + down.length;
  const choked = within(client.instants(Instant.CommandChoked)).length;
  const snapshots = standIn ? arrivedDown : within(client.instants(Instant.SnapshotRead));
  return {
    pingSeconds: arrived > 0 ? mean(arrivedUp) + mean(arrivedDown) : null,
    lossShare: sent > 0 ? 1 - arrived / sent : 0,
    chokeShare: choked > 0 ? choked / (choked + up.length) : 0,
    commandPacketsPerSecond: up.length / seconds,
    snapshotsPerSecond: snapshots.length / seconds,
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
