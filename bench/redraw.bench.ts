import { median } from 'd3';
import { formatNumber } from '../src/i18n/format.ts';
import type { RedrawJob, Redraws } from './redraw.page.ts';
import type { Benchmark } from './runner/benchmark.ts';

/** About ten thousand spans, and the hour. */
const SECONDS = { short: 2, long: 3600 };

const redraw: Benchmark = async ({ browser, sampleCount }) => {
  const sweep = (durationSeconds: number): Promise<Redraws> =>
    browser.runModule('bench/redraw.page.ts', {
      durationSeconds,
      sweeps: sampleCount,
    } satisfies RedrawJob);
  const short = await sweep(SECONDS.short);
  const long = await sweep(SECONDS.long);
  const totals = ({ redraws }: Redraws): number[] => redraws.map(({ totalMs }) => totalMs);
  const sharedZooms = long.redraws.filter(({ viewSeconds }) => viewSeconds <= SECONDS.short);
  return [
    ...[short, long].flatMap((run) => {
      const what = `One redraw while panning and zooming, ${formatNumber(run.spans)} spans`;
      const target = { unit: 'ms', samples: totals(run), must: 8, aim: 4 };
      return [
        { what, ...target },
        { what: `${what}, 95th percentile`, ...target, statistic: 'p95' as const },
        {
          what: `${what}, script alone`,
          unit: 'ms',
          samples: run.redraws.map(({ scriptMs }) => scriptMs),
        },
      ];
    }),
    {
      what: 'A redraw of the hour against one of the short run, at the zooms that both have',
      unit: 'x',
      samples: [median(sharedZooms, ({ totalMs }) => totalMs)! / median(totals(short))!],
    },
  ];
};

export default redraw;
