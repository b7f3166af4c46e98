import type { ReactNode } from 'react';
import { aimAndFire } from '../../../src/features/play/hands.tsx';
import { GameEvent } from '../../../src/game/events.ts';
import type { PanePicture } from '../../../src/game/picture.ts';
import type { Shot } from '../../../src/game/snapshot.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { stillAt } from '../../../src/site/book/figure/film.ts';
import { useHands, type Takes } from '../../../src/site/book/figure/hands-on.tsx';
import { Strips, type Sample } from '../../../src/ui/charts/strips.tsx';
import { playerIn } from '../../shared/game-figures.ts';
import { BulletHole, Crosshair, lastShot, MIDDLE, verdictsIn } from '../../shared/range-shots.tsx';
import { FacingRunner, RunnerLanes, type LaneScale } from '../../shared/runner-lanes.tsx';
import { messages } from './messages.ts';

const runnerIn = (pane: PanePicture | null): number => playerIn(pane, 1).y - MIDDLE.y;

/** The runner on your screen and on the server, and a record of the shots. */
export function ShootingRange({ takes, viewing }: { takes: Takes; viewing: Viewing }): ReactNode {
  const { time, width, locale, seek } = viewing;
  const m = messages[locale].range;
  const hands = useHands();
  const { view, liveSince = 0 } = takes;
  const [{ scenario, trace, stills }] = takes.takes;
  const { client, server } = stillAt(stills, time);
  const [seen, judged] = [lastShot(client), lastShot(server)];

  // A control that is changed in play becomes a command, and starts a new tally.
  const tallySince = Math.max(liveSince, scenario.script.at(-1)?.time ?? 0);
  const count = (name: string): number => {
    const instants = trace.hosts[1]!.instants(name);
    return instants.length - instants.rowFrom(tallySince);
  };
  const hitCount = count(GameEvent.ShotHit);
  const verdicts = verdictsIn(stills);
  const shots = (isHit: boolean, value: (shot: Shot) => number): Sample[] =>
    verdicts
      .filter(({ shot }) => (shot.victim !== null) === isHit)
      .map((verdict) => [verdict.time, value(verdict.shot)]);
  const sparse = stills.filter(({ frame }) => frame.index % 4 === 0);
  const path = (side: 'client' | 'server'): Sample[] =>
    sparse.map((still) => [still.frame.time, runnerIn(still[side])]);
  const runner = (pane: PanePicture | null, scale: LaneScale): ReactNode => (
    <FacingRunner
      at={runnerIn(pane)}
      scale={scale}
      isDown={!playerIn(pane, 1).alive}
      part="others"
    />
  );

  return (
    <>
      <RunnerLanes
        width={width}
        description={m.scene}
        onPointer={
          hands &&
          ((units, event) => {
            const point = { x: MIDDLE.x, y: MIDDLE.y + units };
            if (event.pointerType === 'touch') {
              // A finger fires as it lifts, since until then it may be starting a scroll.
              if (event.type !== 'pointerup') return;
              hands.aim(point);
              hands.press('fire');
              hands.release('fire');
            } else if (hands.isLive || event.type !== 'pointermove') {
              // A mouse that only passes over the picture does not take the figure over.
              aimAndFire(hands)(point, event);
            }
          })
        }
        lanes={[
          {
            label: m.screen,
            reading: seen && (seen.victim === null ? m.looksMissed : m.looksHit),
            draw: (scale) => (
              <>
                {runner(client, scale)}
                {seen && <BulletHole shot={seen} scale={scale} />}
                <Crosshair aim={playerIn(client).aim} scale={scale} />
              </>
            ),
          },
          {
            label: m.server,
            reading:
              judged &&
              (judged.victim === null ? m.miss : m.hit) +
                (judged.rewindSeconds > 0 ? m.turnedBack(formatMs(judged.rewindSeconds, 0)) : ''),
            draw: (scale) => (
              <>
                {judged?.target && (
                  <FacingRunner
                    at={judged.target.tested.y - MIDDLE.y}
                    scale={scale}
                    look="rewound"
                    part="rewound"
                  />
                )}
                {runner(server, scale)}
                {judged && <BulletHole shot={judged} scale={scale} />}
              </>
            ),
          },
        ]}
      />
      <Strips
        {...{ time, width, view }}
        description={m.chart}
        onScrub={seek}
        strips={[
          {
            label: m.place,
            domain: [-125, 125],
            height: 44,
            series: [
              { shape: 'line', colour: 'stage-server', samples: path('server'), dashed: true },
              { shape: 'line', colour: 'stage-client', samples: path('client') },
            ],
          },
          {
            label: m.shots,
            reading: m.tally(hitCount, hitCount + count(GameEvent.ShotMissed)),
            domain: [0, 1],
            height: 24,
            series: [
              { shape: 'bars', colour: 'danger', samples: shots(true, () => 1) },
              { shape: 'dots', colour: 'danger', samples: shots(true, () => 1) },
              { shape: 'dots', colour: 'ink-soft', samples: shots(false, () => 0) },
            ],
          },
        ]}
      />
    </>
  );
}
