import { useId, type ReactNode } from 'react';
import { HOST_STATES, type HostStateName } from '../../engine/host-state/machine.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { arrowLabel } from './labels.ts';
import { LAYOUT } from './layout.ts';
import { pendingRequest, type ChartMarks } from './marks.ts';
import { messages } from './messages.ts';
import { StateBox, type StateMark } from './state-box.tsx';
import { TransitionArrow, type ArrowMark } from './transition-arrow.tsx';
import { chartTransitions, routeAhead, type TransitionId } from './transitions.ts';
import './statechart.css';

const ARROWS = chartTransitions();

/** The picture alone. Without `marks`, nothing is lit. */
export function StateDiagram({ marks }: { marks?: ChartMarks }): ReactNode {
  const m = useMessages(messages);
  const descriptionId = useId();
  const trail = marks?.trail ?? [];
  const ahead = marks ? routeAhead(marks.current, marks.next) : [];

  function stateMark(name: HostStateName): StateMark | undefined {
    if (name === marks?.current) return 'current';
    if (marks && name === pendingRequest(marks)) return 'next';
    return trail.some((id) => id.endsWith(`>${name}`)) ? 'visited' : undefined;
  }

  function arrowMark(id: TransitionId): ArrowMark | undefined {
    if (ahead.includes(id)) return 'ahead';
    if (id === trail.at(-1)) return 'last';
    return trail.includes(id) ? 'taken' : undefined;
  }

  const description = ARROWS.map((arrow) =>
    m.describeArrow(
      arrow.trigger === 'hostError' ? m.anyState : arrow.from,
      arrow.to,
      arrowLabel(arrow, m)?.text ?? m.whenDone,
    ),
  );

  return (
    <svg
      className="state-diagram"
      viewBox={`0 0 ${LAYOUT.width} ${LAYOUT.height}`}
      role="img"
      aria-label={m.title}
      aria-describedby={descriptionId}
    >
      <desc id={descriptionId}>{description.join(' ')}</desc>
      <Border />
      {ARROWS.map((arrow) => (
        <TransitionArrow key={arrow.id} arrow={arrow} mark={arrowMark(arrow.id)} />
      ))}
      {HOST_STATES.map((name) => (
        <StateBox key={name} name={name} mark={stateMark(name)} />
      ))}
    </svg>
  );
}

/** The machine as the state that holds the other eight, with its name on its edge. */
function Border(): ReactNode {
  const title = LAYOUT.boxes['CHostState']!;
  const top = title.y + title.height / 2;
  return (
    <g className="chart-border">
      <rect x={0.5} y={top} width={LAYOUT.width - 1} height={LAYOUT.height - top - 0.5} rx={18} />
      <rect {...title} rx={title.height / 2} />
      <text x={title.x + title.width / 2} y={top + 4}>
        CHostState
      </text>
    </g>
  );
}
