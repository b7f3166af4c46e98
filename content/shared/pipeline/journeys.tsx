import './pipeline.css';
import { memo, type ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import type { Locale } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import { displayedBetween } from '../../../src/sim/display/displayed-frames.ts';
import { screenOf } from '../../../src/sim/display/presents.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Chart, LaneHeading, Swatches } from '../../../src/ui/charts/chart.tsx';
import { messages } from './messages.ts';

interface JourneysProps {
  /** Runs with a swap chain. */
  lanes: readonly { host: HostTrace; label?: string; reading?: string }[];
  /** Frames take the rows in turn, so there must be more than are ever under way at once. */
  rows: number;
  view: TimeRange;
  viewing: Viewing;
}

interface BarsProps extends TimeRange {
  host: HostTrace;
  rows: number;
  width: number;
}

const LEGEND_PIXELS = 24;
const HEADING_PIXELS = 24;
const ROW_PIXELS = 16;
const BAR_PIXELS = 11;
const LABEL_PIXELS = 38;

const Bars = memo(function Bars({ host, rows, from, to, width }: BarsProps): ReactNode {
  const x = (time: number): number =>
    Math.round(10 * width * clamp((time - from) / (to - from), 0, 1)) / 10;
  const { refreshHz, vsync, vrr } = screenOf(host.process)!;
  const frames = displayedBetween(host, from, to).filter(({ screen }) => screen!.start > from);
  const paths = { waiting: '', cpu: '', gpu: '' };
  const labels = frames.map(({ row, start, present, gpu, screen }, index) => {
    const top = ((row - frames[0]!.row) % rows) * ROW_PIXELS;
    const bar = (left: number, right: number): string =>
      x(right) > x(left) ? `M${x(left)} ${top}H${x(right)}v${BAR_PIXELS}H${x(left)}z` : '';
    paths.cpu += bar(start, present);
    paths.waiting += bar(present, gpu!.start) + bar(gpu!.end, screen!.start);
    paths.gpu += bar(gpu!.start, gpu!.end);
    const end = x(screen!.start);
    return (
      end + LABEL_PIXELS <= x(frames[index + rows]?.start ?? to) && (
        <text key={row} className="journey-delay chart-halo" x={end + 4} y={top + 10}>
          {formatMs(screen!.start - start, 0)}
        </text>
      )
    );
  });
  let refreshes = '';
  if (vsync && !vrr) {
    for (let count = Math.ceil(from * refreshHz); count <= to * refreshHz; count++)
      refreshes += `M${x(count / refreshHz)} -3v${rows * ROW_PIXELS}`;
  }
  return (
    <>
      {refreshes && <path className="journey-refresh" data-part="refresh" d={refreshes} />}
      {Object.entries(paths).map(([part, path]) => (
        <path key={part} className={`pipeline-${part}`} data-part={part} d={path} />
      ))}
      {labels}
    </>
  );
});

const Legend = memo(function Legend({ locale }: { locale: Locale }): ReactNode {
  const { stations, waiting } = messages[locale];
  return (
    <Swatches
      items={[
        { label: stations.cpu, fill: 'stage-render', part: 'cpu' },
        { label: waiting, fill: 'danger-wash', stroke: 'danger', part: 'waiting' },
        { label: stations.gpu, fill: 'ink-soft', part: 'gpu' },
      ]}
    />
  );
});

/** A bar for each frame, from its start to the screen, so that its length is its delay. */
export function Journeys({ lanes, rows, view, viewing }: JourneysProps): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale];
  const heading = lanes[0]!.label ? HEADING_PIXELS : 0;
  const pitch = heading + rows * ROW_PIXELS;
  const playheadX = ((width * (time - view.from)) / (view.to - view.from)).toFixed(1);
  return (
    <Chart width={width} height={LEGEND_PIXELS + lanes.length * pitch} description={m.journeys}>
      <Legend locale={locale} />
      <text x={width} y={12} textAnchor="end">
        {m.across(formatMs(view.to - view.from, 0))}
      </text>
      {lanes.map(({ host, label, reading }, index) => (
        <g key={index} transform={`translate(0 ${LEGEND_PIXELS + index * pitch + heading})`}>
          {label && <LaneHeading {...{ label, reading, width }} />}
          <Bars {...{ host, rows, width }} from={view.from} to={view.to} />
          <path className="strip-playhead" d={`M${playheadX} -3v${rows * ROW_PIXELS}`} />
        </g>
      ))}
    </Chart>
  );
}
