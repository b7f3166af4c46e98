import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Column } from '../../trace/column.ts';
import type { SortedRows } from '../../trace/table.ts';
import { FRAMES, TICKS, type Trace } from '../../trace/trace.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import { useAnimationFrames } from '../../ui/motion/use-animation-frames.ts';
import type { TimeRange } from '../time-range.ts';

export interface Playback {
  playing: boolean;
  /** Seconds of the run for each second of the reader's. */
  speed: number;
  loop: TimeRange | null;
  setPlaying: (playing: boolean) => void;
  setSpeed: (speed: number) => void;
}

interface PlaybackOptions {
  trace: Trace;
  playhead: Playhead;
  loop?: TimeRange | null;
  initialSpeed?: number;
  /** For a caller that keeps the reader's choice of speed itself. */
  speed?: number;
  onSpeedChange?: (speed: number) => void;
}

/** At 64 tick, one tick then takes a second and a half: slow enough to watch the remainder fill. */
const DEFAULT_SPEED = 1 / 100;
/** A hidden tab gets no animation frames, and should come back where it was. */
const MAX_STEP_SECONDS = 0.25;

/** Moves a playhead with the display's frames, while it is told to play. */
export function usePlayback(options: PlaybackOptions): Playback {
  const { trace, playhead, loop = null, initialSpeed = DEFAULT_SPEED } = options;
  const [playing, setPlaying] = useState(false);
  const [ownSpeed, setOwnSpeed] = useState(initialSpeed);
  const { speed = ownSpeed, onSpeedChange: setSpeed = setOwnSpeed } = options;

  const rewindIfEnded = useEffectEvent(() => {
    if (trace.complete && playhead.get() >= trace.endTime) playhead.set(trace.startTime);
  });
  useEffect(() => {
    if (playing) rewindIfEnded();
  }, [playing]);

  useAnimationFrames(playing, (elapsedMs) => {
    const seconds = Math.min(MAX_STEP_SECONDS, elapsedMs / 1e3);
    const { time, ended } = playFrom(trace, playhead.get(), seconds * speed, loop);
    playhead.set(time);
    if (ended) setPlaying(false);
  });

  return useMemo(
    () => ({ playing, speed, loop, setPlaying, setSpeed }),
    [playing, speed, loop, setSpeed],
  );
}

/** Where playing for `seconds` of the run leads, and whether that is the end of it. */
export function playFrom(
  trace: Trace,
  time: number,
  seconds: number,
  loop: TimeRange | null,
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

export type StepUnit = 'frame' | 'tick';

/** The first process's frames or ticks with their starts, if it has them. */
export function stepsOf(
  { processes: [process] }: Trace,
  unit: StepUnit,
): [SortedRows, starts: Column] | undefined {
  const [frames, ticks] = [process?.part(FRAMES), process?.part(TICKS)];
  return unit === 'frame'
    ? frames && [frames, frames.columns.time]
    : ticks && [ticks, ticks.columns.start];
}

/** The start of the next or the previous frame or tick, or `time` itself if there is none. */
export function stepFrom(trace: Trace, time: number, unit: StepUnit, direction: 1 | -1): number {
  const steps = stepsOf(trace, unit);
  if (!steps) return time;
  const [table, starts] = steps;
  const row = direction > 0 ? table.rowAt(time) + 1 : table.rowFrom(time) - 1;
  if (row < table.first || row >= table.length || starts.at(row) < trace.startTime) return time;
  return starts.at(row);
}
