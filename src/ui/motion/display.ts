import { useSyncExternalStore } from 'react';

/** The reader's own display, as the page's animation frames show it. */
export interface Display {
  refreshHz: number;
  /** False while the page misses more than one refresh in ten. */
  isSteady: boolean;
}

const FIRST_INTERVALS = 12;
const INTERVALS = 90;
/** Rates closer than this share count as the same, as 59.94 and 60 do. */
const SAME_RATE = 0.03;

export function measureDisplay(intervalsMs: readonly number[]): Display {
  // A missed refresh only ever lengthens an interval, so the true one is among the shorter.
  const typicalMs = intervalsMs.toSorted((a, b) => a - b)[intervalsMs.length >> 2]!;
  // Some browsers round to whole milliseconds, which a mean undoes.
  const onTime = intervalsMs.filter((ms) => Math.abs(ms / typicalMs - 1) < 0.4);
  return {
    refreshHz: (1e3 * onTime.length) / onTime.reduce((sum, ms) => sum + ms),
    isSteady: onTime.length >= 0.9 * intervalsMs.length,
  };
}

/**
 * The most frames for each refresh, up to those asked for, that a display can show evenly: a whole
 * number, or one over a whole number.
 */
export function evenFramesPerRefresh(asked: number): number {
  const allowed = asked * (1 + SAME_RATE);
  return allowed >= 1 ? Math.floor(allowed) : 1 / Math.ceil(1 / allowed);
}

const listeners = new Set<() => void>();
let display: Display | undefined;
let intervalsMs: number[] = [];
let lastNowMs: number | undefined;

/** Takes the time since the animation frame before. Several animations may report the same frame. */
export function noteAnimationFrame(elapsedMs: number, nowMs: number): void {
  if (elapsedMs <= 0 || nowMs === lastNowMs) return;
  lastNowMs = nowMs;
  if (intervalsMs.push(elapsedMs) < (display ? INTERVALS : FIRST_INTERVALS)) return;
  const measured = measureDisplay(intervalsMs);
  intervalsMs = [];
  const isSameRate =
    display && Math.abs(measured.refreshHz / display.refreshHz - 1) < SAME_RATE / 2;
  if (isSameRate && measured.isSteady === display?.isSteady) return;
  display = measured;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Undefined until something on the page has moved for a moment. */
export function useDisplay(): Display | undefined {
  return useSyncExternalStore(
    subscribe,
    () => display,
    () => undefined,
  );
}
