import { cumsum } from 'd3';
import type { ReactNode } from 'react';
import { formatFixed } from '../../../src/i18n/format.ts';
import { readFrame } from '../../../src/sim/recording/frames.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { Pan, unitsWalked } from '../../shared/pan.tsx';
import { messages } from './messages.ts';

interface SlowGameProps {
  /** Derives a run that keeps up. */
  run: FigureRun<unknown, EngineRun>;
  viewing: Viewing;
}

/** A walk in a game that loses time, beside one that keeps up, over the game time that each is given. */
export function SlowGame({ run, viewing }: SlowGameProps): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].slowGame;
  const { view } = run;
  const wall: Sample[] = [view.from, view.to].map((at) => [at, at]);
  const gameSeconds = cumsum(run.frames, ({ hostFrameTime }) => hostFrameTime);
  const given = run.frames.map((frame, row): Sample => [frame.time, gameSeconds[row]!]);
  const givenNow = given.findLast(([at]) => at <= time)?.[1] ?? 0;
  return (
    <div className="scene">
      <Pan
        {...{ time, width }}
        loop={view}
        description={m.pan}
        lanes={[run, run.derived].map(({ host }, index) => ({
          label: index === 0 ? m.thisGame : m.keepsUp,
          unitsAt: (at) =>
            unitsWalked(readFrame(host, Math.max(0, host.frames.rowAt(at))), host.tickInterval),
        }))}
      />
      <Strips
        {...{ time, width, view }}
        description={m.given}
        onScrub={seek}
        strips={[
          {
            label: m.given,
            reading: `${formatFixed(givenNow, 2)} s`,
            domain: [0, view.to],
            height: 56,
            series: [
              { shape: 'line', colour: 'ink-soft', dashed: true, part: 'wall-time', samples: wall },
              { shape: 'steps', colour: 'stage-server', part: 'game-time', samples: given },
            ],
          },
        ]}
      />
    </div>
  );
}
