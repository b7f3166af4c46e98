import { BENCHMARKS } from './benchmark.ts';
import { BenchBrowser } from './browser.ts';
import type { Measurement } from './measurement.ts';

export interface Outcome {
  measurements: Measurement[];
  chromium: string | undefined;
}

const [name = '', samplesArgument] = process.argv.slice(2);
const sampleCount = Number(samplesArgument);
const browser = new BenchBrowser();

async function repeat<Sample>(take: () => Sample | Promise<Sample>): Promise<Sample[]> {
  const samples: Sample[] = [];
  while (samples.length <= sampleCount) samples.push(await take());
  return samples.slice(1);
}

try {
  const benchmark = await BENCHMARKS.get(name)!();
  const measurements = await benchmark({ browser, sampleCount, repeat });
  process.send!({ measurements, chromium: browser.version } satisfies Outcome);
} finally {
  await browser.close();
}
