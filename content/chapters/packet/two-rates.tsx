import { range } from 'd3';
import type { ReactNode } from 'react';
import type { NetGraphReading } from '../../../src/features/network/net-graph-reading.ts';
import { formatBandwidth, formatMs } from '../../../src/i18n/format.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

const HEADING_PIXELS = 20;
const FRAMES_PIXELS = 30;
const BAR_PIXELS = 14;
const FRAMES_PITCH = HEADING_PIXELS + FRAMES_PIXELS + 12;
const BARS_PITCH = HEADING_PIXELS + BAR_PIXELS + 10;
const BARS_TOP = 2 * FRAMES_PITCH + 12;
const TOP_BYTES_PER_SECOND = 12_000;

interface TwoRatesProps {
  servers: { host: HostTrace; reading: NetGraphReading }[];
  view: TimeRange;
  viewing: Viewing;
}

/** One match at two tick rates: when the server works, and what it sends to each player. */
export function TwoRates({ servers, view, viewing: { width, locale } }: TwoRatesProps): ReactNode {
  const m = messages[locale].rates;
  const pixels = (seconds: number): number =>
    Math.round((10 * width * seconds) / (view.to - view.from)) / 10;
  return (
    <Chart width={width} height={BARS_TOP + 2 * BARS_PITCH - 10} description={m.chart}>
      {servers.map(({ host: { frames, tickInterval }, reading: { server, link } }, lane) => {
        const tickrate = 1 / tickInterval;
        const shown = range(frames.rowAt(view.from), frames.rowAt(view.to) + 1);
        const first = frames.row(shown[0]!);
        const dueTimes = range(first.time - first.remainder, view.to, tickInterval)
          .map((due) => due - view.from)
          .filter((due) => due >= 0);
        return (
          <g key={tickrate}>
            <g transform={`translate(0 ${lane * FRAMES_PITCH + HEADING_PIXELS})`}>
              <LaneHeading
                label={m.work(tickrate)}
                reading={m.budget(formatMs(server!.computeSeconds), formatMs(tickInterval))}
                width={width}
              />
              <svg width={width} height={FRAMES_PIXELS} data-part="work">
                <rect width={width} height={FRAMES_PIXELS} fill={cssColour('stage-sleep')} />
                {shown.map((row) => {
                  const { time, end } = frames.row(row);
                  return (
                    <rect
                      key={row}
                      x={pixels(time - view.from)}
                      width={pixels(end - time)}
                      height={FRAMES_PIXELS}
                      fill={cssColour(end - time > tickInterval ? 'danger' : 'stage-server')}
                      stroke={cssColour('paper')}
                    />
                  );
                })}
              </svg>
              <path
                className="chart-axis"
                d={dueTimes.map((due) => `M${pixels(due)} ${FRAMES_PIXELS}v5`).join('')}
              />
            </g>
            <g transform={`translate(0 ${BARS_TOP + lane * BARS_PITCH + HEADING_PIXELS})`}>
              <LaneHeading
                label={m.bytes(tickrate)}
                reading={formatBandwidth(link.bytesInPerSecond)}
                width={width}
              />
              <rect
                data-part="bandwidth"
                width={((width * link.bytesInPerSecond) / TOP_BYTES_PER_SECOND).toFixed(1)}
                height={BAR_PIXELS}
                rx={3}
                fill={cssColour('stage-client')}
              />
            </g>
          </g>
        );
      })}
    </Chart>
  );
}
