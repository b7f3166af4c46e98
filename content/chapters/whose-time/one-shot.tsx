import { mean, range } from 'd3';
import type { ReactNode } from 'react';
import { GameEvent } from '../../../src/game/events.ts';
import { advance, directionTo } from '../../../src/game/geometry.ts';
import { isClear } from '../../../src/game/hitscan.ts';
import { solids } from '../../../src/game/maps.ts';
import { PLAYER_RADIUS } from '../../../src/game/movement.ts';
import type { PanePicture } from '../../../src/game/picture.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { film, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { Strips, type Sample, type Strip } from '../../../src/ui/charts/strips.tsx';
import type { ColourToken } from '../../../src/ui/theme/palette.ts';
import { playerIn, WorldView } from '../../shared/game-figures.ts';
import { messages } from './messages.ts';

export const SHOT_VIEW = { from: 1.75, to: 2.25 };
const REGION = { x: 80, y: 175, width: 360, height: 180 };

/** How much of the runner's width the shooter can see. */
export function shareInView(pane: PanePicture, shooterId = 0, runnerId = 1): number {
  const [shooter, runner] = [playerIn(pane, shooterId), playerIn(pane, runnerId)];
  const { x, y } = directionTo(shooter, runner);
  const boxes = solids(pane.map, pane.doorOpen);
  return mean(range(-PLAYER_RADIUS + 1, PLAYER_RADIUS, 2), (units) =>
    Number(isClear(shooter, advance(runner, { x: -y, y: x }, units), boxes)),
  )!;
}

/** One machine's account of the shot. */
export interface End {
  /** When the shot is fired there, judged, or felt. */
  shotTime: number;
  inView: Sample[];
}

interface FilmedShot {
  stills: Still[];
  client: End;
  server: End;
}

export function filmShot(run: EngineRun): FilmedShot {
  const stills = film(run, SHOT_VIEW);
  const inView = (side: 'client' | 'server'): Sample[] =>
    stills.map((still) => [still.frame.time, shareInView(still[side]!)]);
  const presses = run.host.instants(GameEvent.PressSampled);
  const judged = stills.find(({ server }) => server!.effects.length > 0)!;
  return {
    stills,
    client: { shotTime: presses.row(presses.length - 1).time, inView: inView('client') },
    server: { shotTime: judged.frame.time, inView: inView('server') },
  };
}

export function inViewSeries({ shotTime, inView }: End, colour: ColourToken): Strip['series'] {
  return [
    { shape: 'line', colour, samples: inView },
    { shape: 'bars', colour: 'danger', part: 'shots', samples: [[shotTime, 1.2]] },
    { shape: 'dots', colour: 'danger', part: 'shots', samples: [[shotTime, 1.2]] },
  ];
}

/** Both ends of one shot, over how much of the runner is in the open at each. */
export function OneShot(props: {
  run: FigureRun<unknown, FilmedShot>;
  viewing: Viewing;
}): ReactNode {
  const { derived, view } = props.run;
  const { time, width, locale, seek } = props.viewing;
  const m = messages[locale].oneShot;
  const stripOf = (side: 'client' | 'server'): Strip => ({
    label: m.inView[side],
    reading: m[side][time < derived[side].shotTime ? 'before' : 'after'],
    domain: [0, 1.2],
    series: inViewSeries(derived[side], `stage-${side}`),
  });
  return (
    <>
      <WorldView
        picture={stillAt(derived.stills, time)}
        panes={['client', 'server']}
        ghosts={['rewind']}
        region={REGION}
      />
      <div className="scene">
        <Strips
          {...{ time, width, view }}
          strips={[stripOf('client'), stripOf('server')]}
          description={m.chart}
          onScrub={seek}
        />
      </div>
    </>
  );
}
