import { memo, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { keysOf } from '../../base/keys.ts';
import { cssColour, type ColourToken } from '../theme/palette.ts';
import { Chart, LaneHeading } from './chart.tsx';

/** A time in seconds, and a value. */
export type Sample = readonly [time: number, value: number];

interface StripSeries {
  /** `bars` stand at their times; `steps` hold each value until the next; a `line` joins them. */
  shape: 'bars' | 'steps' | 'line' | 'dots';
  samples: readonly Sample[];
  colour: ColourToken;
  part?: string | undefined;
  dashed?: boolean;
}

export interface Strip {
  label: string;
  /** Printed at the right: the value at the playhead, or the scale. */
  reading?: string;
  /** Values outside it are drawn at its edge. */
  domain: readonly [number, number];
  height?: number | undefined;
  series: readonly StripSeries[];
}

interface StripsProps {
  strips: readonly Strip[];
  view: { from: number; to: number };
  time: number;
  width: number;
  description: string;
  onScrub?: ((time: number) => void) | undefined;
  /** Shapes that join the strips. `y` gives the middle of a strip, by its index. */
  overlay?: (x: (time: number) => number, y: (strip: number) => number) => ReactNode;
}

const HEADING_PIXELS = 20;
const GAP_PIXELS = 8;
const STRIP_PIXELS = 32;
const AXIS_PIXELS = 10;
const LABEL_PIXELS = 56;
const AXIS_STEPS_SECONDS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10];

/** The stretch of time across a chart, and its width in pixels. */
interface Across {
  from: number;
  to: number;
  width: number;
}

/** The values at a strip's bottom and top, and its height in pixels. */
interface Upward {
  low: number;
  high: number;
  height: number;
}

const xIn = ({ from, to, width }: Across, time: number): number =>
  clamp((time - from) / (to - from), 0, 1) * width;
const yIn = ({ low, high, height }: Upward, value: number): number =>
  height * (1 - clamp((value - low) / (high - low), 0, 1));

type SeriesProps = StripSeries & Across & Upward;

/** In tenths of a pixel, since whole numbers are much the quickest to write out. */
function pathOf(series: SeriesProps): string {
  const { shape, samples, from, to } = series;
  const isJoined = shape === 'steps' || shape === 'line';
  const base = Math.round(10 * yIn(series, 0));
  let path = '';
  let [lastX, lastY, drawnX] = [0, NaN, 0];
  for (const [at, value] of samples) {
    if (at > to) break;
    const x = Math.round(10 * xIn(series, at));
    const y = Math.round(10 * yIn(series, value));
    if (!isJoined) {
      if (at >= from) path += shape === 'bars' ? `M${x} ${base}V${y}` : `M${x} ${y}h0`;
    } else if (at < from || !path) {
      path = `M${x} ${y}`;
      drawnX = x;
    } else if (y !== lastY) {
      if (shape === 'steps') path += `H${x}V${y}`;
      else path += drawnX < lastX ? `H${lastX}L${x} ${y}` : `L${x} ${y}`;
      drawnX = x;
    }
    lastX = x;
    lastY = y;
  }
  return path && isJoined ? `${path}H${lastX}` : path;
}

/** Callers make their samples anew at each refresh. Comparing them costs far less than a path. */
function isSameSeries(before: SeriesProps, after: SeriesProps): boolean {
  const { samples } = before;
  return (
    keysOf({ ...before, ...after }).every(
      (key) => key === 'samples' || before[key] === after[key],
    ) &&
    samples.length === after.samples.length &&
    after.samples.every((each, row) => each[0] === samples[row]![0] && each[1] === samples[row]![1])
  );
}

const Series = memo(function Series(series: SeriesProps): ReactNode {
  return (
    <path
      className={`strip-${series.shape}`}
      data-part={series.part}
      stroke={cssColour(series.colour)}
      strokeDasharray={series.dashed ? '4 4' : undefined}
      transform="scale(0.1)"
      vectorEffect="non-scaling-stroke"
      d={pathOf(series)}
    />
  );
}, isSameSeries);

const TimeAxis = memo(function TimeAxis(props: Across & { top: number }): ReactNode {
  const { from, to, width, top } = props;
  const step =
    AXIS_STEPS_SECONDS.find((each) => (each / (to - from)) * width >= LABEL_PIXELS) ?? 20;
  const firstTick = Math.ceil(from / step - 1e-9);
  const ticks = Array.from({ length: Math.floor(to / step) - firstTick + 1 }, (_, index) => {
    const at = Math.round((firstTick + index) * step * 100) / 100;
    return { at, x: Math.round(xIn(props, at)) };
  });
  return (
    <>
      <path className="chart-axis" d={ticks.map(({ x }) => `M${x} ${top}v4`).join('')} />
      {ticks.map(
        ({ at, x }) =>
          x >= 14 &&
          x <= width - 14 && (
            <text key={at} x={x} y={top + 17} textAnchor="middle">
              {at} s
            </text>
          ),
      )}
    </>
  );
});

/** A strip chart under a moving picture. Each series is one path, so it can scroll at every refresh. */
export function Strips(props: StripsProps): ReactNode {
  const { strips, view, time, width, description, onScrub, overlay } = props;
  const seconds = view.to - view.from;
  const across = { from: view.from, to: view.to, width };
  const playheadX = xIn(across, time).toFixed(1);
  const tops = [0];
  for (const { height = STRIP_PIXELS } of strips)
    tops.push(tops.at(-1)! + HEADING_PIXELS + height + GAP_PIXELS);
  const bottom = tops.at(-1)! - GAP_PIXELS;

  function scrub(event: PointerEvent): void {
    if (event.type === 'pointermove' && event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    onScrub?.(view.from + clamp((event.clientX - box.left) / box.width, 0, 1) * seconds);
  }

  return (
    <Chart width={width} height={bottom + GAP_PIXELS + AXIS_PIXELS} description={description}>
      {strips.map(({ label, reading, series, domain, height = STRIP_PIXELS }, index) => {
        const upward = { low: domain[0], high: domain[1], height };
        return (
          <g key={label} transform={`translate(0 ${tops[index]! + HEADING_PIXELS})`}>
            <LaneHeading label={label} reading={reading} width={width} />
            <path className="chart-grid" d={`M0 ${Math.round(yIn(upward, 0))}H${width}`} />
            {series.map((each, order) => (
              <Series key={order} {...each} {...across} {...upward} />
            ))}
            <path className="strip-playhead" d={`M${playheadX} -3V${height + 3}`} />
          </g>
        );
      })}
      {overlay?.(
        (at) => Math.round(10 * xIn(across, at)) / 10,
        (strip) => (tops[strip]! + HEADING_PIXELS + tops[strip + 1]! - GAP_PIXELS) / 2,
      )}
      <TimeAxis {...across} top={bottom} />
      {onScrub && (
        // A click, and not a press, so that a finger that scrolls the page does not pause it.
        <rect
          className="strip-scrub"
          width={width}
          height={bottom}
          onPointerUp={scrub}
          onPointerMove={(event) =>
            (event.pointerType === 'mouse' ||
              Math.abs(event.movementX) > Math.abs(event.movementY)) &&
            scrub(event)
          }
        />
      )}
    </Chart>
  );
}
