import type { ReactNode } from 'react';
import { Chart, LaneHeading } from '../../src/ui/charts/chart.tsx';
import { cssColour, type ColourToken } from '../../src/ui/theme/palette.ts';
import { Backdrop, Runner, RUNNER_UNITS } from './runner.tsx';

export interface RaceLane {
  label: string;
  /** Printed at the right. */
  reading: string;
  part: string;
  colour: ColourToken;
  /** Each place that the runner has been in, as a share of the course. The last is the present one. */
  places: readonly number[];
  /** Where a pale runner is, for comparison. */
  ghost?: number;
}

const HEADING = 20;
const LANE = 76;
const FLOOR = 62;
const PITCH = HEADING + LANE + 10;
const MARGIN = 22;
const SCALE = 54 / RUNNER_UNITS;

/** Runners who cross the picture, and leave a mark on the ground wherever they have been. */
export function Race(props: {
  lanes: readonly RaceLane[];
  width: number;
  description: string;
}): ReactNode {
  const { lanes, width, description } = props;
  const x = (share: number): number => MARGIN + share * (width - 2 * MARGIN);
  const at = (share: number) => ({
    x: x(share),
    y: FLOOR,
    pixelsPerUnit: SCALE,
    units: x(share) / SCALE,
  });
  return (
    <Chart width={width} height={lanes.length * PITCH - 10} description={description}>
      {lanes.map(({ label, reading, part, colour, places, ghost }, lane) => (
        <g key={part} data-part={part} transform={`translate(0 ${lane * PITCH + HEADING})`}>
          <LaneHeading label={label} reading={reading} width={width} />
          <Backdrop width={width} height={LANE} floor={FLOOR} />
          <path
            d={places.map((place) => `M${x(place).toFixed(1)} ${FLOOR + 3}v8`).join('')}
            stroke={cssColour(colour)}
            strokeWidth={2}
          />
          {ghost !== undefined && <Runner {...at(ghost)} colour="ink" opacity={0.2} />}
          <Runner {...at(places.at(-1) ?? 0)} colour={colour} />
        </g>
      ))}
    </Chart>
  );
}
