import { range } from 'd3';
import type { ReactNode } from 'react';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { Strips, type Sample, type Strip } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { Corridor } from '../../shared/corridor.tsx';
import type { Journey } from './journeys.ts';
import { messages } from './messages.ts';

interface JourneyProps {
  journey: Journey;
  view: TimeRange;
  viewing: Viewing;
}

const placeAt = (places: readonly Sample[], time: number): number =>
  (places.findLast(([at]) => at <= time) ?? places[0]!)[1];

/** You, on your screen and on the server, with a mark wherever each has put you. */
function BothEnds({ journey: { drawn, served }, viewing }: JourneyProps): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale].journey;
  const lanes = [
    { places: drawn, label: m.screen, colour: 'stage-client-text', part: 'drawn' },
    { places: served, label: m.server, colour: 'stage-server', part: 'served' },
  ] as const;
  return (
    <Corridor
      span={[served[0]![1] - 8, drawn.at(-1)![1] + 8]}
      width={width}
      description={m.ends}
      lanes={lanes.map(({ places, label, colour, part }) => ({
        label,
        colour,
        part,
        at: placeAt(places, time),
        prints: { colour, at: places.flatMap(([at, place]) => (at <= time ? place : [])) },
      }))}
    />
  );
}

function stepsStrip({ served }: Journey, label: string): Strip {
  const samples = served
    .slice(1)
    .map(([at, place], index): Sample => [at, place - served[index]![1]]);
  return {
    label,
    domain: [0, Math.max(10, ...samples.map(([, units]) => units))],
    series: [{ shape: 'bars', colour: 'stage-server', part: 'served', samples }],
  };
}

const CELL_PIXELS = 7;
const END_PIXELS = 58;
const WIRE_PIXELS = 48;

/** The packets that are on their way, each with a square for every new command in it. */
function Wire({ journey: { packets }, viewing }: JourneyProps): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale].journey;
  const middle = WIRE_PIXELS / 2;
  let cells = '';
  for (const { time: sent, count, transitSeconds } of packets) {
    const share = (time - sent) / transitSeconds;
    if (!(share >= 0 && share < 1)) continue;
    const x = (END_PIXELS + share * (width - 2 * END_PIXELS - CELL_PIXELS)).toFixed(1);
    for (const row of range(count))
      cells += `M${x} ${middle + (row - count / 2) * (CELL_PIXELS + 2) + 1}h${CELL_PIXELS}v${CELL_PIXELS}h${-CELL_PIXELS}z`;
  }
  return (
    <Chart width={width} height={WIRE_PIXELS} description={m.wire}>
      <path className="chart-axis" d={`M${END_PIXELS} ${middle}H${width - END_PIXELS}`} />
      <path data-part="packets" d={cells} fill={cssColour('stage-input')} />
      {[m.you, m.serverEnd].map((name, end) => (
        <g key={name} transform={`translate(${end * (width - END_PIXELS)})`}>
          <rect
            width={END_PIXELS}
            height={WIRE_PIXELS}
            rx={6}
            fill={cssColour('surface')}
            stroke={cssColour('rule-strong')}
          />
          <text className="chart-title" x={END_PIXELS / 2} y={middle + 4} textAnchor="middle">
            {name}
          </text>
        </g>
      ))}
    </Chart>
  );
}

export function Outbound(props: JourneyProps): ReactNode {
  const { journey, view, viewing } = props;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].journey;
  const samples = journey.packets.map(({ time: sent, count }): Sample => [sent, count]);
  return (
    <>
      <BothEnds {...props} />
      <Wire {...props} />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.inEachPacket,
            reading: String(samples.findLast(([sent]) => sent <= time)?.[1] ?? 0),
            domain: [0, 5],
            series: [{ shape: 'bars', colour: 'stage-input', part: 'packets', samples }],
          },
          stepsStrip(journey, m.steps),
        ]}
      />
    </>
  );
}

export function Losses(props: JourneyProps): ReactNode {
  const { journey, view, viewing } = props;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].journey;
  const sent = (isLost: boolean): Sample[] =>
    journey.packets
      .filter(({ transitSeconds }) => Number.isNaN(transitSeconds) === isLost)
      .map((packet) => [packet.time, 1]);
  return (
    <div className="scene">
      <BothEnds {...props} />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.sent,
            reading: m.redIsLost,
            domain: [0, 1],
            height: 14,
            series: [
              { shape: 'bars', colour: 'stage-input', samples: sent(false) },
              {
                shape: 'dots',
                colour: 'danger',
                part: 'lost',
                samples: sent(true).map(([at]) => [at, 0.5]),
              },
            ],
          },
          stepsStrip(journey, m.steps),
        ]}
      />
    </div>
  );
}
