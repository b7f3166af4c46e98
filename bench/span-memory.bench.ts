import { runScenario } from '../src/scenario/simulation.ts';
import type { Benchmark } from './runner/benchmark.ts';

function heldBytes(): number {
  // The first collection only queues the freeing of array buffers.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const spanMemory: Benchmark = async () => {
  const before = heldBytes();
  const trace = runScenario({ tickrate: 128, duration: 3600 });
  const bytes = heldBytes() - before;
  return [
    { what: 'Spans in the hour', unit: 'million', samples: [trace.spanCount / 1e6] },
    {
      what: "Memory for each span, with the hour's frames, ticks and packets counted in",
      unit: 'bytes',
      samples: [bytes / trace.spanCount],
      must: 24,
      aim: 16,
    },
  ];
};

export default spanMemory;
