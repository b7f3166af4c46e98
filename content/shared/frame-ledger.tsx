import { sum } from 'd3';
import type { ReactNode } from 'react';
import { Span, SPANS } from '../../src/engine/events/spans.ts';
import type { Stage } from '../../src/base/stages.ts';
import type { HostStateName } from '../../src/engine/host-state/machine.ts';
import { formatMs } from '../../src/i18n/format.ts';
import type { Frame } from '../../src/sim/recording/frames.ts';
import { Chart } from '../../src/ui/charts/chart.tsx';
import { useMessages } from '../../src/ui/locale/locale.tsx';
import { cssColour } from '../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';
import './frame-ledger.css';

/** Narrower than this, the bars go under the states. */
const SIDE_BY_SIDE_PIXELS = 560;
const BARS_LEFT_PIXELS = 320;
const BAR_LABEL_PIXELS = 82;
const BAR_VALUE_PIXELS = 66;
const CHIP_GAP_PIXELS = 12;

interface FrameLedgerProps {
  /** Consecutive frames; the first is called n. */
  frames: readonly Frame[];
  /** A few words on what came of a frame. */
  noteOf: (frame: Frame) => string;
  /** The length of a full bar. */
  maxSeconds: number;
  width: number;
}

/** A row for each frame: the states it executed, its frame time, and the time its own work took. */
export function FrameLedger({ frames, noteOf, maxSeconds, width }: FrameLedgerProps): ReactNode {
  const m = useMessages(messages).frameLedger;
  const isWide = width >= SIDE_BY_SIDE_PIXELS;
  const rowPixels = isWide ? 68 : 106;
  const height = Math.max(1, frames.length) * rowPixels - 12;
  const barsLeft = isWide ? BARS_LEFT_PIXELS : 0;
  const fullPixels = width - barsLeft - BAR_LABEL_PIXELS - BAR_VALUE_PIXELS;
  const description = frames.map((frame, offset) =>
    m.describe(
      m.frame(offset),
      frame.states.join(', '),
      formatMs(frame.frameTime),
      formatMs(frame.end - frame.time),
      noteOf(frame),
    ),
  );

  const bar = (part: string, label: string, seconds: number, stage: Stage, y: number) => {
    const length = Math.max(1, Math.min(1, seconds / maxSeconds) * fullPixels);
    return (
      <g data-part={part} transform={`translate(${barsLeft} ${y})`}>
        <text y={10}>{label}</text>
        <rect x={BAR_LABEL_PIXELS} width={length} height={12} fill={cssColour(`stage-${stage}`)} />
        <text className="chart-title" x={BAR_LABEL_PIXELS + length + 6} y={10}>
          {formatMs(seconds)}
        </text>
      </g>
    );
  };

  return (
    <Chart width={width} height={height} description={description.join(' ') || m.noFrames}>
      {frames.length === 0 && <text y={14}>{m.noFrames}</text>}
      {frames.map((frame, offset) => (
        <g key={frame.index} transform={`translate(0 ${offset * rowPixels})`}>
          {offset > 0 && <line className="chart-grid" x2={width} y1={-8} y2={-8} />}
          <text className="chart-title" y={14}>
            {m.frame(offset)}
          </text>
          <text data-part="outcome" x={BAR_LABEL_PIXELS} y={14}>
            {noteOf(frame)}
          </text>
          <StateChips states={frame.states} />
          {bar('frame-time', m.frameTime, frame.frameTime, 'host', isWide ? 9 : 56)}
          {bar(
            'work',
            m.work,
            frame.end - frame.time,
            stageOf(frame.states[0] ?? 'HS_RUN'),
            isWide ? 29 : 75,
          )}
        </g>
      ))}
    </Chart>
  );
}

function stageOf(state: HostStateName): Stage {
  return SPANS[Span[state]]!.stage;
}

function StateChips({ states }: { states: readonly HostStateName[] }): ReactNode {
  const widths = states.map((state) => state.length * 6.7 + 14);
  return states.map((state, index) => (
    <g
      key={state}
      data-part={state}
      transform={`translate(${sum(widths.slice(0, index)) + index * CHIP_GAP_PIXELS} 24)`}
    >
      {index > 0 && <path d="M-8 7l4 4-4 4" fill="none" stroke={cssColour('ink-soft')} />}
      <rect
        width={widths[index]}
        height={22}
        rx={6}
        fill={cssColour(`stage-${stageOf(state)}`)}
        fillOpacity={0.28}
      />
      <text className="ledger-state" x={widths[index]! / 2} y={15}>
        {state}
      </text>
    </g>
  ));
}
