import { useEffect } from 'react';
import type { Lab } from '../../../lab/lab.ts';

/** A drag, or a held key, is one step however long it rests. It ends when it is let go. */
export function useGestureEnds(lab: Lab): void {
  useEffect(() => {
    const abort = new AbortController();
    const options = { signal: abort.signal, capture: true };
    let isKeyDown = false;
    const end = (byKey: boolean): void => {
      isKeyDown = byKey;
      if (lab.state.history.gesture !== undefined) lab.actor.send({ type: 'gesture.end' });
    };
    addEventListener('pointerdown', () => end(false), options);
    addEventListener('keydown', ({ repeat }) => repeat || end(true), options);
    addEventListener('keyup', () => end(false), options);
    // A slider fires this when it is let go, but also for each repeat of a key.
    addEventListener('change', () => isKeyDown || end(false), options);
    return () => abort.abort();
  }, [lab]);
}
