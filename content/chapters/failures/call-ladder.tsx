import type { ReactNode } from 'react';
import type { Stage } from '../../../src/base/stages.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';
import '../../../src/ui/charts/charts.css';
import './call-ladder.css';

const ROW_PIXELS = 26;
const BOX_PIXELS = 22;
const MAX_WIDTH_PIXELS = 520;
const ARROW_PIXELS = 34;

export interface Call {
  name: string;
  stage: Stage;
  depth: number;
  entered: boolean;
}

interface CallLadderProps {
  /** In the order of a healthy frame, callers before what they call. */
  calls: readonly Call[];
  /** A jump from just after the last call that was entered, back to the call named `to`. */
  jump?: { to: string; label: string };
  /** Rows to leave room for, so that the height does not change with the controls. */
  minRows?: number;
  width: number;
}

/** The calls of one frame as an outline, with those that a jump skipped struck out. */
export function CallLadder({ calls, jump, minRows = 1, width }: CallLadderProps): ReactNode {
  const m = useMessages(messages).callLadder;
  const height = Math.max(minRows, calls.length) * ROW_PIXELS;
  const drawnWidth = Math.min(width, MAX_WIDTH_PIXELS);
  const indent = drawnWidth / 24;
  const right = drawnWidth - ARROW_PIXELS;
  const from = calls.findLastIndex(({ entered }) => entered);
  const to = calls.findIndex(({ name }) => name === jump?.to);
  const middle = (row: number): number => row * ROW_PIXELS + BOX_PIXELS / 2;
  const names = (entered: boolean): string =>
    calls.flatMap((call) => (call.entered === entered ? [call.name] : [])).join(', ');
  const jumps = jump && to >= 0 && from > to;

  return (
    <svg
      className="chart call-ladder"
      height={height}
      viewBox={`${(drawnWidth - width) / 2} 0 ${width} ${height}`}
      role="img"
      aria-label={`${m.describe(names(true), names(false))} ${jumps ? m.jump(jump.label, calls[from]!.name, jump.to) : ''}`}
    >
      {calls.map(({ name, stage, depth, entered }, row) => (
        <g
          key={row}
          data-part={entered ? 'entered' : 'skipped'}
          transform={`translate(${depth * indent} ${row * ROW_PIXELS})`}
        >
          <rect
            width={right - depth * indent}
            height={BOX_PIXELS}
            rx={4}
            fill={entered ? cssColour(`stage-${stage}`) : 'none'}
            fillOpacity={0.3}
            stroke={entered ? 'none' : cssColour('rule')}
          />
          <text x={8} y={15}>
            {name}
          </text>
        </g>
      ))}
      {jumps && (
        <g data-part="jump">
          <path
            d={`M${right + 2} ${middle(from)}h18q8 0 8-8V${middle(to) + 8}q0-8-8-8h-16m6-5-6 5 6 5`}
          />
          <text x={right - 6} y={middle(to) + 4} textAnchor="end">
            {jump.label}
          </text>
        </g>
      )}
    </svg>
  );
}
