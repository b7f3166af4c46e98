import type { ReactNode } from 'react';
import type { Move } from '../../../src/game/player-input.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { cssColour } from '../../../src/ui/theme/palette.ts';
import { Corridor } from '../../shared/corridor.tsx';
import { playerIn } from '../../shared/game-figures.ts';
import { ownUnits } from '../../shared/street.tsx';
import { messages } from './messages.ts';

export interface WalkProps {
  takes: Takes;
  viewing: Viewing;
}

/** From the yard's left wall to its door. */
export const YARD = [0, 482] as const;
export const MAT = { from: 300, to: 340 };

export const trueAt = ({ server }: Still): number => playerIn(server).x;

const signOf = (move: Move): number => Number(move === 'right') - Number(move === 'left');

const drawMat = (x: (units: number) => number): ReactNode => (
  <rect x={x(MAT.from)} width={x(MAT.to) - x(MAT.from)} height={14} fill={cssColour('accent')} />
);

/** Two games that get the same keys: one predicts, and one waits for the server. */
export function Twins({ takes: { takes, view, liveSince }, viewing }: WalkProps): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const [predicting, waiting] = [takes[0], takes[1]!];
  const keys: Sample[] = [[0, 0]];
  for (const { time: at = 0, move } of predicting.scenario.inputs)
    if (move) keys.push([at, signOf(move)]);
  const held = keys.findLast(([at]) => at <= time)![1];
  keys.push([liveSince === undefined ? view.to : time, keys.at(-1)![1]]);
  const games = [
    { ...predicting, label: m.predicted, colour: 'stage-client-text', part: 'drawn' },
    { ...waiting, label: m.unpredicted, colour: 'ink-soft', part: 'heard' },
  ] as const;
  return (
    <>
      <Corridor
        span={YARD}
        width={width}
        description={m.twins}
        lanes={games.map(({ stills, label, colour, part }) => ({
          label,
          colour,
          part,
          at: ownUnits(stillAt(stills, time)),
          extras: drawMat,
        }))}
      />
      <Strips
        {...{ time, width, view }}
        description={m.threePlaces}
        onScrub={seek}
        strips={[
          {
            label: m.key,
            reading: [m.left, m.none, m.right][held + 1]!,
            domain: [-1, 1],
            height: 24,
            series: [{ shape: 'steps', colour: 'stage-input', part: 'key', samples: keys }],
          },
          {
            label: m.place,
            reading: m.dashedServer,
            domain: YARD,
            height: 96,
            series: [
              {
                shape: 'line',
                colour: 'stage-server',
                part: 'true',
                dashed: true,
                samples: samplesOf(predicting.stills, trueAt),
              },
              ...games.map(({ stills, colour, part }) => ({
                shape: 'line' as const,
                colour,
                part,
                samples: samplesOf(stills, ownUnits),
              })),
            ],
          },
        ]}
      />
    </>
  );
}
