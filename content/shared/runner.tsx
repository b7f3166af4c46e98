import './pan.css';
import type { ReactNode } from 'react';
import { cssColour, type ColourToken } from '../../src/ui/theme/palette.ts';

/** A player's height, in world units. */
export const RUNNER_UNITS = 72;
/** The ground covered by one step of each leg. */
const STRIDE_UNITS = 130;

interface RunnerProps {
  /** Where the feet are, in pixels. */
  x: number;
  y: number;
  pixelsPerUnit: number;
  /** How far they have run, which sets the pose. Without it they stand. */
  units?: number | undefined;
  facesLeft?: boolean;
  colour: ColourToken;
  opacity?: number;
}

/** Two bones from a joint. Angles are in radians, forwards from straight down. */
function limb(x: number, y: number, bone: number, upper: number, lower: number): string {
  const along = (angle: number): string =>
    `l${(bone * Math.sin(angle)).toFixed(1)} ${(bone * Math.cos(angle)).toFixed(1)}`;
  return `M${x} ${y}${along(upper)}${along(lower)}`;
}

function limbsAt(units: number | undefined): string {
  const sides = [0, Math.PI].map((side) => {
    if (units === undefined) {
      const apart = 0.14 * Math.cos(side);
      return limb(0, -34, 15.5, apart, apart) + limb(2, -51, 11, 2 * apart, 2 * apart + 0.3);
    }
    const phase = (2 * Math.PI * units) / STRIDE_UNITS + side;
    const swing = 0.75 * Math.sin(phase);
    const knee = 0.75 + 0.65 * Math.cos(phase + 0.6);
    return (
      limb(0, -34, 16, swing + 0.2, swing + 0.2 - knee) + limb(2, -51, 11, -swing, 1.5 - swing)
    );
  });
  return `M0 -34L2 -52${sides.join('')}`;
}

/** A player seen from the side. */
export function Runner(props: RunnerProps): ReactNode {
  const { x, y, pixelsPerUnit, units, facesLeft, colour, opacity } = props;
  const scale = pixelsPerUnit.toFixed(3);
  return (
    <g
      transform={`translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${facesLeft ? '-' : ''}${scale} ${scale})`}
      opacity={opacity}
    >
      <circle cx={4} cy={7.5 - RUNNER_UNITS} r={7.5} fill={cssColour(colour)} />
      <path
        d={limbsAt(units)}
        fill="none"
        stroke={cssColour(colour)}
        strokeWidth={6.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </g>
  );
}

/** Sky and ground, from the origin. `floor` is where they meet. */
export function Backdrop(props: { width: number; height: number; floor: number }): ReactNode {
  const { width, height, floor } = props;
  return (
    <>
      <rect className="pan-sky" width={width} height={height} rx={6} />
      <path className="pan-ground" d={`M0 ${floor}H${width}V${height - 6}q0 6-6 6H6q-6 0-6-6z`} />
    </>
  );
}
