import type { ReactNode } from 'react';
import { UNITS_PER_SECOND } from '../../../src/game/movement.ts';
import type { FigureRun, Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { unitsWalked } from '../../shared/pan.tsx';
import { Race } from '../../shared/race.tsx';
import { messages } from './messages.ts';

/** One walk, stretched across the picture: where each tick put the player, and where each frame drew them. */
export function TwoBeats(props: {
  run: Pick<FigureRun, 'host' | 'frames' | 'view'>;
  viewing: Viewing;
}): ReactNode {
  const { host, frames, view } = props.run;
  const { time, width, locale } = props.viewing;
  const m = messages[locale].race;
  const { tickInterval } = host;
  const firstTick = frames[0]!.serverTick - frames[0]!.ticks;
  // Both runners start from the place that a picture at the very start would show.
  const startUnits = (firstTick - 1) * tickInterval * UNITS_PER_SECOND;
  const shareOf = (units: number): number =>
    (units - startUnits) / ((view.to + tickInterval) * UNITS_PER_SECOND);
  const drawn = frames.slice(0, host.frames.rowAt(time) + 1);
  const ticks = (drawn.at(-1)?.serverTick ?? firstTick) - firstTick;
  return (
    <Race
      width={width}
      description={m.description}
      lanes={[
        {
          label: m.world,
          reading: m.ticks(ticks),
          part: 'ticks-run',
          colour: 'stage-server-text',
          places: Array.from({ length: ticks + 1 }, (_, tick) =>
            shareOf((firstTick + tick) * tickInterval * UNITS_PER_SECOND),
          ),
        },
        {
          label: m.screen,
          reading: m.pictures(drawn.length),
          part: 'pictures',
          colour: 'accent',
          places: drawn.map((frame) => shareOf(unitsWalked(frame, tickInterval))),
        },
      ]}
    />
  );
}
