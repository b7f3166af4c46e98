import type { RunSummary } from '../src/cli/run/running-summary.ts';
import type { Benchmark } from './runner/benchmark.ts';
import { runNode } from './runner/process-cost.ts';

const SERVER = { role: 'dedicated', tickrate: 128, duration: 5 };

const realtime: Benchmark = async ({ repeat }) => {
  const runs = await repeat(() => {
    const cost = runNode(
      ['dist/cli.js', 'run', '-', '--realtime', '--format', 'json'],
      JSON.stringify(SERVER),
    );
    return { ...cost, ...(JSON.parse(cost.stdout) as RunSummary) };
  });
  return [
    {
      what: 'Real time, 128 tick for 5 s: distance from 640 ticks',
      unit: 'ticks',
      samples: runs.map(({ ticks }) => Math.abs(ticks - SERVER.tickrate * SERVER.duration)),
      statistic: 'max',
      must: 6,
    },
    {
      what: 'Real time: CPU of the whole process, start-up included',
      unit: '% of a core',
      samples: runs.map(({ cpuSeconds, wallSeconds }) => (cpuSeconds / wallSeconds) * 100),
      must: 50,
    },
    {
      what: 'Real time: how late the median frame begins',
      unit: 'ms',
      samples: runs.map(({ jitter }) => jitter!.median * 1e3),
    },
    {
      what: 'Real time: the same at the 99th percentile',
      unit: 'ms',
      samples: runs.map(({ jitter }) => jitter!.p99 * 1e3),
    },
  ];
};

export default realtime;
