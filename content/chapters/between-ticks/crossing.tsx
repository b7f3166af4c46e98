import type { ReactNode } from 'react';
import { distance } from '../../../src/game/geometry.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { Corridor } from '../../shared/corridor.tsx';
import { playerIn } from '../../shared/game-figures.ts';
import { messages } from './messages.ts';

const TARGET_ID = 1;
const SPAN = [100, 300] as const;

/** Whether a frame had no newer snapshot to interpolate towards. */
export function isStalled({ client }: Still): boolean {
  const { previous, next } = playerIn(client, TARGET_ID).between!;
  return distance(previous, next) === 0;
}

export const placeIn = (still: Still, side: 'server' | 'client'): number =>
  playerIn(still[side], TARGET_ID).y;

/** Another player, where the server has them and where your client draws them. */
export function Crossing(props: {
  stills: readonly Still[];
  view: TimeRange;
  viewing: Viewing;
}): ReactNode {
  const { stills, view, viewing } = props;
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const still = stillAt(stills, time);
  const path = (side: 'server' | 'client', some = stills): Sample[] =>
    some.map((each) => [each.frame.time, placeIn(each, side)]);
  return (
    <>
      <Corridor
        span={SPAN}
        width={width}
        description={m.target}
        lanes={[
          { label: m.onServer, colour: 'stage-server', at: placeIn(still, 'server') },
          {
            label: m.onScreen,
            reading: isStalled(still) ? m.noSnapshot : undefined,
            colour: isStalled(still) ? 'danger' : 'stage-client-text',
            part: 'drawn',
            at: placeIn(still, 'client'),
          },
        ]}
      />
      <Strips
        {...{ time, width, view }}
        description={m.paths}
        onScrub={seek}
        strips={[
          {
            label: m.position,
            reading: m.upperIsServer,
            domain: SPAN,
            height: 130,
            series: [
              { shape: 'steps', colour: 'stage-server', samples: path('server') },
              {
                shape: 'line',
                colour: 'stage-client-text',
                part: 'drawn',
                samples: path('client'),
              },
              {
                shape: 'dots',
                colour: 'danger',
                samples: path('client', stills.filter(isStalled)),
              },
            ],
          },
        ]}
      />
    </>
  );
}
