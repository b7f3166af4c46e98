import type { ReactNode } from 'react';
import { isFinal, type HostStateName } from '../../engine/host-state/machine.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { LAYOUT } from './layout.ts';
import { messages } from './messages.ts';

export type StateMark = 'current' | 'next' | 'visited';

const CORNER = 9;
const FINAL_INSET = 3;
const TAG = { width: 32, height: 14, inset: 7 };

export function StateBox({
  name,
  mark,
}: {
  name: HostStateName;
  mark: StateMark | undefined;
}): ReactNode {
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
