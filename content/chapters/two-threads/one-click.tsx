import { memo, type ReactNode } from 'react';
import { clamp } from '../../../src/base/clamp.ts';
import type { PressPath } from '../../../src/features/latency/follow-press.ts';
import { LatencyView } from '../../../src/features/latency/latency-view.tsx';
import { formatMs } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { Still } from '../../../src/site/book/figure/film.ts';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { FirstPerson, Glass } from '../../shared/first-person.tsx';
import { messages } from './messages.ts';

const HEADING_PIXELS = 20;
const GAP_PIXELS = 10;
const MAX_HEIGHT_PIXELS = 170;
const BURST = 'M0-22 5-9 18-14 11-2 23 6 9 8 9 21 0 11-10 21-9 8-23 5-11-2-17-15-5-9z';

export interface Click {
  path: PressPath;
  stills: readonly Still[];
}

interface OneClickProps {
  one: Click;
  two: Click;
  /** The one whose stages are spelt out. */
  chosen: Click;
  view: TimeRange;
  viewing: Viewing;
}

const SteadyLatency = memo(LatencyView);

const shownAt = ({ path }: Click): number => path.parts.at(-1)!.end;

/** The same click on two screens, each with a stopwatch that runs until the result is drawn. */
export function OneClick({ one, two, chosen, view, viewing }: OneClickProps): ReactNode {
  const { time, locale, seek } = viewing;
  const m = messages[locale];
  const width = (viewing.width - GAP_PIXELS) / 2;
  const height = Math.min(MAX_HEIGHT_PIXELS, Math.round(0.7 * width));
  const sides = [
    { name: m.oneThread, click: one },
    { name: m.twoThreads, click: two },
  ];
  return (
    <>
      <Chart width={viewing.width} height={HEADING_PIXELS + height} description={m.clickScreens}>
        {sides.map(({ name, click }, index) => {
          const { path, stills } = click;
          const { client } = stills.findLast(({ frame }) => frame.end <= time) ?? stills[0]!;
          return (
            <g
              key={name}
              transform={`translate(${index * (width + GAP_PIXELS)} ${HEADING_PIXELS})`}
            >
              <text className="chart-title" y={-7}>
                {name}
              </text>
              <Glass {...{ width, height }}>
                <FirstPerson pane={client!} {...{ width, height }} />
                {time >= shownAt(click) && (
                  <path
                    data-part="result"
                    transform={`translate(${width / 2} ${height / 2})`}
                    d={BURST}
                    fill={cssColour('stage-input')}
                    stroke={cssColour('on-stage')}
                  />
                )}
                <rect className="screen-band" y={height - 24} width={width} height={24} />
                <text className="screen-text" x={width / 2} y={height - 8} textAnchor="middle">
                  {time < path.time
                    ? m.beforeClick
                    : m.sinceClick(formatMs(clamp(time, path.time, shownAt(click)) - path.time))}
                </text>
              </Glass>
            </g>
          );
        })}
      </Chart>
      <Strips
        {...{ time, view }}
        width={viewing.width}
        description={m.waits}
        onScrub={seek}
        strips={sides.map(({ name, click }) => ({
          label: m.framesAndWait(name),
          domain: [0, 1],
          height: 16,
          series: [
            {
              shape: 'bars',
              colour: 'stage-render',
              samples: click.stills.map(({ frame }): Sample => [frame.end, 1]),
            },
            {
              shape: 'line',
              colour: 'ink',
              samples: [
                [click.path.time, 0.5],
                [shownAt(click), 0.5],
              ],
            },
          ],
        }))}
      />
      <SteadyLatency path={chosen.path} axisSeconds={0.09} />
    </>
  );
}
