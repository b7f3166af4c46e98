import { useState, useSyncExternalStore } from 'react';
import { useAnimationFrames } from '../../ui/motion/use-animation-frames.ts';
import { useLab } from '../../lab/use-lab.ts';
import { LiveSession, type LiveState } from './live-session.ts';

/** A live session that advances on every animation frame while it plays. */
export function useLiveSession(): [LiveSession, LiveState] {
  const lab = useLab();
  const [session] = useState(() => new LiveSession(lab));
  const state = useSyncExternalStore(session.subscribe, session.getState, session.getState);
  const running = state.play !== null && !state.paused;

  useAnimationFrames(running, (elapsedMs) => {
    if (elapsedMs > 0) session.advance(elapsedMs / 1e3);
  });

  return [session, state];
}
