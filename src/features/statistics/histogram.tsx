import { max, scaleLog, scaleSqrt } from 'd3';
import type { ReactNode } from 'react';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import type { FrameTimes } from './frame-times.ts';
import { spaced } from '../../ui/charts/axis.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { centreWithin, textPixels } from '../../ui/charts/labels.ts';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';

const HEIGHT = 150;
const TOP = 36;
const BOTTOM = HEIGHT - 22;
/** One hitch among a million frames still shows. */
const MIN_BAR_PIXELS = 3;

export function Histogram(props: { times: FrameTimes; tickInterval?: number }): ReactNode {
  const {
    times: { bins, median, longest },
    tickInterval = 0,
  } = props;
  const m = useMessages(messages);
  const [ref, width] = useElementWidth(320);
  const [low, high] = [bins[0]!.from, bins.at(-1)!.to];
  const x = scaleLog([low, high], [0, width]);
  const most = max(bins, (bin) => bin.frames) ?? 1;
  const height = scaleSqrt([0, most], [0, BOTTOM - TOP]);
  const peak = bins.find((bin) => bin.frames === most)!;
  const labelPixels = (tick: number): number => textPixels(formatDuration(tick));
  const roundTicks = x
    .ticks()
    .filter((tick) => high / low < 10 || /^[125]/.test(tick.toExponential(0)));
  const ticks = spaced(
    roundTicks.filter((tick) => Math.min(x(tick), width - x(tick)) > labelPixels(tick) / 2),
    x,
    labelPixels,
  );
  return (
    <div ref={ref}>
      <Chart
        width={width}
        height={HEIGHT}
        description={m.describeHistogram(formatDuration(median), formatDuration(longest))}
      >
        <text y={12}>{m.histogramAxis}</text>
        {bins.map(({ from, to, frames }, index) => {
          const pixels = Math.max(MIN_BAR_PIXELS, height(frames));
          return (
            frames > 0 && (
              <rect
                key={index}
                className="statistics-bin"
                x={x(from)}
                width={Math.max(1, x(to) - x(from) - 1)}
                y={BOTTOM - pixels}
                height={pixels}
              >
                <title>
                  {m.bin(formatNumber(frames), formatDuration(from), formatDuration(to))}
                </title>
              </rect>
            )
          );
        })}
        {tickInterval > low && tickInterval < high && (
          <g className="chart-rule">
            <line x1={x(tickInterval)} x2={x(tickInterval)} y1={TOP + 18} y2={BOTTOM} />
            <text
              className="chart-halo"
              x={centreWithin(x(tickInterval), m.oneTick, 0, width)}
              y={TOP + 14}
              textAnchor="middle"
            >
              {m.oneTick}
            </text>
          </g>
        )}
        <text
          className="chart-title"
          x={centreWithin((x(peak.from) + x(peak.to)) / 2, formatNumber(most), 0, width)}
          y={TOP - 5}
          textAnchor="middle"
        >
          {formatNumber(most)}
        </text>
        <line className="chart-axis" x2={width} y1={BOTTOM} y2={BOTTOM} />
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(${x(tick)} ${BOTTOM})`}>
            <line className="chart-axis" y2={4} />
            <text y={17} textAnchor="middle">
              {formatDuration(tick)}
            </text>
          </g>
        ))}
      </Chart>
    </div>
  );
}
