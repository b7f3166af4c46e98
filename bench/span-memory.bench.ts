import { runScenario } from '../src/sim/run-scenario.ts';
import { finish } from '../src/trace/job.ts';
import { summariseAhead } from '../src/sim/recording/frame-peaks.ts';
import type { Benchmark } from './runner/benchmark.ts';

function heldBytes(): number {
  // The first collection only queues the freeing of array buffers.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** As the lab holds it: with the summaries from which it is drawn. */
function heldHour(): { spans: number; bytesEach: number } {
  const before = heldBytes();
  const trace = runScenario({ tickrate: 128, duration: 3600 });
  finish(summariseAhead(trace));
  const bytes = heldBytes() - before;
  return { spans: trace.spanCount, bytesEach: bytes / trace.spanCount };
}

const spanMemory: Benchmark = async () => {
  const { spans, bytesEach } = heldHour();
  return [
    { what: 'Spans in the hour', unit: 'million', samples: [spans / 1e6] },
    {
      what: "Memory for each span, with the hour's other tables and summaries counted in",
      samples: [bytesEach],
      unit: 'bytes',
      must: 26,
    },
  ];
};

export default spanMemory;
