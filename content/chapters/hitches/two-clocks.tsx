import { useState, type ReactNode } from 'react';
import { formatFixed, formatMs } from '../../../src/i18n/format.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, stillAt } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Chart } from '../../../src/ui/charts/chart.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { cssColour, type ColourToken } from '../../../src/ui/theme/palette.ts';
import { Pan, unitsWalked } from '../../shared/pan.tsx';
import { messages } from './messages.ts';

const TURN_SECONDS = 4;
const RADIUS = 46;

function pointAt(seconds: number, radius: number): string {
  const angle = (2 * Math.PI * seconds) / TURN_SECONDS;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

const MARKS = Array.from({ length: 20 }, (_, mark) => {
  const seconds = (mark * TURN_SECONDS) / 20;
  return `M${pointAt(seconds, RADIUS)}L${pointAt(seconds, RADIUS - (mark % 5 ? 4 : 9))}`;
}).join('');

/** One dial with a hand for each clock, and the gap between them shaded. */
function Dial(props: { wall: number; game: number; viewing: Viewing }): ReactNode {
  const { wall, game, viewing } = props;
  const m = messages[viewing.locale].stall;
  // Of the two times as they are printed, so that the three agree.
  const behind = Math.max(0, Math.round(wall * 100) - Math.round(game * 100)) / 100;
  const shaded = Math.min(behind, 0.999 * TURN_SECONDS);
  const rows: [label: string, seconds: number, colour: ColourToken, part: string][] = [
    [m.wall, wall, 'ink', 'wall-time'],
    [m.game, game, 'stage-server-text', 'game-time'],
    [m.behind, behind, 'danger', 'lost'],
  ];
  return (
    <Chart width={viewing.width} height={2 * RADIUS + 4} description={m.clocks}>
      <g transform={`translate(${Math.round(viewing.width / 2) - 95} ${RADIUS + 2})`}>
        <circle r={RADIUS} fill={cssColour('raised')} stroke={cssColour('rule-strong')} />
        <path
          fill={cssColour('danger')}
          opacity={0.25}
          d={`M0 0L${pointAt(wall - shaded, RADIUS)}A${RADIUS} ${RADIUS} 0 ${Number(shaded > TURN_SECONDS / 2)} 1 ${pointAt(wall, RADIUS)}z`}
        />
        <path d={MARKS} stroke={cssColour('ink-soft')} />
        <g strokeLinecap="round">
          <path
            d={`M0 0L${pointAt(game, 32)}`}
            stroke={cssColour('stage-server')}
            strokeWidth={6}
          />
          <path d={`M0 0L${pointAt(wall, 42)}`} stroke={cssColour('ink')} strokeWidth={2} />
        </g>
        {rows.map(([label, seconds, colour, part], row) => (
          <g key={part} data-part={part} transform={`translate(0 ${26 * row - 21})`}>
            <text x={RADIUS + 24} style={{ fill: cssColour(colour), fontSize: 14 }}>
              {label}
            </text>
            <text
              x={236}
              textAnchor="end"
              style={{ fill: cssColour(colour), fontSize: 16, fontWeight: 600 }}
            >
              {formatFixed(seconds, 2)} s
            </text>
          </g>
        ))}
      </g>
    </Chart>
  );
}

/** The picture, the two clocks, and the ticks with which each frame tried to catch up. */
export function TwoClocks({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].stall;
  const { view, liveSince } = takes;
  const [{ host, stills }] = takes.takes;
  const { tickInterval } = host;
  // The level ran some ticks as it loaded. Kept, since a long play drops its first frames.
  const [firstTick] = useState(() => stills[0]!.frame.serverTick - stills[0]!.frame.ticks);
  const gameSeconds = ({ serverTick, remainder }: Frame): number =>
    (serverTick - firstTick) * tickInterval + remainder;
  const lostBy = (each: Frame): number => Math.max(0, each.time - gameSeconds(each));
  const frameAt = (at: number): Frame => stillAt(stills, at).frame;
  const frame = frameAt(time);
  return (
    <>
      <Pan
        {...{ time, width }}
        lanes={[{ label: m.screen, unitsAt: (at) => unitsWalked(frameAt(at), tickInterval) }]}
        loop={liveSince === undefined ? view : undefined}
        description={m.pan}
      />
      <Dial
        // While frames are on time, the clocks are read as a frame starts, so that the gap holds still.
        wall={time - frame.time < 2 * tickInterval ? frame.time : time}
        game={gameSeconds(frame)}
        viewing={viewing}
      />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.ticks,
            reading: String(frame.ticks),
            domain: [0, 7],
            height: 42,
            series: [
              {
                shape: 'bars',
                colour: 'stage-server',
                part: 'ticks',
                samples: samplesOf(stills, (still) => still.frame.ticks),
              },
            ],
          },
          {
            label: m.lostInAll,
            reading: formatMs(lostBy(frame), 0),
            domain: [0, Math.max(1, lostBy(stills.at(-1)!.frame))],
            series: [
              {
                shape: 'steps',
                colour: 'danger',
                part: 'lost',
                samples: samplesOf(stills, (still) => lostBy(still.frame)),
              },
            ],
          },
        ]}
      />
    </>
  );
}
