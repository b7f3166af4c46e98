import { useSyncExternalStore } from 'react';

/** A moment in a run, in seconds. It lives outside React, so that moving it re-renders no page. */
export interface Playhead {
  get: () => number;
  set: (time: number) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createPlayhead(initialTime = 0): Playhead {
  const listeners = new Set<() => void>();
  let current = initialTime;
  return {
    get: () => current,
    set(time) {
      if (time === current || !Number.isFinite(time)) return;
      current = time;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Re-renders only when the selected value changes: the row of a frame, say, and not the time. */
export function usePlayheadValue<Value extends string | number | boolean | null | undefined>(
  playhead: Playhead,
  select: (time: number) => Value,
): Value {
  const read = (): Value => select(playhead.get());
  return useSyncExternalStore(playhead.subscribe, read, read);
}

export function usePlayheadTime(playhead: Playhead): number {
  return usePlayheadValue(playhead, (time) => time);
}
