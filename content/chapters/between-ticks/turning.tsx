import type { ReactNode } from 'react';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, stillAt } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { degreesIn, MAX_DEGREES, TurningViews } from '../../shared/turning.tsx';
import { messages } from './messages.ts';

/** The view that each frame draws, over the view that the commands alone would give. */
export function Turning({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const [{ stills }] = takes.takes;
  const still = stillAt(stills, time);
  const sides = [
    { side: 'client', label: m.inFrames, colour: 'stage-input', part: 'frame-aim' },
    { side: 'server', label: m.inCommands, colour: 'stage-server', part: 'command-aim' },
  ] as const;
  return (
    <>
      <TurningViews
        lanes={sides.map(({ side, label, part }) => {
          const degrees = degreesIn(still, side);
          return { label, part, degrees, reading: `${formatFixed(degrees, 0)}°` };
        })}
        degrees={degreesIn(still, 'client')}
        isLive={takes.liveSince !== undefined}
        width={width}
        label={m.angle}
        description={m.views}
      />
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.turning}
        onScrub={seek}
        strips={[
          {
            label: m.angle,
            reading: m.stepsAreCommands,
            domain: [-MAX_DEGREES, MAX_DEGREES],
            height: 120,
            series: sides.toReversed().map(({ side, colour, part }) => ({
              shape: 'steps',
              colour,
              part,
              samples: samplesOf(stills, (each) => degreesIn(each, side)),
            })),
          },
        ]}
      />
    </>
  );
}
