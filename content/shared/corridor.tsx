import './pan.css';
import { useId, type ReactNode } from 'react';
import { Chart, LaneHeading } from '../../src/ui/charts/chart.tsx';
import { cssColour, type ColourToken } from '../../src/ui/theme/palette.ts';

export interface CorridorLane {
  label: string;
  /** Printed at the right. */
  reading?: string | undefined;
  part?: string;
  colour: ColourToken;
  /** The player's place along the corridor, in world units, as are all the places below. */
  at: number;
  isDead?: boolean;
  /** The same player as somebody else has them. */
  ghost?: { at: number; colour: ColourToken; part?: string } | undefined;
  /** Marks on the floor. */
  prints?: { at: readonly number[]; colour: ColourToken };
  /** Anything more, in pixels from the floor's left end. */
  extras?: (x: (units: number) => number) => ReactNode;
}

interface CorridorProps {
  lanes: readonly CorridorLane[];
  /** The stretch that is shown, in world units. */
  span: readonly [number, number];
  width: number;
  description: string;
}

const HEADING_PIXELS = 20;
const GAP_PIXELS = 10;
const LANE_PIXELS = 68;
const FLOOR_PIXELS = 54;
const PANEL_UNITS = 40;
const STRIDE_UNITS = 70;

/** The limbs follow the place and not the clock, so a player who stops is frozen too. */
function walkerPath(units: number): string {
  const swing = 4 + 6 * Math.abs(Math.sin((2 * Math.PI * units) / STRIDE_UNITS));
  const [foot, hand] = [swing.toFixed(1), (0.9 * swing).toFixed(1)];
  return `M-${foot} -2L0 -17L${foot} -2M0 -17V-31M-${hand} -20L0 -31L${hand} -20M-2.5 -40a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0`;
}

/** Players in a corridor, seen from the side: a lane for each machine's idea of where they are. */
export function Corridor({ lanes, span, width, description }: CorridorProps): ReactNode {
  const clipId = useId();
  const [left, right] = span;
  const x = (units: number): number =>
    Math.round(((units - left) / (right - left)) * width * 10) / 10;
  const pitch = HEADING_PIXELS + LANE_PIXELS + GAP_PIXELS;
  let panels = '';
  for (let at = (Math.floor(left / PANEL_UNITS) + 1) * PANEL_UNITS; at < right; at += PANEL_UNITS)
    panels += `M${x(at) - 1} 0h2V${FLOOR_PIXELS}h-2z`;

  const walker = (at: number, colour: ColourToken, isDead = false): ReactNode => (
    <path
      d={walkerPath(at)}
      transform={`translate(${x(at)})${isDead ? ' translate(20 -6) rotate(-90)' : ''}`}
      fill="none"
      stroke={cssColour(colour)}
      strokeWidth={5}
    />
  );

  return (
    <Chart width={width} height={lanes.length * pitch - GAP_PIXELS} description={description}>
      <clipPath id={clipId}>
        <rect width={width} height={LANE_PIXELS} rx={6} />
      </clipPath>
      {lanes.map(({ label, reading, part, colour, at, isDead, ghost, prints, extras }, index) => (
        <g key={label} transform={`translate(0 ${index * pitch + HEADING_PIXELS})`}>
          <LaneHeading label={label} reading={reading} width={width} />
          <g clipPath={`url(#${clipId})`}>
            <rect className="pan-sky" width={width} height={FLOOR_PIXELS} />
            <path className="pan-roofs" d={panels} />
            <rect
              className="pan-ground"
              y={FLOOR_PIXELS}
              width={width}
              height={LANE_PIXELS - FLOOR_PIXELS}
            />
            <g
              transform={`translate(0 ${FLOOR_PIXELS})`}
              strokeLinecap="round"
              strokeLinejoin="round"
            >
              {extras?.(x)}
              {prints && (
                <path
                  d={prints.at.map((print) => `M${x(print)} 4v6`).join('')}
                  stroke={cssColour(prints.colour)}
                  strokeWidth={1.5}
                />
              )}
              {ghost && (
                <g data-part={ghost.part}>
                  <g opacity={0.4}>{walker(ghost.at, ghost.colour)}</g>
                </g>
              )}
              <g data-part={part}>{walker(at, colour, isDead)}</g>
            </g>
          </g>
        </g>
      ))}
    </Chart>
  );
}
