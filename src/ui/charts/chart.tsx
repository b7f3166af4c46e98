import './charts.css';
import type { ReactNode } from 'react';
import { cssColour, type ColourToken } from '../theme/palette.ts';
import { textPixels } from './labels.ts';

interface ChartProps {
  width: number;
  height: number;
  /** What the picture shows, for a reader who cannot see it. */
  description: string;
  children: ReactNode;
}

/** The surface that a chart is drawn on, in pixels from its top left corner. */
export function Chart({ width, height, description, children }: ChartProps): ReactNode {
  return (
    <svg
      className="chart"
      viewBox={`0 0 ${width} ${height}`}
      height={height}
      role="img"
      aria-label={description}
    >
      {children}
    </svg>
  );
}

interface LaneHeadingProps {
  label: string;
  /** Printed at the right end of a lane of this width. */
  reading: string | undefined;
  width: number;
}

/** Stands just above a lane whose top is at y = 0. */
export function LaneHeading({ label, reading, width }: LaneHeadingProps): ReactNode {
  return (
    <>
      <text className="chart-title" y={-7}>
        {label}
      </text>
      <text x={width} y={-7} textAnchor="end">
        {reading}
      </text>
    </>
  );
}

interface GridProps {
  lines: readonly { y: number; label: string }[];
  left: number;
  right: number;
}

export function Grid({ lines, left, right }: GridProps): ReactNode {
  return lines.map(({ y, label }) => (
    <g key={y} transform={`translate(0 ${y.toFixed(1)})`}>
      <line className="chart-grid" x1={left} x2={right} />
      <text x={left - 6} dy="0.32em" textAnchor="end">
        {label}
      </text>
    </g>
  ));
}

/** A labelled horizontal reference line. */
export function Level(props: { y: number; label: string; left: number; right: number }): ReactNode {
  return (
    <g className="chart-rule" data-part="rule" transform={`translate(0 ${props.y.toFixed(1)})`}>
      <line x1={props.left} x2={props.right} />
      <text className="chart-halo" x={props.left + 4} y={-5}>
        {props.label}
      </text>
    </g>
  );
}

export interface Swatch {
  label: string;
  fill: ColourToken;
  stroke?: ColourToken;
  part: string;
}

/** A legend in one row, along the top of a chart. */
export function Swatches({ items }: { items: readonly Swatch[] }): ReactNode {
  const leftOf = (index: number): number =>
    items.slice(0, index).reduce((sum, { label }) => sum + textPixels(label) + 26, 1);
  return items.map(({ label, fill, stroke = fill, part }, index) => (
    <g key={part} data-part={part} transform={`translate(${leftOf(index)} 2)`}>
      <rect width={11} height={11} rx={2} fill={cssColour(fill)} stroke={cssColour(stroke)} />
      <text x={16} y={10}>
        {label}
      </text>
    </g>
  ));
}
