import type { HostTrace, EngineTrace } from '../../sim/recording/host-trace.ts';

export type StepUnit = 'frame' | 'tick';

/** The start of the next or the previous frame or tick, or `time` itself if there is none. */
export function stepFrom(
  trace: EngineTrace,
  time: number,
  unit: StepUnit,
  direction: 1 | -1,
): number {
  const host: HostTrace = trace.hosts[0];
  const table = unit === 'frame' ? host.frames : host.ticks;
  const starts = unit === 'frame' ? host.frames.columns.time : host.ticks.columns.start;
  const row = direction > 0 ? table.rowAt(time) + 1 : table.rowFrom(time) - 1;
  if (row < table.first || row >= table.length || starts.at(row) < trace.startTime) return time;
  return starts.at(row);
}

/** Where playing for `seconds` of the run leads, and whether that is the end of it. */
export function playFrom(
  trace: EngineTrace,
  time: number,
  seconds: number,
  loop: { from: number; to: number } | null,
): { time: number; ended: boolean } {
  const next = Math.max(time, trace.startTime) + seconds;
  if (loop && loop.to > loop.from) {
    const inside = time >= loop.from && time <= loop.to;
    const looped = inside ? loop.from + ((next - loop.from) % (loop.to - loop.from)) : loop.from;
    return { time: looped, ended: false };
  }
  // A run that is still being computed is waited for.
  return { time: Math.min(next, trace.endTime), ended: trace.complete && next >= trace.endTime };
}
