import type { ReactNode } from 'react';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import { WorldView } from '../../shared/game-figures.ts';
import { chainOf, CHAINS, type Followed } from './chains.ts';
import { messages } from './messages.ts';
import { StepGrid } from './step-grid.tsx';

/** All of one shape, so that the figure keeps its height. */
const NEAR_SPAWN = { x: 60, y: 110, width: 400, height: 180 };
const REGIONS = {
  door: { ...NEAR_SPAWN, x: 240, y: 100 },
  grenade: NEAR_SPAWN,
  bot: NEAR_SPAWN,
  kill: { x: 0, y: 65, width: 600, height: 270 },
};

interface CauseAndEffectProps {
  take: Take;
  followed: Followed;
  viewing: Viewing;
}

/** The world, over a grid whose steps light up as they happen in it. */
export function CauseAndEffect({ take, followed, viewing }: CauseAndEffectProps): ReactNode {
  const { time, width, locale } = viewing;
  const m = messages[locale];
  const still = stillAt(take.stills, time);
  const { tick, paused } = still.server!;
  const moments = chainOf(take, followed).map(({ name, ...moment }) => {
    const [label, shortLabel] = m.moments[name] as [string, string];
    return { ...moment, label, shortLabel, part: name, isToCome: moment.time > still.frame.end };
  });
  const latest = moments.findLast(({ isToCome }) => !isToCome);
  return (
    <>
      <div className="scene cause-and-effect">
        <WorldView picture={still} panes={['server']} ghosts={[]} region={REGIONS[followed]} />
        <p>
          <b>{m.now(tick, paused)}</b>
          {latest ? m.since(latest.label, tick - latest.tick) : m.stepGrid.nothing}
        </p>
      </div>
      <StepGrid moments={moments} width={width} columnCount={CHAINS[followed].columns} />
    </>
  );
}
