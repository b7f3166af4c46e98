import { range } from 'd3';
import type { ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

const MIN_COLUMN_PIXELS = 60;
const MAX_COLUMNS = 10;
const HEIGHT = 196;
const ROW_Y = { server: 62, client: 150 };
const RADIUS = 11;

interface HandoverProps {
  /** From the first frame of a run, so that both sides count their ticks from the same one. */
  frames: readonly Frame[];
  width: number;
}

/** The x of each tick, given how many fall in each column. */
function placeTicks(counts: readonly number[], pitch: number): number[] {
  return counts.flatMap((count, column) => {
    const spacing = Math.min(2 * RADIUS + 3, pitch / count);
    return range(count).map((tick) => (column + 0.5) * pitch + (tick - (count - 1) / 2) * spacing);
  });
}

/** A column for each frame, and a line from each server tick to the client tick that follows it. */
export function Handover({ frames, width }: HandoverProps): ReactNode {
  const m = useMessages(messages).threads;
  const columns = clamp(Math.floor(width / MIN_COLUMN_PIXELS), 1, MAX_COLUMNS);
  const pitch = width / columns;
  const shown = frames.slice(0, columns);
  const counts = {
    server: shown.map(({ ticks }) => ticks),
    client: shown.map(({ clientTicks }) => clientTicks),
  };
  const xs = { server: placeTicks(counts.server, pitch), client: placeTicks(counts.client, pitch) };

  return (
    <Chart
      width={width}
      height={HEIGHT}
      description={m.describeHandover(counts.server.join(' '), counts.client.join(' '))}
    >
      {shown.map(({ index }, column) => (
        <g key={index} transform={`translate(${column * pitch})`}>
          <text x={pitch / 2} y={12} textAnchor="middle">
            {m.frame(index)}
          </text>
          <rect
            x={2}
            y={20}
            width={pitch - 4}
            height={HEIGHT - 21}
            rx={6}
            fill={cssColour('rule')}
            fillOpacity={0.35}
          />
        </g>
      ))}
      <path
        data-part="handover"
        fill="none"
        stroke={cssColour('ink-soft')}
        strokeWidth={1.5}
        d={xs.client
          .map(
            (x, tick) =>
              `M${xs.server[tick] ?? x} ${ROW_Y.server + RADIUS}L${x} ${ROW_Y.client - RADIUS}`,
          )
          .join('')}
      />
      {(['server', 'client'] as const).map((side) => (
        <g key={side} data-part={side} transform={`translate(0 ${ROW_Y[side]})`}>
          <text className="chart-title" x={10} y={side === 'server' ? -22 : 31}>
            {side === 'server' ? m.serverTicks : m.clientTicks}
          </text>
          {xs[side].map((x, tick) => (
            <g key={tick}>
              <circle
                cx={x}
                r={RADIUS}
                fill={cssColour(`stage-${side}`)}
                fillOpacity={0.3}
                stroke={cssColour(`stage-${side}-text`)}
              />
              <text className="chart-title" x={x} y={4} textAnchor="middle">
                {tick + 1}
              </text>
            </g>
          ))}
        </g>
      ))}
    </Chart>
  );
}
