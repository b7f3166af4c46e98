import type { ReactNode } from 'react';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour, type ColourToken } from '../../../src/ui/theme/palette.ts';
import { Backdrop, Runner } from '../../shared/runner.tsx';
import { flightX } from './flight-lanes.tsx';
import { messages } from './messages.ts';
import type { Pose, Wall } from './toy-physics.ts';

const HEADING = 20;
const GAP = 10;

interface Jumper {
  label: string;
  part: string;
  colour: ColourToken;
  pose: Pose;
}

const LEDGE_HEIGHT = 150;
const LEDGE_FLOOR = 140;
/** From a runner's middle to the wall that stops them. */
const BODY_UNITS = 12;

/** Two screens side by side, with a player on each who jumps for a ledge. */
export function LedgeScene(props: {
  jumpers: readonly Jumper[];
  ledge: number;
  width: number;
}): ReactNode {
  const { jumpers, ledge, width } = props;
  const m = useMessages(messages).toyPhysics;
  const across = (width - GAP) / 2;
  const scale = Math.min(1.04, across / 180);
  const edge = Math.round(across / 2 + BODY_UNITS * scale);
  return (
    <Chart width={width} height={HEADING + LEDGE_HEIGHT} description={m.ledgeScene}>
      {jumpers.map(({ label, part, colour, pose }, index) => (
        <g
          key={part}
          data-part={part}
          transform={`translate(${index * (across + GAP)} ${HEADING})`}
        >
          <text className="chart-title" y={-7}>
            {label}
          </text>
          <Backdrop width={across} height={LEDGE_HEIGHT} floor={LEDGE_FLOOR} />
          <path
            className="pan-roofs"
            d={`M${edge} ${LEDGE_FLOOR}v${(-ledge * scale).toFixed(1)}H${across}V${LEDGE_FLOOR}z`}
          />
          <path
            d={`M${edge} ${(LEDGE_FLOOR - ledge * scale + 1).toFixed(1)}H${across}`}
            stroke={cssColour('ink-soft')}
            strokeWidth={2}
          />
          {pose.isAtRest && (
            <text className="chart-title" x={10} y={20}>
              {pose.height > 0 ? m.madeIt : m.tooLow}
            </text>
          )}
          <Runner
            x={across / 2 + pose.place * scale}
            y={LEDGE_FLOOR - pose.height * scale}
            pixelsPerUnit={scale}
            units={pose.isAtRest ? undefined : pose.place}
            colour={colour}
          />
        </g>
      ))}
    </Chart>
  );
}

interface Throw {
  label: string;
  part: string;
  /** Where the picture on screen has the grenade. */
  place: number;
}

const THROW_HEIGHT = 66;
const THROW_FLOOR = 58;
const THROW_PITCH = HEADING + THROW_HEIGHT + GAP;
const FLIGHT_Y = 26;
const BURST = Array.from({ length: 16 }, (_, corner) => {
  const [radius, angle] = [corner % 2 ? 9 : 21, (corner * Math.PI) / 8];
  return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(' ');

/** One throw in several games, at a player who shelters behind a wall. It lines up with `FlightLanes`. */
export function GrenadeScene(props: {
  throws: readonly Throw[];
  wall: Wall;
  /** Where the sheltering player stands. */
  target: number;
  reach: number;
  width: number;
}): ReactNode {
  const { throws, wall, target, reach, width } = props;
  const m = useMessages(messages).toyPhysics;
  const x = flightX(reach, width);
  return (
    <Chart width={width} height={throws.length * THROW_PITCH - GAP} description={m.grenadeScene}>
      {throws.map(({ label, part, place }, lane) => {
        const isHurt = place >= target;
        const hasBurst = isHurt || (place >= wall.near && place <= wall.far);
        return (
          <g key={part} data-part={part} transform={`translate(0 ${lane * THROW_PITCH + HEADING})`}>
            <text className="chart-title" y={-7}>
              {label}
            </text>
            <Backdrop width={width} height={THROW_HEIGHT} floor={THROW_FLOOR} />
            <path
              className="pan-posts"
              d={`M${x(wall.near)} 0H${x(wall.far)}V${THROW_FLOOR}H${x(wall.near)}z`}
            />
            <Runner x={12} y={THROW_FLOOR} pixelsPerUnit={0.66} colour="stage-server-text" />
            <Runner
              x={x(target) + 12}
              y={THROW_FLOOR}
              pixelsPerUnit={0.66}
              facesLeft
              colour={isHurt ? 'danger' : 'ink-soft'}
            />
            <g transform={`translate(${x(Math.min(place, target))} ${FLIGHT_Y})`}>
              {hasBurst ? (
                <polygon
                  points={BURST}
                  fill={cssColour('stage-input')}
                  stroke={cssColour('danger')}
                />
              ) : (
                <path
                  d="M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M-2.5-6v-4h8v2h-3v2z"
                  fill={cssColour('success')}
                />
              )}
            </g>
          </g>
        );
      })}
    </Chart>
  );
}
