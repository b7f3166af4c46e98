import type { ReactNode } from 'react';
import './charts.css';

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
