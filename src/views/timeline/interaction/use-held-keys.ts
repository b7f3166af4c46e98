import { useEffect, useEffectEvent, useState } from 'react';

/** A tap is one step. Held for longer than this, a key goes on smoothly. */
const HOLD_MS = 160;
const STEPS_PER_SECOND = 9;
const LONGEST_FRAME_MS = 100;

export interface HeldKeys {
  press: (key: string) => void;
  release: (key: string) => void;
  releaseAll: () => void;
}

/** Calls `move` once when a key goes down, then on every animation frame while it is held. */
export function useHeldKeys(move: (key: string, steps: number) => void): HeldKeys {
  const [held, setHeld] = useState<ReadonlyMap<string, number>>(new Map());
  const moveHeld = useEffectEvent((nowMs: number, elapsedMs: number) => {
    for (const [key, sinceMs] of held) {
      if (nowMs - sinceMs > HOLD_MS) move(key, (elapsedMs / 1e3) * STEPS_PER_SECOND);
    }
  });

  const anyHeld = held.size > 0;
  useEffect(() => {
    if (!anyHeld) return undefined;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function step(nowMs) {
      request = requestAnimationFrame(step);
      if (lastMs !== undefined) moveHeld(nowMs, Math.min(LONGEST_FRAME_MS, nowMs - lastMs));
      lastMs = nowMs;
    });
    return () => cancelAnimationFrame(request);
  }, [anyHeld]);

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
