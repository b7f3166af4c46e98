import { inSteps, type Job } from '../../trace/job.ts';
import { sortRows } from '../../trace/sort-rows.ts';

/** An odd number, so that frames which are all alike lie inside the middle bin and not on an edge. */
const BINS = 49;
/** A logarithmic axis has no zero: shorter frames share the first bin. */
const MIN_BIN_SECONDS = 10e-6;
const AXIS_MARGIN = 1.4;

export interface Bin {
  from: number;
  to: number;
  frames: number;
}

/** How frame times are spread, in seconds. The percentiles are exact, by nearest rank. */
export interface FrameTimes {
  median: number;
  percentile95: number;
  percentile99: number;
  longest: number;
  longestFrame: number;
  /** The frame rate over the slowest 1% of frames, and over the slowest 0.1%. */
  lowFps: number;
  lowestFps: number;
  /** Of equal width on a logarithmic axis, which has room for both the usual frame and a hitch. */
  bins: Bin[];
}

/** Of the frames `from` to `to - 1`; null if there are none. */
export function* frameTimes(
  secondsOf: (row: number) => number,
  from: number,
  to: number,
): Job<FrameTimes | null> {
  const order = yield* sortRows(from, to, secondsOf);
  const count = order.length;
  if (count === 0) return null;
  const ranked = (rank: number): number => secondsOf(order[rank]!);
  const percentile = (percent: number): number => ranked(Math.ceil((count * percent) / 100) - 1);

  function* fpsOfSlowest(oneIn: number): Job<number> {
    const frames = Math.ceil(count / oneIn);
    let seconds = 0;
    yield* inSteps(count - frames, count, (first, last) => {
      for (let rank = first; rank < last; rank++) seconds += ranked(rank);
    });
    return seconds > 0 ? frames / seconds : 0;
  }

  return {
    median: percentile(50),
    percentile95: percentile(95),
    percentile99: percentile(99),
    longest: ranked(count - 1),
    longestFrame: order[count - 1]!,
    lowFps: yield* fpsOfSlowest(100),
    lowestFps: yield* fpsOfSlowest(1000),
    bins: binsOf(count, ranked),
  };
}

function binsOf(count: number, ranked: (rank: number) => number): Bin[] {
  const low = Math.max(MIN_BIN_SECONDS, ranked(0)) / AXIS_MARGIN;
  const high = Math.max(MIN_BIN_SECONDS, ranked(count - 1)) * AXIS_MARGIN;
  const edge = (bin: number): number => low * (high / low) ** (bin / BINS);
  const framesUnder = (bin: number): number => {
    let [least, most] = [0, bin === 0 ? 0 : count];
    while (least < most) {
      const middle = (least + most) >>> 1;
      if (ranked(middle) < edge(bin)) least = middle + 1;
      else most = middle;
    }
    return least;
  };
  return Array.from({ length: BINS }, (_, bin) => ({
    from: edge(bin),
    to: edge(bin + 1),
    frames: framesUnder(bin + 1) - framesUnder(bin),
  }));
}
