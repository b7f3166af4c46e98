import { useEffect, useState, useSyncExternalStore } from 'react';
import { useLab } from '../session/use-lab.ts';
import { LiveSession, type LiveState } from './live-session.ts';

/** A live session that advances on every animation frame while it plays. */
export function useLiveSession(): [LiveSession, LiveState] {
  const lab = useLab();
  const [session] = useState(() => new LiveSession(lab));
  const state = useSyncExternalStore(session.subscribe, session.getState, session.getState);
  const running = state.play !== null && !state.paused;

  useEffect(() => {
    if (!running) return undefined;
    let previousMs: number | null = null;
    let request = requestAnimationFrame(function onFrame(nowMs) {
      request = requestAnimationFrame(onFrame);
      if (previousMs !== null) session.advance((nowMs - previousMs) / 1e3);
      previousMs = nowMs;
    });
    return () => cancelAnimationFrame(request);
  }, [session, running]);

  return [session, state];
}
