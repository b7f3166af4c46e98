import type { ReactNode } from 'react';
import { formatMs } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, type Still } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { ownUnits, Street, STREET_HEIGHT_UNITS } from '../../shared/street.tsx';
import { messages } from './messages.ts';

/** From the map's left wall to its door. */
const STREET_UNITS = 482;
const HEADING = 20;
const CELL_GAP = 6;

/** A player faces the way that they last moved, and stands if a picture has them where the one before did. */
function poseIn(stills: readonly Still[], index: number) {
  const strideAt = (at: number): number =>
    at > 0 ? ownUnits(stills[at]!) - ownUnits(stills[at - 1]!) : 0;
  let moved = index;
  while (moved > 0 && strideAt(moved) === 0) moved--;
  return {
    units: ownUnits(stills[index]!),
    stands: strideAt(index) === 0,
    facesLeft: strideAt(moved) < 0,
  };
}

/** The screen, and under it the last few pictures that it has shown, side by side. */
export function Flipbook({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { view } = takes;
  const [{ stills }] = takes.takes;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].flipbook;
  const now = Math.max(
    0,
    stills.findLastIndex(({ frame }) => frame.time <= time),
  );
  const { frame } = stills[now]!;
  const screenHeight = Math.round((STREET_HEIGHT_UNITS * width) / STREET_UNITS);
  const count = width < 500 ? 5 : 10;
  const cell = (width - (count - 1) * CELL_GAP) / count;
  const rowTop = 2 * HEADING + screenHeight + 12;
  return (
    <>
      <Chart width={width} height={Math.round(rowTop + cell + 18)} description={m.description}>
        <text className="chart-title" y={HEADING - 7}>
          {m.screen}
        </text>
        <g transform={`translate(0 ${HEADING})`}>
          <Street
            {...poseIn(stills, now)}
            camera={STREET_UNITS / 2}
            width={width}
            height={screenHeight}
          />
        </g>
        <text className="chart-title" y={rowTop - 7}>
          {m.row}
        </text>
        <g data-part="pictures">
          {Array.from({ length: count }, (_, slot) => {
            // Each picture keeps its slot until it is overwritten, so the row itself holds still.
            const age = (frame.index - slot + count) % count;
            const still = stills[now - age];
            return (
              <g
                key={slot}
                transform={`translate(${(slot * (cell + CELL_GAP)).toFixed(1)} ${rowTop})`}
              >
                {still && <Street {...poseIn(stills, now - age)} width={cell} height={cell} />}
                <rect
                  width={cell}
                  height={cell}
                  rx={6}
                  fill="none"
                  stroke={cssColour(age === 0 ? 'ink' : 'rule')}
                  strokeWidth={age === 0 ? 2 : 1}
                />
                <text
                  className={age === 0 ? 'chart-title' : undefined}
                  x={cell / 2}
                  y={cell + 15}
                  textAnchor="middle"
                >
                  {still?.frame.index}
                </text>
              </g>
            );
          })}
        </g>
      </Chart>
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.places,
            reading: m.every(formatMs(frame.minFrameTime, 0)),
            domain: [0, STREET_UNITS],
            height: 44,
            series: [
              {
                shape: 'dots',
                colour: 'accent',
                part: 'pictures',
                samples: samplesOf(stills, ownUnits),
              },
            ],
          },
        ]}
      />
    </>
  );
}
