import { useMemo, type ReactNode } from 'react';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { Chart, LaneHeading } from '../../../src/ui/charts/chart.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { Glass } from '../../shared/first-person.tsx';
import { messages } from './messages.ts';
import { ThreadLanes } from './thread-lanes.tsx';

const HEADING_PIXELS = 20;
const SCREEN_PIXELS = 70;
const PITCH_PIXELS = HEADING_PIXELS + SCREEN_PIXELS + 10;
const BALL_PIXELS = 7;

interface Stretch {
  run: EngineRun;
  from: number;
}

/** When each frame of a stretch was finished, and the game time that it drew. Both count from the first. */
export function picturesOf(
  { run, from }: Stretch,
  seconds: number,
): { at: number; drawn: number }[] {
  const pictures = run.frames
    .filter(({ time, end }) => time >= from && end <= from + seconds)
    .map(({ end, serverTick, ticks, threaded, interpolation }) => ({
      at: end - from,
      // The worker's ticks are not in their own frame's picture.
      drawn: (serverTick - (threaded ? ticks : 0) + interpolation) * run.host.tickInterval,
    }));
  return pictures.map(({ at, drawn }) => ({ at, drawn: drawn - pictures[0]!.drawn }));
}

interface StrobeProps {
  one: EngineRun;
  two: EngineRun;
  /** Where a run's stretch begins. */
  startOf: (run: EngineRun) => number;
  seconds: number;
  viewing: Viewing;
}

/** One throw on two screens, with a ghost left by every frame, above the threads that drew them. */
export function Strobe({ one, two, startOf, seconds, viewing }: StrobeProps): ReactNode {
  const { width, locale, time } = viewing;
  const m = messages[locale];
  const lanes = useMemo(
    () =>
      [one, two].map((run, index) => {
        const name = index === 0 ? m.oneThread : m.twoThreads;
        const from = startOf(run);
        return {
          name,
          from,
          label: m.atRate(name, Math.round(run.summary.fps)),
          host: run.host,
          threads: index === 0 ? (['main'] as const) : (['main', 'worker'] as const),
          pictures: picturesOf({ run, from }, seconds),
        };
      }),
    [one, two, startOf, seconds, m],
  );
  const elapsed = time - lanes[1]!.from;

  function placeOf({ drawn }: { drawn: number }): string {
    const share = drawn / seconds;
    const x = 3 * BALL_PIXELS + share * (width - 2 * BALL_PIXELS);
    return `M${x.toFixed(1)} ${(SCREEN_PIXELS * (0.8 - 2.5 * share * (1 - share))).toFixed(1)}h0`;
  }

  return (
    <>
      <div className="scene">
        <Chart width={width} height={2 * PITCH_PIXELS - 10} description={m.strobe}>
          {lanes.map(({ name, pictures }, index) => {
            const places = pictures.filter(({ at }) => at <= elapsed).map(placeOf);
            return (
              <g key={name} transform={`translate(0 ${index * PITCH_PIXELS + HEADING_PIXELS})`}>
                <LaneHeading label={name} reading={m.pictures(places.length)} width={width} />
                <Glass width={width} height={SCREEN_PIXELS}>
                  <rect className="screen-night" width={width} height={SCREEN_PIXELS} />
                  <g
                    stroke={cssColour('stage-input')}
                    strokeWidth={2 * BALL_PIXELS}
                    strokeLinecap="round"
                  >
                    <path d={places.join('')} opacity={0.35} />
                    <path d={places.at(-1)} />
                  </g>
                </Glass>
              </g>
            );
          })}
        </Chart>
      </div>
      <ThreadLanes runs={lanes} {...{ seconds, elapsed, width }} />
    </>
  );
}
