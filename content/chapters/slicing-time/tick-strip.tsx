import type { ReactNode } from 'react';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { framesIn, type FrameWindow } from '../../shared/frame-window.ts';
import { messages } from './messages.ts';
import '../../../src/ui/charts/charts.css';

const CELL_HEIGHT = 26;
const ROW_HEIGHT = 30;
const LABEL_HEIGHT = 20;
const CELL_SHARE = 0.88;

interface TickStripProps extends FrameWindow {
  /** 24 digits stay legible on a phone. */
  perRow?: number;
  label?: string;
}

/** One digit for each frame: how many ticks it ran. */
export function TickStrip(props: TickStripProps): ReactNode {
  const { host, from = 0, count = 48, perRow = 24, time, label } = props;
  const m = useMessages(messages).tickStrip;
  const frames = framesIn(host, from, count);
  const digits = frames.map((frame) => host.frames.columns.ticks.at(frame));
  const current = time === undefined ? -1 : host.frames.rowAt(time);
  const top = label ? LABEL_HEIGHT : 2;
  const percent = (cells: number): string => `${((cells / perRow) * 100).toFixed(2)}%`;
  const description = digits.length > 0 ? m.ticksInEachFrame(digits.join(' ')) : m.noFrames;
  return (
    <svg
      className="chart tick-strip"
      height={top + Math.ceil(count / perRow) * ROW_HEIGHT}
      role="img"
      aria-label={label ? `${label}. ${description}` : description}
    >
      {label && (
        <text className="chart-title" y={12}>
          {label}
        </text>
      )}
      {digits.length === 0 && <text y={top + 17}>{m.noFrames}</text>}
      {digits.map((ticks, cell) => {
        const [column, y] = [cell % perRow, top + Math.floor(cell / perRow) * ROW_HEIGHT];
        return (
          <g
            key={cell}
            data-part={ticks === 0 ? 'no-tick' : ticks === 1 ? 'one-tick' : 'several-ticks'}
            data-current={frames[cell] === current || undefined}
          >
            <rect
              x={percent(column + (1 - CELL_SHARE) / 2)}
              y={y}
              width={percent(CELL_SHARE)}
              height={CELL_HEIGHT}
              rx={3}
            />
            <text
              className={ticks > 9 ? 'tick-strip-long' : undefined}
              x={percent(column + 0.5)}
              y={y + CELL_HEIGHT / 2}
              dy="0.35em"
            >
              {ticks}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
