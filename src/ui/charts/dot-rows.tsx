import { ticks } from 'd3';
import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { useElementWidth } from '../controls/use-element-width.ts';
import { cssColour, type ColourToken } from '../theme/palette.ts';
import { Chart } from './chart.tsx';
import { linear } from './linear.ts';

const TITLE_PIXELS = 26;
const AXIS_PIXELS = 42;
const MARGIN_PIXELS = 12;
const PIXELS_PER_TICK = 70;

export interface DotRow {
  label: string;
  /** Secondary text after the label. */
  note?: string;
  values: readonly number[];
  /** The dots after this many, counted from the left, are faint. */
  reached?: number;
  colour: ColourToken;
  /** Its `data-part`, which a `<Term>` in the prose can highlight. */
  part: string;
}

interface DotRowsProps {
  /** What the picture shows, for those who cannot see it. */
  description: string;
  rows: readonly DotRow[];
  /** Values outside the domain are left out. */
  axis: { label: string; domain: readonly [number, number] };
  /** Faint lines through every row. */
  guides?: { values: readonly number[]; part: string };
  /** The room for a pile. A taller one is squeezed into it. */
  pilePixels?: number;
}

/** A dot for each value, in rows over one axis. Dots that would cover each other pile up. */
export function DotRows(props: DotRowsProps): ReactNode {
  const { description, rows, axis, guides, pilePixels = 44 } = props;
  const [ref, width] = useElementWidth(640);
  const radius = width < 500 ? 2.5 : 4;
  const rowPixels = TITLE_PIXELS + pilePixels + 12;
  const bottom = rows.length * rowPixels - 12;
  const height = Math.max(0, bottom) + AXIS_PIXELS;
  const x = linear(axis.domain, [MARGIN_PIXELS, width - MARGIN_PIXELS]);
  const placed = (values: readonly number[]): number[] =>
    values.filter((value) => value >= axis.domain[0] && value <= axis.domain[1]).map(x);

  return (
    <div ref={ref}>
      <Chart width={width} height={height} description={description}>
        {rows.map(({ label, note, values, reached = Infinity, colour, part }, row) => {
          const dots = stackDots(placed(values), radius);
          const levels = Math.max(1, ...dots.map(({ level }) => level));
          const rise = Math.min(2 * radius + 1, (pilePixels - 2 * radius - 2) / levels);
          const floor = TITLE_PIXELS + pilePixels;
          return (
            <g key={part} transform={`translate(0 ${row * rowPixels})`}>
              <g data-part={guides?.part} stroke={cssColour('stage-server')}>
                {placed(guides?.values ?? []).map((at) => (
                  <line key={at} x1={at} x2={at} y1={TITLE_PIXELS} y2={floor} />
                ))}
              </g>
              <line className="chart-axis" x2={width} y1={floor} y2={floor} />
              <g data-part={part} fill={cssColour(colour)}>
                <text y={16}>
                  <tspan className="chart-title">{label}</tspan>
                  <tspan dx={10}>{note}</tspan>
                </text>
                {dots.map(({ at, level }, index) => (
                  <circle
                    key={index}
                    cx={at.toFixed(1)}
                    cy={(floor - radius - 2 - level * rise).toFixed(1)}
                    r={radius}
                    opacity={index < reached ? undefined : 0.25}
                  />
                ))}
              </g>
            </g>
          );
        })}
        {ticks(...axis.domain, width / PIXELS_PER_TICK).map((tick) => (
          <text key={tick} x={x(tick)} y={height - 24} textAnchor="middle">
            {formatNumber(tick)}
          </text>
        ))}
        <text x={width / 2} y={height - 5} textAnchor="middle">
          {axis.label}
        </text>
      </Chart>
    </div>
  );
}

interface StackedDot {
  at: number;
  /** 0 is the lowest. */
  level: number;
}

/** Each dot keeps its place on the axis, and takes the lowest level at which it covers no other. */
export function stackDots(places: readonly number[], radius: number): StackedDot[] {
  const lastAtLevel: number[] = [];
  return places
    .toSorted((a, b) => a - b)
    .map((at) => {
      const free = lastAtLevel.findIndex((last) => at - last >= 2 * radius);
      const level = free < 0 ? lastAtLevel.length : free;
      lastAtLevel[level] = at;
      return { at, level };
    });
}
