import type { ReactNode } from 'react';
import { formatMs, formatShare } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { samplesOf, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import type { Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Strips } from '../../../src/ui/charts/strips.tsx';
import { Pan } from '../../shared/pan.tsx';
import { ownUnits } from '../../shared/street.tsx';
import { messages } from './messages.ts';

const LONGEST_FRAME_SECONDS = 1 / 30;

/** The share of the time between these frames in which the game did no work. */
export function idleShare(stills: readonly Still[]): number {
  const work = stills.slice(0, -1).reduce((sum, { frame }) => sum + frame.end - frame.time, 0);
  return 1 - work / (stills.at(-1)!.frame.time - stills[0]!.frame.time || 1);
}

/** One walk on one machine, under two caps. */
export function TwoCaps({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].twoCaps;
  const lanes = takes.takes.map(({ stills }, index) => {
    const { frame } = stillAt(stills, time);
    const label = `${index === 0 ? m.upper : m.lower}fps_max ${Math.round(1 / frame.minFrameTime)}`;
    return { stills, frame, label };
  });
  return (
    <>
      <Pan
        {...{ time, width }}
        description={m.pan}
        lanes={lanes.map(({ stills, label }) => ({
          label,
          reading: m.idle(formatShare(Math.round(100 * idleShare(stills)) / 100)),
          unitsAt: (at) => ownUnits(stillAt(stills, at)),
        }))}
      />
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.chart}
        onScrub={seek}
        strips={lanes.map(({ stills, frame, label }) => ({
          label,
          reading: m.apart(formatMs(frame.frameTime)),
          domain: [0, LONGEST_FRAME_SECONDS],
          height: 26,
          series: [
            {
              shape: 'bars',
              colour: 'stage-render',
              samples: samplesOf(stills, (still) => still.frame.frameTime),
            },
          ],
        }))}
      />
    </>
  );
}
