import type { ReactNode } from 'react';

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

/** A level that the values are to be read against. */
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
