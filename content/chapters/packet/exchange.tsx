import type { ReactNode } from 'react';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';
import { isLost, packetsIn, snapshotsIn, type PacketRow } from './packets.ts';

const CARD = { width: 54, height: 38 };
const HEADING_PIXELS = 20;
const LANE_PIXELS = 50;
const PITCH = HEADING_PIXELS + LANE_PIXELS + 10;
/** How much of the way a lost packet is drawn for. */
const LOST_AT_SHARE = 0.7;
const MAX_AGE_TICKS = 18;

/** Snapshots on their way to the reader, and acknowledgements on their way back. */
export function Exchange(props: { run: FigureRun<{ ping: number }>; viewing: Viewing }): ReactNode {
  const { trace, host, view, values } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].exchange;
  const tripSeconds = values.ping / 2e3;
  const recent = { from: time - 0.25, to: time };
  const lanes = [
    {
      part: 'snapshots',
      colour: 'stage-server',
      packets: snapshotsIn(trace, recent),
      tickOf: ({ newest }: PacketRow) => newest,
      noteOf: ({ baseline }: PacketRow) => m.since(baseline),
    },
    {
      part: 'acknowledgements',
      colour: 'stage-input',
      packets: packetsIn(host.commandPackets, recent),
      tickOf: ({ baseline }: PacketRow) => baseline,
      noteOf: () => m.received,
    },
  ] as const;
  const sent = snapshotsIn(trace, view);
  const ages = (packets: PacketRow[]) =>
    packets.map((packet) => [packet.time, packet.newest - packet.baseline] as const);
  const newest = lanes[0].packets.at(-1)!;
  return (
    <>
      <Chart width={width} height={2 * PITCH - 10} description={m.wire}>
        {lanes.map(({ part, colour, packets, tickOf, noteOf }, lane) => {
          const arrived = packets.findLast((each) => each.time + each.transitSeconds <= time)!;
          return (
            <g key={part} transform={`translate(0 ${lane * PITCH + HEADING_PIXELS})`}>
              <LaneHeading
                label={m[part].label}
                reading={m[part].arrived(tickOf(arrived))}
                width={width}
              />
              <rect width={width} height={LANE_PIXELS} rx={6} fill={cssColour('surface')} />
              <svg width={width} height={LANE_PIXELS}>
                {packets.map((packet) => {
                  const share = (time - packet.time) / tripSeconds;
                  const lost = isLost(packet);
                  if (share >= (lost ? LOST_AT_SHARE : 1)) return null;
                  const x = (lane === 0 ? share : 1 - share) * (width - CARD.width);
                  return (
                    <g
                      key={packet.time}
                      data-part={lost ? 'lost' : part}
                      transform={`translate(${x.toFixed(1)} ${(LANE_PIXELS - CARD.height) / 2})`}
                      textAnchor="middle"
                    >
                      <rect
                        {...CARD}
                        rx={5}
                        fill={cssColour(lost ? 'danger-wash' : 'raised')}
                        stroke={cssColour(lost ? 'danger' : colour)}
                        strokeWidth={2}
                        strokeDasharray={lost ? '4 3' : undefined}
                      />
                      <text className="chart-title" x={CARD.width / 2} y={16}>
                        {tickOf(packet)}
                      </text>
                      <text x={CARD.width / 2} y={31} fontSize={11}>
                        {lost ? m.lost : noteOf(packet)}
                      </text>
                    </g>
                  );
                })}
              </svg>
            </g>
          );
        })}
      </Chart>
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.age,
            reading: m.ticks(newest.newest - newest.baseline),
            domain: [0, MAX_AGE_TICKS],
            height: 64,
            series: [
              { shape: 'bars', colour: 'stage-server', part: 'age', samples: ages(sent) },
              { shape: 'dots', colour: 'danger', part: 'lost', samples: ages(sent.filter(isLost)) },
            ],
          },
        ]}
      />
    </>
  );
}
