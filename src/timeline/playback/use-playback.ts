import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { EngineTrace } from '../../sim/recording/host-trace.ts';
import { useAnimationFrames } from '../../ui/motion/use-animation-frames.ts';
import type { TimeRange } from '../time-range.ts';
import type { Playhead } from '../../ui/motion/playhead.ts';
import { playFrom } from './stepping.ts';

export interface Playback {
  playing: boolean;
  /** Seconds of the run for each second of the reader's. */
  speed: number;
  loop: TimeRange | null;
  setPlaying: (playing: boolean) => void;
  setSpeed: (speed: number) => void;
}

export interface PlaybackOptions {
  trace: EngineTrace;
  playhead: Playhead;
  loop?: TimeRange | null;
  initialSpeed?: number;
}

/** A tick of 64 takes a second and a half: slow enough to watch the remainder fill. */
const DEFAULT_SPEED = 1 / 100;
/** A hidden tab gets no animation frames, and should come back where it was. */
const MAX_STEP_SECONDS = 0.25;

/** Moves a playhead with the display's frames, while it is told to play. */
export function usePlayback(options: PlaybackOptions): Playback {
  const { trace, playhead, loop = null, initialSpeed = DEFAULT_SPEED } = options;
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(initialSpeed);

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

  return useMemo(() => ({ playing, speed, loop, setPlaying, setSpeed }), [playing, speed, loop]);
}
