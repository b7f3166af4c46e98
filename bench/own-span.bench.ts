import sampleSpans, { type SpanCosts } from './own-span.page.ts';
import type { Benchmark } from './runner/benchmark.ts';
import { ratios, type Measurement } from './runner/measurement.ts';

function rows(where: string, runs: SpanCosts[]): Measurement[] {
  const of = (kind: keyof SpanCosts): number[] => runs.map((run) => run[kind]);
  return [
    { what: `One \`engine.span\` in ${where}, traced`, unit: 'ns', samples: of('tracedNs') },
    { what: `One \`engine.span\` in ${where}, untraced`, unit: 'ns', samples: of('untracedNs') },
    {
      what: `Its two reads of the clock alone, in ${where}`,
      unit: 'ns',
      samples: of('clockReadsNs'),
    },
    {
      what: `\`engine.span\`, traced, against \`performance.mark\` and \`measure\` in ${where}`,
      unit: '× cheaper',
      samples: ratios(of('userTimingNs'), of('tracedNs')),
      better: 'higher',
      must: 3,
      aim: 10,
    },
    {
      what: `The same in ${where}, with a mark at each end`,
      unit: '× cheaper',
      samples: ratios(of('twoMarksNs'), of('tracedNs')),
    },
  ];
}

const ownSpan: Benchmark = async ({ browser, sampleCount }) => [
  ...rows('Node', sampleSpans(sampleCount)),
  ...rows('Chromium', await browser.runModule<SpanCosts[]>('bench/own-span.page.ts', sampleCount)),
];

export default ownSpan;
