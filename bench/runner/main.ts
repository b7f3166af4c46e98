import { Command } from 'commander';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BENCHMARKS } from './benchmark.ts';
import type { Outcome } from './child.ts';
import { verdictOf } from './measurement.ts';
import { describeMachine, markdownTable } from './report.ts';

/** A page that never shows what is waited for must not hold up the rest. */
const MAX_BENCHMARK_MS = 15 * 60_000;

const names = [...BENCHMARKS.keys()];
const program = new Command('npm run bench --')
  .argument('[filter...]', `run only those whose name contains one of these: ${names.join(', ')}`)
  .option('--samples <count>', 'samples for each figure', '5')
  .parse();
const { samples } = program.opts<{ samples: string }>();
const chosen = names.filter(
  (name) => program.args.length === 0 || program.args.some((part) => name.includes(part)),
);
if (chosen.length === 0) program.error(`No benchmark matches. There are: ${names.join(', ')}.`);
if (!/^[1-9]\d*$/.test(samples)) program.error('--samples takes a whole number above 0.');

/** A process each, so that one benchmark's heap and compiled code do not colour the next. */
async function measure(name: string): Promise<Outcome> {
  console.error(`Measuring ${name}…`);
  const child = fork(new URL(/* @vite-ignore */ 'child.js', import.meta.url), [name, samples], {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
    timeout: MAX_BENCHMARK_MS,
  });
  let outcome: Outcome = {
    measurements: [{ what: `${name} (failed)`, unit: '', samples: [] }],
    chromium: undefined,
  };
  child.on('message', (message: Outcome) => (outcome = message));
  await once(child, 'close');
  return outcome;
}

const machine = describeMachine();
const outcomes: Outcome[] = [];
for (const name of chosen) outcomes.push(await measure(name));
const measurements = outcomes.flatMap((outcome) => outcome.measurements);
const chromium = outcomes.find((outcome) => outcome.chromium)?.chromium;
console.log(
  `\n${markdownTable(measurements)}\nMachine: ${machine}${chromium ? `, Chromium ${chromium}` : ''}.`,
);
if (measurements.some((measurement) => verdictOf(measurement) === 'MISSED')) process.exitCode = 1;
