import type { PointerEvent, ReactNode } from 'react';
import { clamp } from '../../base/clamp.ts';
import { cssColour, type ColourToken } from '../theme/palette.ts';
import { Chart } from './chart.tsx';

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
}

const HEADING_PIXELS = 20;
const GAP_PIXELS = 8;
const STRIP_PIXELS = 32;
const AXIS_PIXELS = 10;
const LABEL_PIXELS = 56;
const AXIS_STEPS_SECONDS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10];

/** Several times faster than `toFixed`, which counts for a thousand points at every refresh. */
const tenths = (pixels: number): number => Math.round(pixels * 10) / 10;

function yIn({ domain: [low, high], height = STRIP_PIXELS }: Strip, value: number): number {
  return tenths(height * (1 - clamp((value - low) / (high - low), 0, 1)));
}

/** A strip chart under a moving picture. Each series is one path, so it can scroll at every refresh. */
export function Strips(props: StripsProps): ReactNode {
  const { strips, view, time, width, description, onScrub } = props;
  const seconds = view.to - view.from;
  const x = (at: number): number => clamp((at - view.from) / seconds, 0, 1) * width;
  const tops = [0];
  for (const { height = STRIP_PIXELS } of strips)
    tops.push(tops.at(-1)! + HEADING_PIXELS + height + GAP_PIXELS);
  const bottom = tops.at(-1)! - GAP_PIXELS;

  const step = AXIS_STEPS_SECONDS.find((each) => (each / seconds) * width >= LABEL_PIXELS) ?? 20;
  const firstTick = Math.ceil(view.from / step - 1e-9);
  const ticks = Array.from(
    { length: Math.floor(view.to / step) - firstTick + 1 },
    (_, index) => Math.round((firstTick + index) * step * 100) / 100,
  );

  function pathOf({ shape, samples }: StripSeries, strip: Strip): string {
    const isJoined = shape === 'steps' || shape === 'line';
    const base = yIn(strip, 0);
    let path = '';
    let left = 0;
    let lastY = NaN;
    for (const [at, value] of samples) {
      if (at > view.to) break;
      const y = yIn(strip, value);
      left = tenths(x(at));
      if (at < view.from) path = isJoined ? `M0 ${y}` : '';
      else if (shape === 'bars') path += `M${left} ${base}V${y}`;
      else if (shape === 'dots') path += `M${left} ${y}h0`;
      else if (!path) path = `M${left} ${y}`;
      else if (shape === 'line') path += `L${left} ${y}`;
      else if (y !== lastY) path += `H${left}V${y}`;
      lastY = y;
    }
    return path && shape === 'steps' ? `${path}H${left}` : path;
  }

  function scrub(event: PointerEvent): void {
    if (event.type === 'pointermove' && event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    onScrub?.(view.from + clamp((event.clientX - box.left) / box.width, 0, 1) * seconds);
  }

  return (
    <Chart width={width} height={bottom + GAP_PIXELS + AXIS_PIXELS} description={description}>
      {strips.map((strip, index) => (
        <g key={strip.label} transform={`translate(0 ${tops[index]! + HEADING_PIXELS})`}>
          <text className="chart-title" y={-7}>
            {strip.label}
          </text>
          <text x={width} y={-7} textAnchor="end">
            {strip.reading}
          </text>
          <path className="chart-grid" d={`M0 ${yIn(strip, 0)}H${width}`} />
          {strip.series.map((series, order) => (
            <path
              key={order}
              className={`strip-${series.shape}`}
              data-part={series.part}
              stroke={cssColour(series.colour)}
              strokeDasharray={series.dashed ? '4 4' : undefined}
              d={pathOf(series, strip)}
            />
          ))}
          <path
            className="strip-playhead"
            d={`M${x(time).toFixed(1)} -3V${(strip.height ?? STRIP_PIXELS) + 3}`}
          />
        </g>
      ))}
      <path
        className="chart-axis"
        d={ticks.map((at) => `M${x(at).toFixed(1)} ${bottom}v4`).join('')}
      />
      {ticks.map(
        (at) =>
          x(at) >= 14 &&
          x(at) <= width - 14 && (
            <text key={at} x={x(at).toFixed(1)} y={bottom + 17} textAnchor="middle">
              {at} s
            </text>
          ),
      )}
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
