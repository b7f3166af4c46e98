import { line } from 'd3';
import type { ReactNode } from 'react';
import { useMessages } from '../../ui/locale/locale.tsx';
import { arrowLabel, LABEL_HEIGHT } from './labels.ts';
import { LAYOUT, type Point } from './layout.ts';
import { messages } from './messages.ts';
import type { ChartTransition } from './transitions.ts';

export type ArrowMark = 'last' | 'taken' | 'ahead';

const HEAD_LENGTH = 8;
const HEAD = `M-1 0L-${HEAD_LENGTH} -3.8V3.8z`;

const polyline = line<Point>(
  (point) => point.x,
  (point) => point.y,
);

export function TransitionArrow({
  arrow,
  mark,
}: {
  arrow: ChartTransition;
  mark: ArrowMark | undefined;
}): ReactNode {
  const label = arrowLabel(arrow, useMessages(messages));
  const { points, label: centre } = LAYOUT.arrows[arrow.id]!;
  const [corner, tip] = points.slice(-2) as [Point, Point];
  const angle = Math.atan2(tip.y - corner.y, tip.x - corner.x);
  // The line stops at the head's base, or a thick one would blunt the point.
  const base = {
    x: tip.x - HEAD_LENGTH * Math.cos(angle),
    y: tip.y - HEAD_LENGTH * Math.sin(angle),
  };
  return (
    <g className="chart-arrow" data-part={arrow.id} data-trigger={arrow.trigger} data-mark={mark}>
      <path className="chart-wire" d={polyline(points.with(-1, base))!} />
      <path
        className="chart-head"
        d={HEAD}
        transform={`translate(${tip.x} ${tip.y}) rotate(${Math.round((angle * 180) / Math.PI)})`}
      />
      {label && (
        <g transform={`translate(${centre.x} ${centre.y})`}>
          <rect
            x={-label.width / 2}
            y={-LABEL_HEIGHT / 2}
            width={label.width}
            height={LABEL_HEIGHT}
            rx={LABEL_HEIGHT / 2}
          />
          <text className={`chart-${label.kind}`} y={3.8}>
            {label.text}
          </text>
        </g>
      )}
    </g>
  );
}
