import { max, median, quantile } from 'd3';

/** One row of the table. */
export interface Measurement {
  what: string;
  unit: string;
  samples: number[];
  /** What is held against the targets. The default is the median. */
  statistic?: keyof typeof STATISTICS;
  /** Which side of a target passes. The default is `lower`. */
  better?: 'lower' | 'higher';
  must?: number;
  aim?: number;
}

const STATISTICS = {
  median: (samples: number[]) => median(samples),
  p95: (samples: number[]) => quantile(samples, 0.95),
  max: (samples: number[]) => max(samples),
};

export function figureOf({ samples, statistic = 'median' }: Measurement): number {
  return samples.every(Number.isFinite) ? (STATISTICS[statistic](samples) ?? NaN) : NaN;
}

export type Verdict = '' | 'met' | 'aim met' | 'aim missed' | 'met; aim missed' | 'MISSED';

export function verdictOf(measurement: Measurement): Verdict {
  const { must, aim, better = 'lower' } = measurement;
  const figure = figureOf(measurement);
  const reaches = (target: number): boolean =>
    better === 'lower' ? figure <= target : figure >= target;
  if (Number.isNaN(figure) || (must !== undefined && !reaches(must))) return 'MISSED';
  if (aim === undefined) return must === undefined ? '' : 'met';
  if (reaches(aim)) return 'aim met';
  return must === undefined ? 'aim missed' : 'met; aim missed';
}

/** Pairs samples that were taken one after the other, so that the machine's mood cancels out. */
export function ratios(numerators: number[], denominators: number[]): number[] {
  return numerators.map((value, index) => value / denominators[index]!);
}
