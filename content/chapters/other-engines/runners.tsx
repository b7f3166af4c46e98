import type { ReactNode } from 'react';
import { drawnAt, frameAt, type EngineLane } from '../../../src/features/engines/lane.ts';
import { messages as enginesMessages } from '../../../src/features/engines/messages.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { messages } from './messages.ts';

const TOP_PIXELS = 18;
const LANE_PIXELS = 38;
const LEFT_PIXELS = 76;
const STRIDE_SECONDS = 0.3;

/** A runner who stands on the origin, posed by the game's time. */
function runnerAt(gameSeconds: number): string {
  const swing = Math.sin((2 * Math.PI * gameSeconds) / STRIDE_SECONDS);
  const limbs = [swing, -swing].map((side) => {
    const [knee, foot, elbow] = [5 * side + 2, 8 * side - 1, -5 * side].map((x) => x.toFixed(1));
    return `M0-13L${knee}-7L${foot} -1M2-21l${elbow} 4l4 0`;
  });
  return `M0-13L2-22m2-6a1.5 1.5 0 1 0 .1 0${limbs.join('')}`;
}

interface RunnersProps {
  lanes: readonly EngineLane[];
  /** The game time that the track is long. */
  seconds: number;
  viewing: Viewing;
}

/** A runner in each engine's world, who leaves a footprint wherever a frame draws them. */
export function Runners({ lanes, seconds, viewing }: RunnersProps): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale];
  const x = (gameSeconds: number): number =>
    LEFT_PIXELS + (gameSeconds / seconds) * (width - LEFT_PIXELS - 8);
  const height = TOP_PIXELS + lanes.length * LANE_PIXELS;
  return (
    <Chart width={width} height={height} description={m.runners}>
      {lanes.map(({ id, run }, index) => {
        const here = x(drawnAt(run, time));
        const prints = Array.from(
          run.drawnTime.subarray(0, frameAt(run, time) + 1),
          (drawn) => `M${x(drawn).toFixed(1)} 1v4`,
        );
        return (
          <g
            key={id}
            data-part={id}
            transform={`translate(0 ${TOP_PIXELS + (index + 1) * LANE_PIXELS - 6})`}
          >
            <text className="chart-title" y={-8}>
              {enginesMessages[locale].names[id]}
            </text>
            <rect
              x={here.toFixed(1)}
              y={-26}
              width={Math.max(0, x(time) - here).toFixed(1)}
              height={26}
              fill={cssColour('danger')}
              opacity={0.13}
            />
            <path className="chart-axis" d={`M${LEFT_PIXELS - 8} 0H${width}`} />
            <path d={prints.join('')} stroke={cssColour('stage-server')} strokeWidth={1.5} />
            <path
              transform={`translate(${here.toFixed(1)})`}
              d={runnerAt(drawnAt(run, time))}
              fill="none"
              stroke={cssColour('stage-server-text')}
              strokeWidth={3}
              strokeLinecap="round"
              strokeLinejoin="round"
            />
          </g>
        );
      })}
      <path
        d={`M${x(time).toFixed(1)} ${TOP_PIXELS}V${height}`}
        stroke={cssColour('ink')}
        strokeDasharray="4 3"
      />
      <text x={Math.min(x(time), width - 32).toFixed(1)} y={11} textAnchor="middle">
        {m.wallClock}
      </text>
    </Chart>
  );
}
