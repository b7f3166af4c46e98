import { createRandom, nextSigned } from '../../engine/random.ts';

/** Frames that have already happened, such as a capture. Costs and caps play no part. */
export interface ReplayedLoad {
  frameTimes: ArrayLike<number>;
}

/** A modelled machine, on which a loop makes its own frames. All times are seconds. */
export interface MachineLoad {
  duration: number;
  /** What a frame costs apart from its steps. */
  frameCost: number;
  /** What one step costs, however much game time it covers. */
  stepCost: number;
  /** The cap asked of loops that have one. None by default. */
  maxFps?: number;
  /** How late a sleeping limiter wakes. */
  oversleep?: number;
  /** Each stalls the first frame that starts at or after its time. */
  hitches?: readonly { time: number; duration: number }[];
}

export type Load = ReplayedLoad | MachineLoad;

/** Timestamps on a 60 Hz display's refreshes, each off by up to half a millisecond. */
function noisyRefreshes(frames: number): number[] {
  const random = createRandom(1);
  const stamps = Array.from(
    { length: frames },
    (_, frame) => (frame + 1) / 60 + nextSigned(random) * 0.0005,
  );
  return stamps.map((stamp, frame) => stamp - (stamps[frame - 1] ?? 0));
}

/** Each shows one difference between the loops. The Engines panel's catalogue names them. */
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
