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

/** The stall that a frame is part of, if the game's own spans took at least half of the hitch. */
export function stallAround(host: HostTrace, frame: number): Stall | undefined {
  const { first, length, columns } = host.frames;
  for (let slowFrame = frame; slowFrame >= frame - MAX_HITCH_DELAY_FRAMES; slowFrame--) {
    const last = Math.min(length - 1, slowFrame + MAX_HITCH_DELAY_FRAMES);
    for (let hitchFrame = Math.max(frame, slowFrame + 1); hitchFrame <= last; hitchFrame++) {
      if (slowFrame < first || !isHitch(host, hitchFrame)) continue;
      const seconds = ownTimes(host, slowFrame).reduce((sum, each) => sum + each.selfSeconds, 0);
      if (seconds >= columns.frameTime.at(hitchFrame) / 2) return { slowFrame, hitchFrame };
    }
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
