import './changes.css';
import type { ReactNode } from 'react';
import { HEADER_BYTES } from '../../../src/engine/net/transport.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { WorldView } from '../../shared/game-figures.ts';
import { messages } from './messages.ts';
import { snapshotsIn } from './packets.ts';

/** The headers fill the first row exactly. */
const ROW_BYTES = HEADER_BYTES;
const HEADING_PIXELS = 20;
const GAP_PIXELS = 16;
const SIDE_BY_SIDE_PIXELS = 640;

/** A square for each byte from `from` up to `to`, as one dashed line for each row. */
function squares(from: number, to: number, pitch: number): string {
  let path = '';
  for (let byte = from; byte < to; byte += ROW_BYTES) {
    const y = HEADING_PIXELS + (byte / ROW_BYTES + 0.5) * pitch;
    path += `M0 ${y.toFixed(1)}h${(Math.min(ROW_BYTES, to - byte) * pitch - 0.5).toFixed(1)}`;
  }
  return path;
}

/** The server's world, the snapshot that has just left it byte by byte, and the sizes so far. */
export function Changes(props: { takes: Takes; viewing: Viewing }): ReactNode {
  const { takes, view, values } = props.takes;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].bytes;
  const [{ trace, stills }] = takes;
  const { snapshots } = trace.server;
  const bytes = snapshots.columns.bytes.at(snapshots.rowAt(time));
  const topBytes = ROW_BYTES * (values.others === 'fighting' ? 20 : 5);
  const isWide = width >= SIDE_BY_SIDE_PIXELS;
  const gridWidth = isWide ? (width - GAP_PIXELS) / 2 : width;
  const pitch = gridWidth / ROW_BYTES;
  const roomBytes = ROW_BYTES * (isWide ? 20 : 10);
  return (
    <>
      <div className="packet-changes" data-wide={isWide || undefined}>
        <WorldView picture={stillAt(stills, time)} panes={['server']} ghosts={[]} />
        <Chart
          width={gridWidth}
          height={Math.ceil(HEADING_PIXELS + (roomBytes / ROW_BYTES) * pitch)}
          description={m.grid}
        >
          <g transform={`translate(0 ${HEADING_PIXELS})`}>
            <LaneHeading label={m.newest} reading={m.size(bytes)} width={gridWidth} />
          </g>
          <g strokeWidth={pitch - 1.5} strokeDasharray={`${pitch - 1.5} 1.5`}>
            <path d={squares(0, roomBytes, pitch)} stroke={cssColour('surface')} />
            <path
              data-part="headers"
              d={squares(0, HEADER_BYTES, pitch)}
              stroke={cssColour('rule-strong')}
            />
            <path
              data-part="payload"
              d={squares(HEADER_BYTES, Math.min(bytes, roomBytes), pitch)}
              stroke={cssColour('stage-server')}
            />
          </g>
        </Chart>
      </div>
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.each,
            reading: m.scale(topBytes),
            domain: [0, topBytes],
            height: isWide ? 72 : 36,
            series: [
              {
                shape: 'steps',
                colour: 'stage-server',
                part: 'payload',
                samples: snapshotsIn(trace, view).map((packet) => [packet.time, packet.bytes]),
              },
            ],
          },
        ]}
      />
    </>
  );
}
