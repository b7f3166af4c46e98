import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { flushSync } from 'react-dom';
import { prefersReducedMotion } from './reduced-motion.ts';
import { useAnimationFrames } from './use-animation-frames.ts';

export interface LoopingPlayer {
  /** From 0 to 1; undefined until a seek or playback has moved it. */
  share: number | undefined;
  isPlaying: boolean;
  seek: (share: number) => void;
  setPlaying: (isPlaying: boolean) => void;
}

/** Empty until the reader or playback has changed something. */
export interface PlayerState {
  share?: number;
  isPlaying?: boolean;
}

interface PlayerOptions {
  startShare: number;
  /** How long one pass takes. */
  seconds: number;
  /** Moves the playhead in place of the clock. */
  advance?: (share: number, elapsedSeconds: number) => number;
  autoplay: boolean;
  /** Playback waits while this is false. */
  isInView: boolean;
}

/** Caps one frame's advance, so that a tab that was hidden resumes where it was. */
const MAX_ADVANCE_MS = 100;

/** A loop that came round more often than this would strobe. */
const MIN_LOOP_SECONDS = 1;

/** Moves on through a pass of `seconds`. From 1 upwards, a short pass is resting at its end. */
export function nextPhase(phase: number, elapsedSeconds: number, seconds: number): number {
  return (phase + elapsedSeconds / seconds) % Math.max(1, MIN_LOOP_SECONDS / seconds);
}

export function usePlayer(options: PlayerOptions): LoopingPlayer {
  const [state, setState] = useState<PlayerState>({});
  return useControlledPlayer(state, setState, options);
}

/** A player whose state the caller holds, to share it or reset it. */
export function useControlledPlayer<State extends PlayerState>(
  state: State,
  setState: Dispatch<SetStateAction<State>>,
  { startShare, seconds, advance, autoplay, isInView }: PlayerOptions,
): LoopingPlayer {
  const [playsAtFirst] = useState(() => autoplay && !prefersReducedMotion());
  const isPlaying = state.isPlaying ?? playsAtFirst;
  const change = (changes: PlayerState): void => setState((before) => ({ ...before, ...changes }));
  const overrun = useRef(0);

  useAnimationFrames(isPlaying && isInView, (elapsedMs) => {
    const elapsed = Math.min(elapsedMs, MAX_ADVANCE_MS) / 1e3;
    const from = state.share ?? startShare;
    const phase =
      advance?.(from, elapsed) ??
      nextPhase(from < 1 ? from : 1 + overrun.current, elapsed, seconds);
    const share = Math.min(1, phase);
    overrun.current = phase - share;
    // Left to itself, React might draw it a refresh late, which would look like a stutter.
    flushSync(() => change({ share }));
  });

  return {
    share: state.share,
    isPlaying,
    seek: (share) => change({ share, isPlaying: false }),
    setPlaying: (plays) => change({ isPlaying: plays }),
  };
}
