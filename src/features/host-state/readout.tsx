import type { ReactNode } from 'react';
import { useMessages } from '../../ui/locale/locale.tsx';
import { pendingRequest, type ChartMarks } from './marks.ts';
import { messages } from './messages.ts';

/** What is lit, in words: the chart's key and its text alternative. */
export function Readout({ marks }: { marks: ChartMarks }): ReactNode {
  const m = useMessages(messages);
  const pending = pendingRequest(marks);
  const last = marks.trail.at(-1)?.replace('CHostState', m.triggers.hostError).replace('>', ' → ');
  return (
    <dl className="chart-readout">
      <dt data-key="current">{m.current}</dt>
      <dd>
        <code>{marks.current}</code>
      </dd>
      <dt data-key="next">{m.next}</dt>
      <dd>{pending ? <code>{pending}</code> : m.noRequest}</dd>
      <dt data-key="last">{m.lastTransition}</dt>
      <dd>{last ? <code>{last}</code> : m.noTransition}</dd>
    </dl>
  );
}
