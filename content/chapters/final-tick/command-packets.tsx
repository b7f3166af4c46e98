import { groups, range } from 'd3';
import type { ReactNode } from 'react';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';
import { Chart, Swatches, type Swatch } from '../../../src/ui/charts/chart.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { fateOf, packetsOf, type Packet } from './journeys.ts';
import { messages } from './messages.ts';

const LEFT = 68;
const MIN_PITCH_PIXELS = 27;
const CELL = 20;
const ROWS = { frames: 42, commands: 60, packets: 120 };
const LANE_PIXELS = 32;
/**
 * A packet's backup commands overlap the two packets before it, so packets rotate through
 * three lanes.
 */
const BACKUP_LANES = 3;

const LOOKS = {
  sent: { fill: 'stage-input', stroke: 'stage-input', ink: 'on-stage' },
  held: { fill: 'paper', stroke: 'stage-input-text', ink: 'ink' },
  backup: { fill: 'accent-wash', stroke: 'accent', ink: 'ink' },
  lost: { fill: 'danger-wash', stroke: 'danger', ink: 'danger' },
  arrived: { fill: 'stage-server', stroke: 'stage-server', ink: 'on-stage' },
} as const;
type Look = keyof typeof LOOKS;

interface CommandPacketsProps {
  /** Must be a client that is active for the whole run. */
  host: HostTrace;
  /** Starts with the first packet whose commands were all made after this time. */
  from: number;
  /** Adds each packet's backups, and what reached the server. */
  delivery?: boolean;
  width: number;
}

function Cell(props: { x: number; y: number; look: Look; number: number }): ReactNode {
  const { fill, stroke, ink } = LOOKS[props.look];
  return (
    <g data-part={props.look} transform={`translate(${props.x} ${props.y})`}>
      <rect
        x={-CELL / 2}
        width={CELL}
        height={CELL}
        rx={4}
        fill={cssColour(fill)}
        stroke={cssColour(stroke)}
      />
      <text y={14} textAnchor="middle" fontSize={11} style={{ fill: cssColour(ink) }}>
        {props.number}
      </text>
    </g>
  );
}

/** A column for each tick: the frame that ran it, the command it made, and the packet that took it. */
export function CommandPackets(props: CommandPacketsProps): ReactNode {
  const { host, from, delivery = false, width } = props;
  const m = useMessages(messages).commandPackets;
  const columns = Math.max(1, Math.floor((width - LEFT) / MIN_PITCH_PIXELS));
  const pitch = (width - LEFT) / columns;
  const packets = packetsOf(host);
  const first = packets.find(({ firstNew }) => firstNew >= host.ticks.rowFrom(from))?.firstNew ?? 0;
  const end = Math.min(host.ticks.length, first + columns);
  const commands = range(first, end);
  const shown = packets.filter(({ firstNew, last }) => firstNew >= first && last < end);
  const frames = groups(commands, (row) => host.frames.rowAt(host.ticks.columns.start.at(row)));
  const lanes = delivery ? BACKUP_LANES : 1;
  const serverY = ROWS.packets + lanes * LANE_PIXELS + 20;
  const height = delivery ? serverY + CELL + 6 : ROWS.packets + LANE_PIXELS;
  const x = (row: number): number => Math.round(LEFT + (row - first + 0.5) * pitch);
  const cell = (row: number, y: number, look: Look): ReactNode => (
    <Cell key={row} x={x(row)} y={y} look={look} number={row - first + 1} />
  );
  const keys: Exclude<Look, 'arrived'>[] = delivery
    ? ['sent', 'held', 'backup', 'lost']
    : ['sent', 'held'];

  const laneY = (index: number): number => ROWS.packets + (index % lanes) * LANE_PIXELS;

  function drawRoutes({ firstNew, last, lost }: Packet, index: number): ReactNode {
    const [top, bend] = [ROWS.commands + CELL, ROWS.packets - 18];
    const routes = range(firstNew, last + 1).map(
      (row) => `M${x(row)} ${top}C${x(row)} ${bend} ${x(last)} ${bend - 8} ${x(last)} ${bend + 12}`,
    );
    return (
      <path
        key={last}
        d={`${routes.join('')}V${laneY(index)}`}
        fill="none"
        stroke={cssColour(lost ? 'danger' : 'stage-input')}
      />
    );
  }

  function drawPacket({ firstBackup, firstNew, last, lost }: Packet, index: number): ReactNode {
    const y = laneY(index);
    const start = delivery ? Math.max(first, firstBackup) : firstNew;
    const lookOf = (row: number): Look =>
      lost ? 'lost' : row < firstNew ? 'backup' : row < last ? 'held' : 'sent';
    return (
      <g key={last} data-part="packets">
        <rect
          x={x(start) - CELL / 2 - 2.5}
          y={y - 3}
          width={x(last) - x(start) + CELL + 5}
          height={CELL + 6}
          rx={6}
          fill={cssColour('surface')}
          stroke={cssColour(lost ? 'danger' : 'ink-soft')}
          strokeDasharray={lost ? '3 2' : undefined}
        />
        {range(start, last + 1).map((row) => cell(row, y, lookOf(row)))}
      </g>
    );
  }

  return (
    <Chart
      width={width}
      height={height}
      description={m.summary(shown.map(({ firstNew, last }) => last - firstNew + 1).join(' '))}
    >
      <Swatches items={keys.map((part): Swatch => ({ part, label: m[part], ...LOOKS[part] }))} />
      <g data-part="frames">
        <text y={ROWS.frames + 7}>{m.frames}</text>
        {frames.map(([frame, rows]) => (
          <rect
            key={frame}
            x={x(rows[0]!) - CELL / 2}
            y={ROWS.frames}
            width={x(rows.at(-1)!) - x(rows[0]!) + CELL}
            height={7}
            rx={3.5}
            fill={cssColour('stage-host')}
          />
        ))}
      </g>
      <text y={ROWS.commands + 14}>{m.commands}</text>
      <g data-part="commands">
        {commands.map((row) =>
          cell(row, ROWS.commands, packets.some(({ last }) => last === row) ? 'sent' : 'held'),
        )}
      </g>
      <text y={ROWS.packets + 14}>{m.packets}</text>
      {shown.map(drawRoutes)}
      {shown.map(drawPacket)}
      {delivery && (
        <g>
          <line className="chart-grid" x2={width} y1={serverY - 12} y2={serverY - 12} />
          <text y={serverY + 14}>{m.server}</text>
          {commands.map((row) => cell(row, serverY, fateOf(row, packets)))}
        </g>
      )}
    </Chart>
  );
}
