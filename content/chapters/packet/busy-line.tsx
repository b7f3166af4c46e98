import type { ReactNode } from 'react';
import { formatMs } from '../../../src/i18n/format.ts';
import type { SnapshotTraffic } from '../../../src/sim/recording/traffic.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';
import { chokesIn, isLost, snapshotsIn } from './packets.ts';
import { formatPercent } from './starved.tsx';

const ROWS = { due: 20, line: 72, arrived: 136 };
const BLOCK_PIXELS = 28;
const MARGIN_PIXELS = 6;

const cross = (x: number, y: number): string => `M${x - 4} ${y - 4}l8 8m0-8l-8 8`;
const dot = (x: number, y: number): string => `M${x} ${y}h0`;

/** Each snapshot that falls due, how long it keeps the line busy, and whether it arrives. */
export function BusyLine(props: {
  run: FigureRun<{ rate: number }, SnapshotTraffic>;
  viewing: Viewing;
}): ReactNode {
  const { trace, view, values, derived: traffic, host } = props.run;
  const { width, locale } = props.viewing;
  const m = messages[locale].line;
  const pixelsPerSecond = (width - 2 * MARGIN_PIXELS) / (view.to - view.from);
  const x = (time: number): number =>
    Math.round(10 * (MARGIN_PIXELS + (time - view.from) * pixelsPerSecond)) / 10;
  const sent = snapshotsIn(trace, view);
  const [arrived, lost] = [sent.filter((packet) => !isLost(packet)), sent.filter(isLost)];
  // One that left before the view may still hold the line.
  const onLine = snapshotsIn(trace, { from: view.from - 0.5, to: view.to });
  const { bytes } = onLine.at(-1)!;
  const readings = {
    due: m.every(formatMs(host.tickInterval)),
    line: m.takes(bytes, formatMs(bytes / values.rate)),
    arrived: m.crossIsLost,
  };
  return (
    <>
      <Chart width={width} height={ROWS.arrived + 20} description={m.chart}>
        {(['due', 'line', 'arrived'] as const).map((row) => (
          <g key={row} transform={`translate(0 ${ROWS[row]})`}>
            <LaneHeading label={m[row]} reading={readings[row]} width={width} />
          </g>
        ))}
        <svg y={ROWS.line} width={width} height={BLOCK_PIXELS}>
          <rect width={width} height={BLOCK_PIXELS} rx={4} fill={cssColour('surface')} />
          <g data-part="busy" fill={cssColour('stage-server')} stroke={cssColour('paper')}>
            {onLine.map((packet) => (
              <rect
                key={packet.time}
                x={x(packet.time)}
                width={((packet.bytes / values.rate) * pixelsPerSecond).toFixed(1)}
                height={BLOCK_PIXELS}
                rx={4}
              />
            ))}
          </g>
        </svg>
        <g strokeLinecap="round" strokeWidth={9} stroke={cssColour('stage-server')}>
          <path d={sent.map(({ time }) => dot(x(time), ROWS.due + 10)).join('')} />
          <path
            data-part="arrived"
            d={arrived.map(({ time }) => dot(x(time), ROWS.arrived + 10)).join('')}
          />
        </g>
        <g data-part="choked" fill="none" stroke={cssColour('ink-soft')} strokeWidth={1.5}>
          {chokesIn(trace, view).map((time) => (
            <circle key={time} cx={x(time)} cy={ROWS.due + 10} r={4} />
          ))}
        </g>
        <path
          data-part="lost"
          d={lost.map(({ time }) => cross(x(time), ROWS.arrived + 10)).join('')}
          stroke={cssColour('danger')}
          strokeWidth={2}
        />
      </Chart>
      <Readouts
        items={[
          { label: 'choke', value: formatPercent(traffic.chokeShare) },
          { label: 'loss', value: formatPercent(traffic.lossShare) },
        ]}
      />
    </>
  );
}
