import type { ReactNode } from 'react';
import { frameAt, type EngineLane } from '../../../src/features/engines/lane.ts';
import { StepStrips } from '../../../src/features/engines/step-strips.tsx';
import { UNITS_PER_SECOND } from '../../../src/game/movement.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { TimeRange } from '../../../src/timeline/time-range.ts';
import { Pan } from '../../shared/pan.tsx';
import { messages } from './messages.ts';

interface RhythmProps {
  lanes: readonly (EngineLane & { label: string })[];
  view: TimeRange;
  viewing: Viewing;
}

/** A walk drawn as each frame's last step left it, above the steps of those frames. */
export function Rhythm({ lanes, view, viewing: { time, width, locale } }: RhythmProps): ReactNode {
  return (
    <>
      <Pan
        {...{ time, width }}
        lanes={lanes.map(({ label, run }) => ({
          label,
          unitsAt: (at) => run.gameTime[frameAt(run, at)]! * UNITS_PER_SECOND,
        }))}
        loop={view}
        description={messages[locale].walks}
      />
      <StepStrips lanes={lanes} range={{ start: view.from, end: view.to }} time={time} />
    </>
  );
}
