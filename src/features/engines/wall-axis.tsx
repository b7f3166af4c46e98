import { ticks } from 'd3';
import type { ReactNode } from 'react';
import { formatNumber } from '../../i18n/format.ts';
import { linear } from '../../ui/charts/linear.ts';
import type { WallWindow } from './lane.ts';

/** A share of a plot's width or height as a length, so that no picture has to be measured. */
export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

export function axisTicks({ start, end }: WallWindow): { share: number; label: string }[] {
  const scale = linear([start, end], [0, 1]);
  return ticks(start, end, 3).map((time) => ({
    share: scale(time),
    label: `${formatNumber(time, 3)} s`,
  }));
}

export function WallAxis({ range }: { range: WallWindow }): ReactNode {
  return (
    <svg className="peers-axis" aria-hidden="true">
      {axisTicks(range).map(({ share, label }) => (
        <g key={label}>
          <line x1={percent(share)} x2={percent(share)} y2={4} />
          <text x={percent(share)} y={16} textAnchor={anchor(share)}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** Keeps a label at either end of a plot inside it. */
export function anchor(share: number): 'start' | 'middle' | 'end' {
  if (share < 0.03) return 'start';
  return share > 0.97 ? 'end' : 'middle';
}

export function TimeMark({ range, time }: { range: WallWindow; time?: number }): ReactNode {
  if (time === undefined || time < range.start || time > range.end) return null;
  const x = percent((time - range.start) / (range.end - range.start));
  return <line className="peers-time-mark" x1={x} x2={x} y2="100%" />;
}
