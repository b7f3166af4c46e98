import { pairs } from 'd3';
import type { ReactNode } from 'react';
import { formatFixed } from '../../../src/i18n/format.ts';
import { GAME_STEPS, type GameMoment, type GameStep } from './game-steps.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { textPixels } from '../../../src/ui/charts/labels.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { messages } from './messages.ts';
import './step-grid.css';

const LEFT = 82;
const TOP = 44;
const ROW_PIXELS = 30;
const CHIP_PIXELS = 22;
const MAX_CHIP_PIXELS = 150;

interface LabelledMoment extends GameMoment {
  label: string;
  /** For a narrow column: about six letters. */
  shortLabel: string;
  /** Its `data-part`, which a `<Term>` in the prose can highlight. */
  part: string;
  /** The playhead has not reached it. */
  isToCome?: boolean;
}

interface StepGridProps {
  /** In the order that they happened, and at most one for a step of a tick. */
  moments: readonly LabelledMoment[];
  width: number;
  /** Keeps room for ticks that have not happened yet. */
  columnCount?: number;
}

/** A column for each tick in which something happened, and a row for each step of the game frame. */
export function StepGrid({ moments, width, columnCount = 1 }: StepGridProps): ReactNode {
  const m = useMessages(messages).stepGrid;
  const columns = moments.filter(({ tick }, index) => tick !== moments[index - 1]?.tick);
  const height = TOP + GAME_STEPS.length * ROW_PIXELS;
  const pitch = (width - LEFT) / Math.max(columnCount, columns.length);
  const chipWidth = Math.min(MAX_CHIP_PIXELS, pitch * (pitch > 100 ? 0.78 : 0.9));
  const x = (tick: number): number =>
    LEFT + (columns.findIndex((column) => column.tick === tick) + 0.5) * pitch;
  const y = (step: GameStep): number => TOP + (GAME_STEPS.indexOf(step) + 0.5) * ROW_PIXELS;
  const isRoomy = moments.every(({ label }) => textPixels(label) <= chipWidth);
  const description = moments.map(({ label, tick, step }) =>
    m.describe(label, tick, m.steps[step]),
  );

  return (
    <Chart width={width} height={height} description={description.join(' ') || m.nothing}>
      <text y={14}>{m.tick}</text>
      <text y={32}>{m.wallTime}</text>
      {GAME_STEPS.map((step) => (
        <g key={step} data-part={`step-${step}`} transform={`translate(0 ${y(step)})`}>
          <line className="step-grid-row" x2={width} y1={-ROW_PIXELS / 2} y2={-ROW_PIXELS / 2} />
          <text className="chart-title" y={4}>
            {step !== 'plugins' && step}
          </text>
          <text x={14} y={4}>
            {m.steps[step]}
          </text>
        </g>
      ))}
      {columns.map(({ tick, time }) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`} textAnchor="middle">
          <rect
            className="step-grid-tick"
            x={-chipWidth / 2}
            y={TOP}
            width={chipWidth}
            height={height - TOP}
          />
          <text className="chart-title" y={14}>
            {tick}
          </text>
          <text y={32}>{`${formatFixed(time, 2)} s`}</text>
        </g>
      ))}
      {pairs(moments).map(([from, to]) => (
        <path
          key={to.part}
          className="step-grid-link"
          data-to-come={to.isToCome || undefined}
          data-skips={to.tick > from.tick + 1 || undefined}
          d={`M${x(from.tick)} ${y(from.step)}H${(x(from.tick) + x(to.tick)) / 2}V${y(to.step)}H${x(to.tick)}`}
        />
      ))}
      {moments.map(({ tick, step, label, shortLabel, part, isToCome }) => (
        <g
          key={part}
          className="step-grid-moment"
          data-part={part}
          data-to-come={isToCome || undefined}
          transform={`translate(${x(tick)} ${y(step)})`}
        >
          <rect
            x={-chipWidth / 2}
            y={-CHIP_PIXELS / 2}
            width={chipWidth}
            height={CHIP_PIXELS}
            rx={4}
          />
          <text y={4} textAnchor="middle">
            {isRoomy ? label : shortLabel}
          </text>
        </g>
      ))}
      {moments.length === 0 && (
        <text x={(LEFT + width) / 2} y={y(4) + 4} textAnchor="middle">
          {m.nothing}
        </text>
      )}
    </Chart>
  );
}
