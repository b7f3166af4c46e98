import { getOrAdd } from '../../base/keys.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { isOwnSpan } from '../../sim/recording/own-names.ts';
import type { SpanName } from '../../trace/thread.ts';
import { isHitch } from '../loop/landmarks.ts';

export interface OwnTime extends SpanName {
  calls: number;
  selfSeconds: number;
}

/** The game's own spans from a frame's start to the next one's, by name, the most self time first. */
export function ownTimes({ frames, process }: HostTrace, frame: number): OwnTime[] {
  const from = frames.columns.time.at(frame);
  const to = frame + 1 < frames.length ? frames.columns.time.at(frame + 1) : Infinity;
  const times = new Map<string, OwnTime>();
  const timeOf = (span: number): OwnTime => {
    const spanName = process.names[span]!;
    return getOrAdd(times, spanName.name, () => ({ ...spanName, calls: 0, selfSeconds: 0 }));
  };
  for (const { lanes } of process.threads) {
    for (const [depth, lane] of lanes.entries()) {
      const { start, end, span } = lane.columns;
      const parents = lanes[depth - 1];
      for (let row = lane.rowFrom(from), last = lane.rowFrom(to); row < last; row++) {
        if (!isOwnSpan(span.at(row))) continue;
        const seconds = end.at(row) - start.at(row);
        const time = timeOf(span.at(row));
        time.calls++;
        time.selfSeconds += seconds;
        const parent = parents?.columns.span.at(parents.rowAt(start.at(row))) ?? NaN;
        if (isOwnSpan(parent)) timeOf(parent).selfSeconds -= seconds;
      }
    }
  }
  return [...times.values()].sort((a, b) => b.selfSeconds - a.selfSeconds);
}

/** A browser may give the frame after a stall the timestamp that it was due at, so the hitch shows one later. */
const MAX_HITCH_DELAY_FRAMES = 2;

export interface Stall {
  /** The frame in which the time went. */
  slowFrame: number;
  /** The frame whose frame time holds it, and whose ticks make up for it. */
  hitchFrame: number;
}

/** The stall that a frame is part of, if the game's own spans account for it. */
export function stallAround(host: HostTrace, frame: number): Stall | undefined {
  const earliest = Math.max(host.frames.first, frame - MAX_HITCH_DELAY_FRAMES);
  for (let slowFrame = frame; slowFrame >= earliest; slowFrame--) {
    const hitchFrame = hitchAfter(host, slowFrame);
    if (hitchFrame !== undefined && hitchFrame >= frame) return { slowFrame, hitchFrame };
  }
  return undefined;
}

/** The first hitch after a frame whose length is within a factor of two of that frame's own spans. */
function hitchAfter(host: HostTrace, frame: number): number | undefined {
  const last = Math.min(host.frames.length - 1, frame + MAX_HITCH_DELAY_FRAMES);
  for (let row = frame + 1; row <= last; row++) {
    if (!isHitch(host, row)) continue;
    const seconds = ownTimes(host, frame).reduce((sum, each) => sum + each.selfSeconds, 0);
    const share = seconds / host.frames.columns.frameTime.at(row);
    if (share >= 1 / 2 && share <= 2) return row;
  }
  return undefined;
}

/** The frame with the longest work, among those whose spans are still kept. */
export function busiestFrame({ frames }: HostTrace, from: number): number | undefined {
  const workOf = (row: number): number => frames.columns.end.at(row) - frames.columns.time.at(row);
  let busiest: number | undefined;
  for (let row = frames.rowFrom(from); row < frames.length; row++) {
    if (busiest === undefined || workOf(row) > workOf(busiest)) busiest = row;
  }
  return busiest;
}
