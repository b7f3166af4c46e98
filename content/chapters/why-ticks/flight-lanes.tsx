import type { ReactNode } from 'react';
import type { Flight, Wall } from './toy-physics.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

interface FlightLanesProps {
  /** `part` is the lane's `data-part`, and `taken` is how many of its steps have run, which a ring marks. */
  lanes: readonly (Flight & { label: string; part: string; taken?: number })[];
  wall: Wall;
  /** The distance across the picture, in units. */
  reach: number;
  width: number;
}

const TOP = 20;
const LANE_PIXELS = 76;
const MAX_HOP = 26;

/** From units to pixels. */
export function flightX(reach: number, width: number): (place: number) => number {
  return (place) => Math.round(60 + (place / reach) * (width - 12) * 10) / 10;
}

/** One throw under several loops. Steps are drawn as hops: the grenade has no position between them. */
export function FlightLanes({ lanes, wall, reach, width }: FlightLanesProps): ReactNode {
  const m = useMessages(messages).toyPhysics;
  const x = flightX(reach, width);
  const height = TOP + lanes.length * LANE_PIXELS;
  const verdict = (hit: boolean): string => (hit ? m.hit : m.missed);
  const hop = (from: number, to: number): string => {
    const rise = Math.min(MAX_HOP, (x(to) - x(from)) / 3);
    return `M${x(from)} 0Q${x((from + to) / 2)} ${(-2 * rise).toFixed(1)} ${x(to)} 0`;
  };
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`${m.flights} ${lanes.map(({ label, hit }) => `${label}: ${verdict(hit)}`).join('; ')}`}
      fontFamily="var(--font-ui)"
      fontSize={13}
    >
      <g data-part="wall">
        <rect
          x={x(wall.near)}
          y={TOP}
          width={(x(wall.far) - x(wall.near)).toFixed(1)}
          height={height - TOP}
          fill={cssColour('rule')}
        />
        <text
          x={x((wall.near + wall.far) / 2)}
          y={13}
          textAnchor="middle"
          fill={cssColour('ink-soft')}
        >
          {m.wall}
        </text>
      </g>
      {lanes.map(({ label, part, places, hit, taken }, lane) => {
        const colour = cssColour(hit ? 'stage-server-text' : 'danger');
        const shown = places.filter((place) => place <= reach);
        return (
          <g
            key={part}
            data-part={part}
            transform={`translate(0 ${TOP + lane * LANE_PIXELS + 56})`}
          >
            <text y={-36} fontWeight={600} fill={cssColour('ink')}>
              {label}
            </text>
            <text x={width} y={-36} textAnchor="end" fontWeight={600} fill={colour}>
              {verdict(hit)}
            </text>
            <path
              d={shown.map((place, step) => hop(shown[step - 1] ?? place, place)).join('')}
              fill="none"
              stroke={colour}
            />
            {shown.map((place, step) => (
              <circle
                key={step}
                cx={x(place)}
                r={step === shown.length - 1 ? 5.5 : 2.5}
                fill={colour}
              />
            ))}
            {taken !== undefined && (
              <circle
                cx={x(shown[Math.min(taken, shown.length - 1)]!)}
                r={9}
                fill="none"
                stroke={cssColour('ink')}
                strokeWidth={1.5}
              />
            )}
          </g>
        );
      })}
    </svg>
  );
}
