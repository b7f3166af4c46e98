import type { Benchmark } from './runner/benchmark.ts';
import { ratios, type Measurement } from './runner/measurement.ts';
import { runNode, type ProcessCost } from './runner/process-cost.ts';

const HOUR_SECONDS = 3600;

/** The screen takes nearly all of the 300 frames a second, and present blocks in each. */
const PIPELINE = { refreshHz: 280, vsync: true, framesInFlight: 2, gpuMs: 3, gpuJitter: 0.1 };

function command(duration: number, display?: object): ProcessCost {
  return runNode(['dist/cli.js', 'run', '-'], JSON.stringify({ tickrate: 128, duration, display }));
}

/** Unlike the command, the library keeps the whole trace. */
function library(duration: number, traced: boolean): ProcessCost {
  const script = `import { runScenario } from 'tickscope';
    runScenario({ tickrate: 128, duration: ${duration} }, { traced: ${traced} });`;
  return runNode(['--input-type=module', '--eval', script]);
}

const hour: Benchmark = async ({ repeat }) => {
  const rounds = await repeat(() => ({
    hour: command(HOUR_SECONDS),
    pipeline: command(HOUR_SECONDS, PIPELINE),
    tenth: command(HOUR_SECONDS / 10),
    keptHour: library(HOUR_SECONDS, true),
    keptTenth: library(HOUR_SECONDS / 10, true),
    untraced: library(HOUR_SECONDS, false),
  }));
  type Run = keyof (typeof rounds)[number];
  type Cost = 'wallSeconds' | 'peakBytes';
  const costs = (run: Run, cost: Cost): number[] => rounds.map((round) => round[run][cost]);
  const speed = (what: string, run: Run): Measurement => ({
    what,
    unit: '× real time',
    better: 'higher',
    samples: costs(run, 'wallSeconds').map((seconds) => HOUR_SECONDS / seconds),
  });
  const ratio = (what: string, run: Run, base: Run, cost: Cost): Measurement => ({
    what,
    unit: '×',
    samples: ratios(costs(run, cost), costs(base, cost)),
  });
  return [
    {
      ...speed('The hour with `tickscope run`, traced, whole process', 'hour'),
      must: 500,
      aim: 1000,
    },
    { ...speed('The same with the pipeline on', 'pipeline'), must: 400 },
    speed('The hour with the library, every span kept', 'keptHour'),
    speed('The hour with the library, untraced', 'untraced'),
    ratio('Time with every span kept, against untraced', 'keptHour', 'untraced', 'wallSeconds'),
    { ...ratio('The hour against six minutes: time', 'hour', 'tenth', 'wallSeconds'), must: 12 },
    {
      ...ratio('The hour against six minutes: peak memory', 'hour', 'tenth', 'peakBytes'),
      must: 12,
    },
    {
      ...ratio('The same with every span kept: peak memory', 'keptHour', 'keptTenth', 'peakBytes'),
      must: 12,
    },
  ];
};

export default hour;
