import { createRandom, nextSigned } from '../../engine/random.ts';
import type { Load } from './load.ts';

/** Timestamps on a 60 Hz display's refreshes, each off by up to half a millisecond. */
function noisyRefreshes(frames: number): number[] {
  const random = createRandom(1);
  const stamps = Array.from(
    { length: frames },
    (_, frame) => (frame + 1) / 60 + nextSigned(random) * 0.0005,
  );
  return stamps.map((stamp, frame) => stamp - (stamps[frame - 1] ?? 0));
}

/** Each sets the loops apart in one way. Names and notes are in views/peers/messages.ts. */
export const PRESET_LOADS = {
  stall: {
    duration: 2,
    frameCost: 0.025,
    stepCost: 0.0005,
    hitches: [{ time: 0.4, duration: 0.975 }],
  },
  overload: { duration: 4, frameCost: 0.004, stepCost: 0.024 },
  noisy: { frameTimes: noisyRefreshes(60) },
  capped: { duration: 0.5, frameCost: 0.003, stepCost: 0.0005, maxFps: 144, oversleep: 0.0005 },
} satisfies Record<string, Load>;

export type PresetLoadName = keyof typeof PRESET_LOADS;
