import { memo, type ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import { formatFixed, formatNumber } from '../../../src/i18n/format.ts';
import type { Jump } from './toy-physics.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

interface JumpArcsProps {
  /** Drawn with a dot for each step. */
  own: Jump;
  ownLabel: string;
  /** Drawn as a broad line behind it. */
  other: Jump;
  otherLabel: string;
  /** A height worth reaching, in units. */
  ledge: number;
  /** The playhead, in seconds from the take-off. */
  time: number;
  width: number;
}

const HEIGHT = 280;
const GROUND = HEIGHT - 22;
const PIXELS_PER_UNIT = 4.1;
const SECONDS_ACROSS = 0.8;

const xOf = (time: number, width: number): number =>
  Math.round(60 + (time / SECONDS_ACROSS) * (width - 8) * 10) / 10;
const y = (height: number): number => Math.round(10 * (GROUND - height * PIXELS_PER_UNIT)) / 10;

/** One jump on two machines. */
export function JumpArcs({ time, ...arcs }: JumpArcsProps): ReactNode {
  const { own, other, ownLabel, otherLabel, width } = arcs;
  const m = useMessages(messages).toyPhysics;
  const ownPeak = m.peak(ownLabel, formatFixed(own.peak, 1));
  const otherPeak = m.peak(otherLabel, formatFixed(other.peak, 1));
  return (
    <svg
      width={width}
      height={HEIGHT}
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={`${m.jumps} ${ownPeak}; ${otherPeak}`}
      fontFamily="var(--font-ui)"
      fontSize={13}
      fill={cssColour('ink-soft')}
    >
      <Arcs {...arcs} ownLabel={ownPeak} otherLabel={otherPeak} />
      <path
        d={`M${xOf(Math.min(time, SECONDS_ACROSS), width)} 20V${GROUND}`}
        stroke={cssColour('ink')}
        strokeWidth={1.5}
      />
    </svg>
  );
}

const Arcs = memo(function Arcs(props: Omit<JumpArcsProps, 'time'>) {
  const { own, other, ownLabel, otherLabel, ledge, width } = props;
  const m = useMessages(messages).toyPhysics;
  const x = (time: number): number => xOf(time, width);
  const lineOf = ({ path }: Jump): string =>
    path.map(({ time, height }) => `${x(time)},${y(height)}`).join(' ');
  const middle = x(0.37);
  const radius = clamp(width / own.path.length / 3.5, 1, 3.5);
  return (
    <>
      <path d={`M0 ${GROUND}H${width}`} stroke={cssColour('rule-strong')} />
      <text x={width} y={HEIGHT - 5} textAnchor="end" fontSize={12}>
        {m.time}
      </text>
      <g data-part="ledge">
        <path d={`M0 ${y(ledge)}H${width}`} stroke={cssColour('ink-soft')} strokeDasharray="4 4" />
        <text y={y(ledge) - 7} fontSize={12}>
          {m.ledge(formatNumber(ledge))}
        </text>
      </g>
      <g data-part="other-jump">
        <polyline
          points={lineOf(other)}
          fill="none"
          stroke={cssColour('rule-strong')}
          strokeOpacity={0.55}
          strokeWidth={5}
          strokeLinejoin="round"
        />
        <text x={middle} y={13} textAnchor="middle" fontWeight={600}>
          {otherLabel}
        </text>
      </g>
      <g data-part="own-jump" fill={cssColour('stage-server-text')}>
        <polyline points={lineOf(own)} fill="none" stroke={cssColour('stage-server-text')} />
        {own.path.map(({ time, height }, step) => (
          <circle key={step} cx={x(time)} cy={y(height)} r={radius.toFixed(1)} />
        ))}
        <text x={middle} y={y(own.peak) + 62} textAnchor="middle" fontWeight={600}>
          {ownLabel}
        </text>
      </g>
    </>
  );
});
