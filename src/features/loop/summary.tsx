import type { ReactNode } from 'react';
import { formatDuration, formatFixed } from '../../i18n/format.ts';
import type { Summary } from '../../sim/recording/summary.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { summaryMessages } from './messages.ts';
import './summary.css';

export type SummaryFigures = Pick<
  Summary,
  'frames' | 'fps' | 'ticksPerSecond' | 'ticksPerFrame' | 'lostTime'
>;

/** A run in four numbers. */
export function SummaryView({ summary }: { summary: SummaryFigures }): ReactNode {
  const m = useMessages(summaryMessages);
  const figures = {
    fps: formatFixed(summary.fps, 1),
    ticksPerSecond: formatFixed(summary.ticksPerSecond, 1),
    ticksPerFrame: formatFixed(summary.ticksPerFrame, 2),
    lostTime: formatDuration(Math.round(summary.lostTime * 1e4) / 1e4),
  };
  return (
    <dl className="summary">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} data-alarming={(name === 'lostTime' && summary.lostTime > 0) || undefined}>
          <dt>{m[name as keyof typeof figures]}</dt>
          <dd>{summary.frames > 0 ? figure : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
