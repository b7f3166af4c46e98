import type { ReactNode } from 'react';
import type { Point } from '../../src/game/geometry.ts';
import { MAPS } from '../../src/game/maps.ts';
import type { PanePicture } from '../../src/game/picture.ts';
import type { Shot } from '../../src/game/snapshot.ts';
import type { Still } from '../../src/site/book/figure/film.ts';
import { cssColour } from '../../src/ui/theme/palette.ts';
import type { LaneScale } from './runner-lanes.tsx';

// Shots across the yard, from the first spawn towards the second, as `RunnerLanes` shows them.

export const [SHOOTER, MIDDLE] = MAPS.yard.spawns as [Point, Point];
const CHEST_UNITS = 31;

/** Where a line of sight crosses the target's path, in units from its middle. */
const crossing = ({ x, y }: Point): number => (y / x) * (MIDDLE.x - SHOOTER.x);
const placeOf = ({ from, to }: Shot): number => crossing({ x: to.x - from.x, y: to.y - from.y });

export const lastShot = (pane: PanePicture | null): Shot | undefined =>
  pane?.effects.findLast((effect) => effect.type === 'shot');

/** Each shot, at the first frame after the server judged it. */
export function verdictsIn(stills: readonly Still[]): { time: number; shot: Shot }[] {
  const verdicts = [];
  let before = lastShot(stills[0]!.server);
  for (const { server, frame } of stills) {
    const shot = lastShot(server);
    if (shot && shot.time !== before?.time) verdicts.push({ time: frame.time, shot });
    before = shot;
  }
  return verdicts;
}

export function BulletHole({ shot, scale }: { shot: Shot; scale: LaneScale }): ReactNode {
  return (
    <circle
      cx={scale.x(placeOf(shot))}
      cy={-CHEST_UNITS * scale.size}
      r={4 * scale.size}
      fill={cssColour(shot.victim === null ? 'ink-soft' : 'danger')}
      stroke={cssColour('paper')}
      strokeWidth={1.5}
    />
  );
}

export function Crosshair({ aim, scale }: { aim: Point; scale: LaneScale }): ReactNode {
  return (
    <path
      className="pan-crosshair"
      transform={`translate(${scale.x(crossing(aim))} ${-CHEST_UNITS * scale.size})`}
      d="M-24 0h14M10 0h14M0-24v14M0 10v14"
    />
  );
}
