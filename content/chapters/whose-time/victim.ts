import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { film, samplesOf, type Still } from '../../../src/site/book/figure/film.ts';
import { ONLINE, playerIn } from '../../shared/game-figures.ts';
import { shareInView, type End } from './one-shot.tsx';

export const VICTIM_VIEW = { from: 0.6, to: 1.35 };
const [RUNNER, SHOOTER] = [0, 1];
const SHOOTER_SPAWN = { x: 80, y: 140 };

/** You run for the crate of the yard, and a second real client shoots. One hit kills. */
export function runForCover(pings: { ownPing: number; shooterPing: number }): ScenarioInput {
  const { ownPing, shooterPing } = pings;
  // Later with more ping, so that the shooter always sees you at one spot.
  const shotTime = (895 + (ownPing + shooterPing) / 2) / 1e3;
  return {
    ...ONLINE,
    duration: VICTIM_VIEW.to,
    shotDamage: 100,
    spawn: { x: 300, y: 190 },
    cvars: { fps_max: 128, net_fakelag: ownPing / 2 },
    inputs: [
      { time: 0, aim: SHOOTER_SPAWN },
      { time: VICTIM_VIEW.from, move: 'up' },
    ],
    otherClients: [
      {
        spawn: SHOOTER_SPAWN,
        cvars: { fps_max: 128, net_fakelag: shooterPing / 2 },
        inputs: [
          { time: 0, aimAt: RUNNER },
          { time: shotTime, fire: true },
        ],
      },
    ],
  };
}

export interface FilmedVictim {
  stills: Still[];
  shooter: End;
  server: End;
  runner: End;
}

export function filmVictim(run: EngineRun): FilmedVictim {
  const stills = film(run, VICTIM_VIEW);
  function endAt(paneOf: (still: Still) => Still['server' | 'client'], isShooter = false): End {
    const knows = (still: Still): boolean =>
      isShooter ? paneOf(still)!.effects.length > 0 : !playerIn(paneOf(still), RUNNER).alive;
    return {
      shotTime: stills.find(knows)!.frame.time,
      inView: samplesOf(stills, (still) => shareInView(paneOf(still)!, SHOOTER, RUNNER)),
    };
  }
  return {
    stills,
    shooter: endAt(({ screens }) => screens[SHOOTER]!, true),
    server: endAt(({ server }) => server),
    runner: endAt(({ client }) => client),
  };
}

/** How long you had been wholly out of sight, on your own screen, when you learnt of the hit. */
export function hiddenSeconds({ runner: { inView, shotTime } }: FilmedVictim): number {
  const [hiddenTime = shotTime] = inView.find(([, share]) => share === 0) ?? [];
  return Math.max(0, shotTime - hiddenTime);
}
