import type { BenchBrowser } from './browser.ts';
import type { Measurement } from './measurement.ts';

export interface Bench {
  browser: BenchBrowser;
  /** How many samples `repeat` takes, for a benchmark that must loop by itself. */
  sampleCount: number;
  /** Takes one sample after another, after one that is thrown away to warm the caches. */
  repeat<Sample>(this: void, take: () => Sample | Promise<Sample>): Promise<Sample[]>;
}

/** The default export of `bench/NAME.bench.ts`. Each runs in a process of its own. */
export type Benchmark = (bench: Bench) => Promise<Measurement[]>;

const MODULES = import.meta.glob<Benchmark>('../*.bench.ts', { import: 'default' });

export const BENCHMARKS = new Map(
  Object.entries(MODULES).map(([path, load]) => [
    path.slice('../'.length, -'.bench.ts'.length),
    load,
  ]),
);
