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
