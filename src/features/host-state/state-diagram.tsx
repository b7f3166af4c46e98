import { useId, type ReactNode } from 'react';
import { HOST_STATES, isFinal, type HostStateName } from '../../engine/host-state/machine.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { arrowLabel, LABEL_HEIGHT } from './labels.ts';
import { LAYOUT, type DiagramPoint } from './layout.ts';
import { pendingRequest, type ChartMarks } from './marks.ts';
import { messages } from './messages.ts';
import {
  chartTransitions,
  routeAhead,
  type TransitionId,
  type ChartTransition,
} from './transitions.ts';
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

export type StateMark = 'current' | 'next' | 'visited';

const CORNER = 9;
const FINAL_INSET = 3;
const TAG = { width: 32, height: 14, inset: 7 };

function StateBox({ name, mark }: { name: HostStateName; mark: StateMark | undefined }): ReactNode {
  const m = useMessages(messages);
  const { x, y, width, height } = LAYOUT.boxes[name]!;
  return (
    <g className="chart-state" data-part={name} data-mark={mark} transform={`translate(${x} ${y})`}>
      <rect width={width} height={height} rx={CORNER} />
      {isFinal(name) && (
        <rect
          className="chart-final"
          x={FINAL_INSET}
          y={FINAL_INSET}
          width={width - 2 * FINAL_INSET}
          height={height - 2 * FINAL_INSET}
          rx={CORNER - FINAL_INSET}
        />
      )}
      <text className="chart-name" x={width / 2} y={20.5}>
        {name}
      </text>
      <text className="chart-caption" x={width / 2} y={35}>
        {m.captions[name]}
      </text>
      {mark === 'next' && (
        <g
          className="chart-tag"
          transform={`translate(${width - TAG.width - TAG.inset} ${-TAG.height / 2})`}
        >
          <rect width={TAG.width} height={TAG.height} rx={TAG.height / 2} />
          <text x={TAG.width / 2} y={10.3}>
            next
          </text>
        </g>
      )}
    </g>
  );
}

export type ArrowMark = 'last' | 'taken' | 'ahead';

const HEAD_LENGTH = 8;
const HEAD = `M-1 0L-${HEAD_LENGTH} -3.8V3.8z`;

const polyline = (points: DiagramPoint[]): string =>
  `M${points.map(({ x, y }) => `${+x.toFixed(3)},${+y.toFixed(3)}`).join('L')}`;

function TransitionArrow({
  arrow,
  mark,
}: {
  arrow: ChartTransition;
  mark: ArrowMark | undefined;
}): ReactNode {
  const label = arrowLabel(arrow, useMessages(messages));
  const { points, label: centre } = LAYOUT.arrows[arrow.id]!;
  const [corner, tip] = points.slice(-2) as [DiagramPoint, DiagramPoint];
  const angle = Math.atan2(tip.y - corner.y, tip.x - corner.x);
  // The line stops at the head's base, or a thick one would blunt the point.
  const base = {
    x: tip.x - HEAD_LENGTH * Math.cos(angle),
    y: tip.y - HEAD_LENGTH * Math.sin(angle),
  };
  return (
    <g className="chart-arrow" data-part={arrow.id} data-trigger={arrow.trigger} data-mark={mark}>
      <path className="chart-wire" d={polyline(points.with(-1, base))} />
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
