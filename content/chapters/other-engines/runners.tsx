import type { ReactNode } from 'react';
import { drawnAt, frameAt, type EngineLane } from '../../../src/features/engines/lane.ts';
import { messages as enginesMessages } from '../../../src/features/engines/messages.ts';
import { UNITS_PER_SECOND } from '../../../src/game/movement.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { Runner, RUNNER_UNITS } from '../../shared/runner.tsx';
import { messages } from './messages.ts';

const TOP_PIXELS = 18;
const LANE_PIXELS = 38;
const LEFT_PIXELS = 76;
const RUNNER_PIXELS = 29;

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
            <Runner
              x={here}
              y={0}
              pixelsPerUnit={RUNNER_PIXELS / RUNNER_UNITS}
              units={drawnAt(run, time) * UNITS_PER_SECOND}
              colour="stage-server-text"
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
