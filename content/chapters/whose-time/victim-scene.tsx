import type { ReactNode } from 'react';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { TwoScreens } from '../../shared/two-screens.tsx';
import { messages } from './messages.ts';
import { inViewSeries } from './one-shot.tsx';
import type { FilmedVictim } from './victim.ts';

const COLOURS = { shooter: 'stage-client', server: 'stage-server', runner: 'accent' } as const;

/** Both screens and the server, over how much of you is in the open at each. */
export function VictimScene(props: {
  run: FigureRun<unknown, FilmedVictim>;
  viewing: Viewing;
}): ReactNode {
  const { derived, view } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].victim;
  return (
    <>
      <TwoScreens
        picture={stillAt(derived.stills, time)}
        mover={{ id: 0, label: m.yours }}
        watcher={{ id: 1, label: m.shooters }}
        width={width}
      />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={(['shooter', 'server', 'runner'] as const).map((who) => ({
          label: m.inView[who],
          reading: time < derived[who].shotTime ? '' : m.knows[who],
          domain: [0, 1.2],
          height: 24,
          series: inViewSeries(derived[who], COLOURS[who]),
        }))}
      />
    </>
  );
}
