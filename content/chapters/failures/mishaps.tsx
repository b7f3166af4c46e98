import './mishaps.css';
import type { ReactNode } from 'react';
import { hostStateAt } from '../../../src/features/host-state/at-playhead.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import { useHands, type Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { Button } from '../../../src/ui/controls/button.tsx';
import { GameConsole, GameScreen } from '../../shared/game-screen.tsx';
import { messages } from './messages.ts';

const COMMANDS = ['map yrad', 'map broken', 'changelevel broken', 'map yard'];

/** A game to break, above what becomes of its frames and its server. */
export function Mishaps({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale];
  const hands = useHands();
  const [take] = takes.takes;
  // A live run has already worked out the end of the frame that is loading.
  const frames = take.stills
    .map(({ frame }) => frame)
    .filter(({ end }) => takes.liveSince === undefined || end <= time);
  // The old server is shut down as a load begins, and not when that frame ends.
  const tick = stillAt(take.stills, time).frame.serverTick;
  const ticks = take.stills.map(({ frame }): Sample => [frame.time, frame.serverTick]);
  return (
    <>
      <div className="mishaps" data-wide={width >= 640 ? '' : undefined}>
        <GameScreen {...{ take, time }} />
        <GameConsole {...{ take, time }} commands={COMMANDS}>
          <Button onClick={() => hands?.add({ type: 'hostError' })}>{m.setOffError}</Button>
        </GameConsole>
      </div>
      <Strips
        {...{ time, width }}
        view={takes.view}
        description={m.framesAndServer}
        onScrub={seek}
        strips={[
          {
            label: m.frames,
            reading: hostStateAt(take.host, time).current,
            domain: [0, 1],
            height: 16,
            series: [
              {
                shape: 'bars',
                colour: 'stage-render',
                part: 'frames',
                samples: frames.map(({ end }): Sample => [end, 1]),
              },
            ],
          },
          {
            label: m.serverTick,
            reading: tick > 0 ? String(tick) : m.noServer,
            domain: [0, Math.max(1, ...ticks.map(([, each]) => each))],
            height: 44,
            series: [{ shape: 'steps', colour: 'stage-server', part: 'outcome', samples: ticks }],
          },
        ]}
      />
    </>
  );
}
