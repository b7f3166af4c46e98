import { useState } from 'react';
import { prefersReducedMotion } from './reduced-motion.ts';
import { useAnimationFrames } from './use-animation-frames.ts';

export interface LoopingPlayer {
  /** From 0 to 1; undefined until a seek or playback has moved it. */
  share: number | undefined;
  isPlaying: boolean;
  seek: (share: number) => void;
  setPlaying: (isPlaying: boolean) => void;
}

interface PlayerOptions {
  startShare: number;
  /** How long one pass takes. */
  seconds: number;
  autoplay: boolean;
  /** Playback pauses while this is false. */
  isNear: boolean;
}

/** Caps one frame's advance, so that a tab that was hidden resumes where it was. */
const MAX_ADVANCE_MS = 100;

export function usePlayer({ startShare, seconds, autoplay, isNear }: PlayerOptions): LoopingPlayer {
  const [share, setShare] = useState<number>();
  const [isPlaying, setPlaying] = useState(() => autoplay && !prefersReducedMotion());

  useAnimationFrames(isPlaying && isNear, (elapsedMs) => {
    const passed = Math.min(elapsedMs, MAX_ADVANCE_MS) / 1e3;
    setShare((before = startShare) => (before + passed / seconds) % 1);
  });

  function seek(to: number): void {
    setPlaying(false);
    setShare(to);
  }

  return { share, isPlaying, seek, setPlaying };
}
