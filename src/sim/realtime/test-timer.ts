import type { Timer } from './real-clock.ts';

const READ_SECONDS = 1e-6;

/** For tests: time passes only by being waited for, plus a little for each look at the clock. */
export function testTimer(oversleepSeconds = 0): Timer & { sleptSeconds: number } {
  let time = 1000;
  return {
    sleptSeconds: 0,
    now: () => (time += READ_SECONDS),
    block: (seconds) => void (time += seconds),
    async sleep(seconds) {
      if (seconds > 0) time += seconds + oversleepSeconds;
      this.sleptSeconds += seconds;
    },
  };
}
