import { area, curveStepAfter, greatest, scaleLinear, type ScaleLinear } from 'd3';
import { useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import { useElementWidth } from '../../ui/controls/use-element-width.ts';
import { useMessages } from '../../ui/locale/locale.tsx';
import { messages } from './messages.ts';
import './capture.css';

const HEIGHT = 200;
const MARGIN = { top: 30, right: 62, bottom: 24, left: 50 };
const PIXELS_PER_COLUMN = 2;
const PIXELS_PER_LABEL = 110;

interface FrameTimeChartProps {
  frameTimesMs: Float64Array;
  tickrate: number;
  /** A click chooses the longest frame under the pointer. */
  onSelectFrame?: (frame: number) => void;
}

/** Frames are spaced by number and not by time, so that a long one takes no width from the rest. */
export function FrameTimeChart(props: FrameTimeChartProps): ReactNode {
  const { frameTimesMs, tickrate, onSelectFrame } = props;
  const m = useMessages(messages);
  const [ref, width] = useElementWidth(640);
  const [pointerX, setPointerX] = useState<number>();
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const topMs = useMemo(() => fittedTopMs(frameTimesMs), [frameTimesMs]);
  const columns = useMemo(
    () => toColumns(frameTimesMs, (width - MARGIN.left - MARGIN.right) / PIXELS_PER_COLUMN),
    [frameTimesMs, width],
  );

  const tickMs = 1e3 / tickrate;
  const frames = frameTimesMs.length;
  const x = scaleLinear([0, frames], [left, right]);
  const y = timeAxis(topMs, tickMs, [bottom, MARGIN.top]);
  const axisTopMs = y.domain()[1] ?? topMs;
  const centre = (column: ChartColumn): number => x(column.longestFrame + 0.5);
  const steps = columns.concat(columns.slice(-1).map((last) => ({ ...last, firstFrame: frames })));
  const band = area<ChartColumn>()
    .curve(curveStepAfter)
    .digits(1)
    .x((column) => x(column.firstFrame))
    .y0((column) => y(column.minMs))
    .y1((column) => y(column.maxMs));

  const columnAt = (xPixels: number): ChartColumn | undefined =>
    columns.findLast((column) => x(column.firstFrame) <= xPixels);
  const xOf = (event: PointerEvent): number =>
    event.clientX - event.currentTarget.getBoundingClientRect().left;
  const longest = greatest(columns, (column) => column.maxMs);
  const named = (pointerX === undefined ? undefined : columnAt(pointerX)) ?? longest;

  return (
    <div ref={ref} className="frame-time-chart">
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        height={HEIGHT}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an inline picture
        role="img"
        aria-label={m.chartLabel(frames, (longest?.maxMs ?? 0) / 1e3)}
        data-selectable={onSelectFrame && ''}
        onPointerMove={(event) => setPointerX(xOf(event))}
        onPointerLeave={() => setPointerX(undefined)}
        onPointerUp={(event) => {
          const column = columnAt(xOf(event));
          if (column) onSelectFrame?.(column.longestFrame);
        }}
      >
        {y.ticks(4).map((ms) => (
          <g key={ms} transform={`translate(0 ${y(ms)})`}>
            <line className="grid" x1={left} x2={right} />
            <text x={left - 6} dy="0.32em" textAnchor="end">
              {formatNumber(ms, 2)} ms
            </text>
          </g>
        ))}
        {x
          .ticks(Math.min(frames, (right - left) / PIXELS_PER_LABEL))
          .filter((frame) => Number.isInteger(frame) && x(frame) < right)
          .map((frame) => (
            <text key={frame} x={x(frame)} y={HEIGHT - 6} textAnchor="middle">
              {frame === 0 ? m.frame(frame) : formatNumber(frame)}
            </text>
          ))}
        <path className="frames" d={band(steps) ?? ''} />
        {tickMs <= axisTopMs && (
          <g className="tick-line" transform={`translate(0 ${y(tickMs)})`}>
            <line x1={left} x2={right} />
            <text x={right + 6} y={-2}>
              {m.oneTick}
            </text>
            <text x={right + 6} y={12}>
              {formatDuration(tickMs / 1e3)}
            </text>
          </g>
        )}
        {columns
          .filter((column) => column.maxMs > axisTopMs)
          .map((column) => (
            <path
              key={column.firstFrame}
              className="off-chart"
              d={`M${centre(column)} ${MARGIN.top - 8}l4 7h-8z`}
            />
          ))}
        {named && (
          <g className="named">
            <circle cx={centre(named)} cy={y(named.maxMs)} r={named.maxMs > axisTopMs ? 0 : 3} />
            <text x={clamp(centre(named), 110, width - 110)} y={14} textAnchor="middle">
              {(named === longest ? m.longestFrame : m.frameTook)(
                named.longestFrame,
                formatDuration(named.maxMs / 1e3),
              )}
            </text>
          </g>
        )}
      </svg>
    </div>
  );
}

/** The axis fits this share of the frames, with room above; the rest are marked at its top. */
const FITTED_SHARE = 0.98;
const HEADROOM = 1.35;
/** The axis is at most this many times the median frame, however many frames are longer. */
const MAX_MEDIANS = 6;

/** The frames that share one step along the chart. */
export interface ChartColumn {
  firstFrame: number;
  longestFrame: number;
  minMs: number;
  maxMs: number;
}

/** The top of an axis that shows the body of the frames, whatever the longest is. */
export function fittedTopMs(timesMs: Float64Array): number {
  const sorted = timesMs.toSorted();
  const high = sorted[Math.floor((sorted.length - 1) * FITTED_SHARE)] ?? 1;
  return Math.min(high * HEADROOM, (sorted[sorted.length >> 1] ?? 1) * MAX_MEDIANS);
}

/** The axis grows to include the length of one tick, unless that would flatten the frames. */
export function timeAxis(
  topMs: number,
  tickMs: number,
  rangePixels: [bottom: number, top: number],
): ScaleLinear<number, number> {
  const top = tickMs < topMs * 4 ? Math.max(topMs, tickMs * 1.15) : topMs;
  return scaleLinear([0, top], rangePixels).nice(4).clamp(true);
}

/** Keeps the shortest and the longest frame of each column, so that no hitch is averaged away. */
export function toColumns(timesMs: Float64Array, maxColumns: number): ChartColumn[] {
  const count = Math.min(timesMs.length, Math.max(1, Math.floor(maxColumns)));
  const firstOf = (column: number): number => Math.floor((column * timesMs.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const firstFrame = firstOf(index);
    const column = { firstFrame, longestFrame: firstFrame, minMs: Infinity, maxMs: 0 };
    for (let frame = firstFrame, end = firstOf(index + 1); frame < end; frame++) {
      const ms = timesMs[frame] ?? 0;
      column.minMs = Math.min(column.minMs, ms);
      if (ms > column.maxMs) [column.maxMs, column.longestFrame] = [ms, frame];
    }
    return column;
  });
}
