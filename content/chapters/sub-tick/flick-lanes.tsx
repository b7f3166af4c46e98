import type { ReactNode } from 'react';
import { GameEvent } from '../../../src/game/events.ts';
import { KEY_NAMES } from '../../../src/game/player-input.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { playerIn } from '../../shared/game-figures.ts';
import { BulletHole, Crosshair, verdictsIn } from '../../shared/range-shots.tsx';
import { FacingRunner, RunnerLanes } from '../../shared/runner-lanes.tsx';
import { messages } from './messages.ts';

interface FlickLanesProps {
  lanes: readonly { label: string; part?: string; take: Take }[];
  time: number;
  width: number;
  /** Clicks before this are not counted. */
  since?: number | undefined;
}

/** The clicks from a time on, and how many of them the server found to hit. */
export function tallyOf({ trace }: Pick<Take, 'trace'>, since = 0): [hits: number, clicks: number] {
  const [hits, clicks] = [
    trace.server.instants(GameEvent.ShotHit),
    trace.hosts[0].instants(GameEvent.KeyPressed),
  ];
  const fires = Array.from({ length: clicks.length }, (_, row) => clicks.row(row)).filter(
    ({ time, value }) => time >= since && value === KEY_NAMES.indexOf('fire'),
  );
  return [hits.length - hits.rowFrom(fires[0]?.time ?? Infinity), fires.length];
}

/** A crosshair that sweeps over a target, and a hole wherever the server put a shot. */
export function FlickLanes({ lanes, time, width, since = 0 }: FlickLanesProps): ReactNode {
  const m = useMessages(messages).flicks;
  return (
    <RunnerLanes
      width={width}
      description={m.scene}
      lanes={lanes.map(({ label, part, take }) => ({
        label,
        reading: m.tally(...tallyOf(take, since)),
        draw: (scale) => (
          <g data-part={part}>
            <FacingRunner at={0} scale={scale} />
            {verdictsIn(take.stills)
              .filter((verdict) => verdict.time >= since && verdict.time <= time)
              .map(({ shot }) => (
                <BulletHole key={shot.time} shot={shot} scale={scale} />
              ))}
            <Crosshair aim={playerIn(stillAt(take.stills, time).client).aim} scale={scale} />
          </g>
        ),
      }))}
    />
  );
}
