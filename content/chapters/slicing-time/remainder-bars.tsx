import { range } from 'd3';
import type { ReactNode } from 'react';
import { formatMs } from '../../../src/i18n/format.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

type BarFrame = Pick<Frame, 'remainderBefore' | 'hostFrameTime' | 'ticks' | 'remainder'>;

interface RemainderBarsProps {
  /** Frames that do not fit are left out. */
  frames: readonly BarFrame[];
  tickInterval: number;
  /** The top of the scale, which stays put while the frames change. */
  maxSeconds: number;
  width: number;
}

const HEIGHT = 300;
const PLOT = { left: 54, top: 30, bottom: HEIGHT - 34 };
const MIN_PITCH_PIXELS = 48;
const BAR_SHARE = 0.5;

/** The path of a ribbon of constant thickness, from one height down to another. */
function ribbon(x0: number, x1: number, y0: number, y1: number, thickness: number): string {
  const middle = (x0 + x1) / 2;
  const [top0, top1] = [y0 - thickness, y1 - thickness];
  return `M${x0} ${y0}C${middle} ${y0} ${middle} ${y1} ${x1} ${y1}V${top1}C${middle} ${top1} ${middle} ${top0} ${x0} ${top0}Z`;
}

/**
 * Each frame as a column: its time stacked on the remainder, whole ticks cut off, the rest
 * handed on.
 */
export function RemainderBars({
  frames,
  tickInterval,
  maxSeconds,
  width,
}: RemainderBarsProps): ReactNode {
  const m = useMessages(messages).remainderBars;
  const columns = Math.max(1, Math.floor((width - PLOT.left) / MIN_PITCH_PIXELS));
  const pitch = (width - PLOT.left) / columns;
  const bar = Math.round(pitch * BAR_SHARE);
  const shown = frames.slice(0, columns);
  const y = (seconds: number): number =>
    Math.round(10 * (PLOT.bottom - Math.min(1, seconds / maxSeconds) * (PLOT.bottom - PLOT.top))) /
    10;
  const [carriedFill, frameFill] = [cssColour('accent'), cssColour('stage-host')];
  return (
    <svg
      width={width}
      height={HEIGHT}
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={m.summary(shown.map(({ ticks }) => ticks).join(' '))}
      fontFamily="var(--font-ui)"
      fontSize={12}
      fill={cssColour('ink-soft')}
    >
      <g data-part="frame-time" transform={`translate(${PLOT.left + 6} 2)`}>
        <rect width={12} height={12} rx={2} fill={frameFill} fillOpacity={0.45} />
        <text x={18} y={10.5}>
          {m.frameTime}
        </text>
      </g>
      <g data-part="remainder" transform={`translate(${PLOT.left + 110} 2)`}>
        <rect width={12} height={12} rx={2} fill={carriedFill} />
        <text x={18} y={10.5}>
          {m.carried}
        </text>
      </g>
      {shown.map(({ remainderBefore, hostFrameTime, ticks, remainder }, index) => {
        const x = Math.round(PLOT.left + 6 + index * pitch);
        const nextX = Math.round(PLOT.left + 6 + (index + 1) * pitch);
        const [top, floor, cut] = [
          y(remainderBefore + hostFrameTime),
          y(remainderBefore),
          y(ticks * tickInterval),
        ];
        return (
          <g key={index}>
            <path
              data-part="remainder"
              d={ribbon(x + bar, nextX, cut, y(0), y(0) - y(remainder))}
              fill={carriedFill}
              fillOpacity={0.2}
            />
            <rect
              data-part="frame-time"
              x={x}
              y={top}
              width={bar}
              height={floor - top}
              fill={frameFill}
              fillOpacity={0.45}
            />
            <rect
              data-part="remainder"
              x={x}
              y={floor}
              width={bar}
              height={y(0) - floor}
              fill={carriedFill}
            />
            <g data-part="ticks">
              {range(ticks).map((tick) => (
                <circle
                  key={tick}
                  cx={x + bar / 2}
                  cy={y((tick + 1) * tickInterval)}
                  r={6.5}
                  fill={cssColour('stage-server')}
                  stroke={cssColour('paper')}
                  strokeWidth={2}
                />
              ))}
              <text
                x={x + bar / 2}
                y={HEIGHT - 10}
                textAnchor="middle"
                fontSize={15}
                fontWeight={ticks > 0 ? 700 : 400}
                fill={cssColour(ticks > 0 ? 'stage-server-text' : 'ink-soft')}
              >
                {ticks}
              </text>
            </g>
          </g>
        );
      })}
      {range(1, maxSeconds / tickInterval).map((count) => (
        <g key={count} data-part="tick-line" transform={`translate(0 ${y(count * tickInterval)})`}>
          <line
            x1={PLOT.left}
            x2={width}
            stroke={cssColour('stage-server')}
            strokeDasharray="4 3"
          />
          <text y={-2} fontWeight={600} fill={cssColour('stage-server-text')}>
            {m.ticks(count)}
          </text>
          <text y={12} fontSize={11}>
            {formatMs(count * tickInterval)}
          </text>
        </g>
      ))}
      <line x1={PLOT.left} x2={width} y1={y(0)} y2={y(0)} stroke={cssColour('rule-strong')} />
      <text data-part="ticks" y={HEIGHT - 11}>
        {m.ticksRun}
      </text>
    </svg>
  );
}
