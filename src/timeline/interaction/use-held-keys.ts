import { useState } from 'react';
import { useAnimationFrames } from '../../ui/motion/use-animation-frames.ts';

/** A tap is one step. Held for longer than this, a key goes on smoothly. */
const HOLD_MS = 160;
const STEPS_PER_SECOND = 9;
const MAX_FRAME_MS = 100;

export interface HeldKeys {
  press: (key: string) => void;
  release: (key: string) => void;
  releaseAll: () => void;
}

/** Calls `move` once when a key goes down, then on every animation frame while it is held. */
export function useHeldKeys(move: (key: string, steps: number) => void): HeldKeys {
  const [held, setHeld] = useState<ReadonlyMap<string, number>>(new Map());
  useAnimationFrames(held.size > 0, (elapsedMs, nowMs) => {
    const steps = (Math.min(MAX_FRAME_MS, elapsedMs) / 1e3) * STEPS_PER_SECOND;
    for (const [key, sinceMs] of held) {
      if (steps > 0 && nowMs - sinceMs > HOLD_MS) move(key, steps);
    }
  });

  return {
    press(key) {
      const nowMs = performance.now();
      move(key, 1);
      setHeld((keys) => new Map(keys).set(key, nowMs));
    },
    release: (key) =>
      setHeld((keys) =>
        keys.has(key) ? new Map([...keys].filter(([each]) => each !== key)) : keys,
      ),
    releaseAll: () => setHeld((keys) => (keys.size > 0 ? new Map() : keys)),
  };
}
