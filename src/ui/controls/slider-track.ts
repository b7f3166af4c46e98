import { clamp } from '../../base/clamp.ts';

export interface SliderRange {
  min: number;
  max: number;
  step?: number;
  /** `log` needs `min` above zero. A list gives the only values, in rising order. */
  scale?: 'linear' | 'log' | readonly number[];
  /** Usual values. A log scale stops exactly on each. */
  marks?: readonly number[];
}

/** The positions of a range input, and the value that each stands for. */
interface SliderTrack {
  first: number;
  last: number;
  step: number;
  positionOf: (value: number) => number;
  valueAt: (position: number) => number;
}

const LOG_STOPS = 160;

/** Removes the floating-point error in multiples of a decimal step. */
function roundToStep(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12));
}

// Stops are distinct, so that every press of an arrow key changes the value.
function logStops({ min, max, step = 1, marks = [] }: SliderRange): number[] {
  const stops = Array.from({ length: LOG_STOPS }, (_, index) => {
    const exact = min * (max / min) ** (index / LOG_STOPS);
    return roundToStep(exact, Math.max(step, 5 * 10 ** (Math.floor(Math.log10(exact)) - 2)));
  });
  return [...new Set([min, ...stops, ...marks, max])]
    .filter((stop) => stop >= min && stop <= max)
    .sort((a, b) => a - b);
}

export function sliderTrack(range: SliderRange): SliderTrack {
  const { min, max, step = 1, scale = 'linear' } = range;
  if (scale === 'linear') {
    const inRange = (value: number): number => clamp(value, min, max);
    const valueAt = (position: number): number => inRange(min + roundToStep(position - min, step));
    return {
      first: min,
      last: max,
      step,
      positionOf: inRange,
      valueAt: (position) => Number(valueAt(position).toPrecision(12)),
    };
  }
  const stops = scale === 'log' ? logStops(range) : scale;
  const last = stops.length - 1;
  return {
    first: 0,
    last,
    step: 1,
    positionOf(value) {
      const distances = stops.map((stop) => Math.abs(stop - value));
      return distances.indexOf(Math.min(...distances));
    },
    valueAt: (position) => stops[clamp(Math.round(position), 0, last)] ?? min,
  };
}
