import './pan.css';
import './runner-lanes.css';
import type { PointerEvent, ReactNode } from 'react';
import { Chart, LaneHeading } from '../../src/ui/charts/chart.tsx';

/** How a lane turns the world into pixels, from the middle of its floor. */
export interface LaneScale {
  x: (units: number) => number;
  /** Pixels for each unit of the runner's body. */
  size: number;
}

interface RunnerLane {
  label: string;
  /** Printed at the right. */
  reading?: string | undefined;
  draw: (scale: LaneScale) => ReactNode;
}

interface RunnerLanesProps {
  lanes: readonly RunnerLane[];
  width: number;
  description: string;
  /** Magnifies the way that is run, and not the runner. */
  unitsAcross?: number;
  /** A pointer on the first lane, in units from its middle. */
  onPointer?: ((units: number, event: PointerEvent<Element>) => void) | undefined;
}

const HEADING_PIXELS = 20;
const GAP_PIXELS = 10;
/** A strafer's whole beat, and room to turn. */
const BEAT_UNITS = 290;
const LANE_UNITS = 66;
const FLOOR_UNITS = 60;
const HORIZON_UNITS = 46;

/** Views of one player who runs from side to side in front of you, one above the other. */
export function RunnerLanes(props: RunnerLanesProps): ReactNode {
  const { lanes, width, description, unitsAcross, onPointer } = props;
  const size = Math.min(width / BEAT_UNITS, 1.9);
  const pixelsPerUnit = unitsAcross ? width / unitsAcross : size;
  const scale = { size, x: (units: number) => Math.round(units * pixelsPerUnit * 10) / 10 };
  const height = Math.round(LANE_UNITS * size);
  const horizon = Math.round(HORIZON_UNITS * size);
  const pitch = HEADING_PIXELS + height + GAP_PIXELS;

  function report(event: PointerEvent<Element>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (event.clientX - box.left) / box.width - 0.5;
    onPointer?.((share * width) / pixelsPerUnit, event);
  }

  return (
    <Chart width={width} height={lanes.length * pitch - GAP_PIXELS} description={description}>
      {lanes.map(({ label, reading, draw }, index) => (
        <g key={index} transform={`translate(0 ${index * pitch + HEADING_PIXELS})`}>
          <LaneHeading label={label} reading={reading} width={width} />
          <rect className="pan-sky" width={width} height={height} rx={6} />
          <path
            className="pan-ground"
            d={`M0 ${horizon}H${width}V${height - 6}q0 6-6 6H6q-6 0-6-6z`}
          />
          <svg width={width} height={height}>
            <g transform={`translate(${width / 2} ${Math.round(FLOOR_UNITS * size)})`}>
              {draw(scale)}
            </g>
          </svg>
        </g>
      ))}
      {onPointer && (
        <rect
          className="runner-lanes"
          data-pointer=""
          y={HEADING_PIXELS}
          width={width}
          height={height}
          fill="transparent"
          onPointerDown={report}
          onPointerMove={report}
          onPointerUp={report}
          onPointerCancel={report}
        />
      )}
    </Chart>
  );
}

interface FacingRunnerProps {
  /** In units from the middle of the lane. */
  at: number;
  scale: LaneScale;
  isDown?: boolean;
  look?: 'rewound';
  part?: string;
}

/** As wide as what a shot can hit. The legs follow the position, so they stop when it does. */
export function FacingRunner({ at, scale, isDown, look, part }: FacingRunnerProps): ReactNode {
  const stride = (3 + 9 * Math.abs(Math.sin(at / 14))).toFixed(1);
  const fallen = isDown ? ' translate(-26 -8) rotate(90) scale(0.6 1)' : '';
  return (
    <g
      className="runner"
      data-look={look}
      data-part={part}
      transform={`translate(${scale.x(at)}) scale(${scale.size.toFixed(2)})${fallen}`}
    >
      <circle cy={-49} r={6.5} />
      <path d="M-9-41H9q7 0 7 7v13h-5v-11h-2v14H-9v-14h-2v11h-5v-13q0-7 7-7z" />
      <path className="runner-legs" d={`M-5-19L-${stride}-3M5-19L${stride}-3`} />
    </g>
  );
}
