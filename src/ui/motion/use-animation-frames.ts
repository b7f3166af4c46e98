import { useEffect, useEffectEvent } from 'react';
import { noteAnimationFrame } from './display.ts';

/**
 * Calls `onFrame` before each paint while `running`. No time has passed at the first call, and a
 * great deal may have after a tab was hidden.
 */
export function useAnimationFrames(
  running: boolean,
  onFrame: (elapsedMs: number, nowMs: number) => void,
): void {
  const tell = useEffectEvent(onFrame);
  useEffect(() => {
    if (!running) return undefined;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function step(nowMs) {
      request = requestAnimationFrame(step);
      const elapsedMs = nowMs - (lastMs ?? nowMs);
      noteAnimationFrame(elapsedMs, nowMs);
      tell(elapsedMs, nowMs);
      lastMs = nowMs;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
