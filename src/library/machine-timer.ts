import type { Timer } from '../sim/realtime/real-clock.ts';
import { misuse } from './messages.ts';

/** Node's timers count whole milliseconds, and may fire about this much late. */
const TIMER_SLACK_MS = 1;

/** Sleeps on a timer for most of a wait, then blocks the thread for the rest. Precise, without spinning. */
export function machineTimer(): Timer {
  if (typeof SharedArrayBuffer === 'undefined' || typeof setImmediate === 'undefined')
    throw misuse((m) => m.realtimeNeedsNode);
  const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
  const blockUntil = (endMs: number): void => {
    while (performance.now() < endMs) Atomics.wait(neverSignalled, 0, 0, endMs - performance.now());
  };
  return {
    now: () => performance.now() / 1e3,
    block: (seconds) => blockUntil(performance.now() + seconds * 1e3),
    async sleep(seconds) {
      const endMs = performance.now() + seconds * 1e3;
      const timerMs = Math.floor(seconds * 1e3 - TIMER_SLACK_MS);
      // Globals, not `node:timers`: the rest of the library must stay loadable in a browser.
      await new Promise((wake) => (timerMs >= 1 ? setTimeout(wake, timerMs) : setImmediate(wake)));
      blockUntil(endMs);
    },
  };
}
