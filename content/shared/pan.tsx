import './pan.css';
import { memo, useId, type ReactNode } from 'react';
import { UNITS_PER_SECOND } from '../../src/game/movement.ts';
import type { Frame } from '../../src/sim/recording/frames.ts';
import type { TimeRange } from '../../src/timeline/time-range.ts';
import { Chart, LaneHeading } from '../../src/ui/charts/chart.tsx';

export interface PanLane {
  label: string;
  /** Printed at the right. */
  reading?: string;
  part?: string | undefined;
  /** How far the player has walked, in world units, in the picture that is on screen at a time. */
  unitsAt: (time: number) => number;
}

interface PanProps {
  lanes: readonly PanLane[];
  time: number;
  /** The stretch that playback loops over. The scenery repeats to fit it, so the loop has no seam. */
  loop?: TimeRange | undefined;
  width: number;
  description: string;
  laneHeight?: number;
}

const HEADING_PIXELS = 20;
const GAP_PIXELS = 10;
const HORIZON = 0.72;

/** From far to near. Each repeats after `pixels`, and is drawn in shares of that and of the height. */
const LAYERS = [
  {
    name: 'roofs',
    pixelsPerUnit: 0.3,
    pixels: 190,
    boxes: [
      [0, 0.2, 0.36],
      [0.2, 0.16, 0.5],
      [0.42, 0.22, 0.22],
      [0.64, 0.1, 0.42],
      [0.8, 0.2, 0.54],
    ].map(([left, width, top]) => [left!, width!, top!, HORIZON]),
  },
  { name: 'posts', pixelsPerUnit: 1.6, pixels: 150, boxes: [[0, 0.075, 0.12, 0.93]] },
] as const;

interface SceneryProps {
  layer: (typeof LAYERS)[number];
  period: number;
  width: number;
  height: number;
}

const Scenery = memo(function Scenery({ layer, period, width, height }: SceneryProps): ReactNode {
  let path = '';
  for (let start = 0; start < width + period; start += period) {
    for (const [left, across, top, foot] of layer.boxes) {
      const [x, w] = [start + left * period, across * period].map((each) => each.toFixed(1));
      path += `M${x} ${Math.round(foot * height)}V${Math.round(top * height)}h${w}V${Math.round(foot * height)}z`;
    }
  }
  return <path className={`pan-${layer.name}`} d={path} />;
});

/** What a player sees while walking sideways past posts, where uneven motion is plain to the eye. */
export function Pan(props: PanProps): ReactNode {
  const { lanes, time, loop, width, description, laneHeight = width < 500 ? 72 : 92 } = props;
  const clipId = useId();
  const pitch = HEADING_PIXELS + laneHeight + GAP_PIXELS;

  function layerOf(layer: (typeof LAYERS)[number], { unitsAt }: PanLane): ReactNode {
    const lap = loop ? Math.abs(unitsAt(loop.to) - unitsAt(loop.from)) * layer.pixelsPerUnit : 0;
    const repeats = Math.round(lap / layer.pixels);
    const period = repeats > 0 ? lap / repeats : layer.pixels;
    const walked = (unitsAt(time) - (loop ? unitsAt(loop.from) : 0)) * layer.pixelsPerUnit;
    const shift = ((walked % period) + period) % period;
    return (
      <g key={layer.name} transform={`translate(${(-shift).toFixed(2)})`}>
        <Scenery {...{ layer, period, width }} height={laneHeight} />
      </g>
    );
  }

  return (
    <Chart width={width} height={lanes.length * pitch - GAP_PIXELS} description={description}>
      <clipPath id={clipId}>
        <rect width={width} height={laneHeight} rx={6} />
      </clipPath>
      {lanes.map((lane, index) => (
        <g
          key={index}
          data-part={lane.part}
          transform={`translate(0 ${index * pitch + HEADING_PIXELS})`}
        >
          <LaneHeading label={lane.label} reading={lane.reading} width={width} />
          <g clipPath={`url(#${clipId})`}>
            <rect className="pan-sky" width={width} height={laneHeight} />
            <rect
              className="pan-ground"
              y={Math.round(HORIZON * laneHeight)}
              width={width}
              height={laneHeight}
            />
            {LAYERS.map((layer) => layerOf(layer, lane))}
          </g>
          <path
            className="pan-crosshair"
            transform={`translate(${Math.round(width / 2)} ${Math.round(laneHeight / 2)})`}
            d="M-9 0h6M3 0h6M0-9v6M0 3v6"
          />
        </g>
      ))}
    </Chart>
  );
}

/**
 * How far a player who never stops has walked in the picture that a frame draws. With interpolation
 * that is between the last two ticks, and without it at the last.
 */
export function unitsWalked(frame: Frame, tickInterval: number, isInterpolated = true): number {
  const ticks = frame.serverTick + (isInterpolated ? frame.interpolation - 1 : 0);
  return ticks * tickInterval * UNITS_PER_SECOND;
}
