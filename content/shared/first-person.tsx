import './first-person.css';
import { useId, type ReactNode } from 'react';
import { distance, nearestInBox, type Box, type Point } from '../../src/game/geometry.ts';
import { doorLeaf, MAP_HEIGHT, MAP_WIDTH, MAPS } from '../../src/game/maps.ts';
import type { PanePicture } from '../../src/game/picture.ts';
import { OWN_ID } from '../../src/game/snapshot.ts';

// The game is flat, so every height is only for the picture. All are in world units.
const EYE_UNITS = 40;
const WALL_UNITS = 104;
const CRATE_UNITS = 56;
const NEAR_UNITS = 8;
/** A crate's planks show that a player moves, when the crate is all that they see. */
const PLANK_UNITS = 14;
/** A box that is thicker than this both ways is a crate. */
const THICK_UNITS = 32;
/** A player, standing on the origin. */
const BODY =
  'M-7-51a7 7 0 1 1 14 0a7 7 0 1 1-14 0M-9-42h18q5 0 5 5v17h-5v20h-7v-18h-4v18h-7v-20h-5v-17q0-5 5-5';
const FALLEN = ' translate(-26 -7) rotate(90) scale(0.5 1)';

interface Size {
  width: number;
  height: number;
}

/** A rounded screen, which clips what is on it. */
export function Glass({ width, height, children }: Size & { children: ReactNode }): ReactNode {
  const clipId = useId();
  return (
    <>
      <clipPath id={clipId}>
        <rect width={width} height={height} rx={8} />
      </clipPath>
      <g clipPath={`url(#${clipId})`}>{children}</g>
    </>
  );
}

interface FirstPersonProps extends Size {
  pane: PanePicture;
  /** A closer view for this player, which follows their aim. That must lie roughly along the map. */
  aimOf?: number;
}

/** The level through a player's eyes. By default it is the reader's, who looks from left to right. */
export function FirstPerson({ pane, width, height, aimOf }: FirstPersonProps): ReactNode {
  const map = MAPS[pane.map];
  const viewer = pane.players.find(({ id }) => id === (aimOf ?? OWN_ID));
  const aim = viewer && aimOf !== undefined ? viewer.aim : { x: 1, y: 0 };
  // For a player who looks to the left, the level is turned half way round.
  const turned = <Thing extends Point & Partial<Size>>(thing: Thing): Thing =>
    aim.x > 0
      ? thing
      : {
          ...thing,
          x: MAP_WIDTH - thing.x - (thing.width ?? 0),
          y: MAP_HEIGHT - thing.y - (thing.height ?? 0),
        };
  const eye = turned<Point>(viewer ?? map.spawns[0]!);
  const focalPixels = (aimOf === undefined ? 0.45 : 0.9) * width;
  const panPixels = (aim.y / aim.x) * focalPixels;
  const scaleAt = (x: number): number => focalPixels / Math.max(NEAR_UNITS, x - eye.x);
  const project = (x: number, y: number, up: number): string =>
    `${((y - eye.y) * scaleAt(x) - panPixels).toFixed(1)} ${((EYE_UNITS - up) * scaleAt(x)).toFixed(1)}`;
  const face = (x0: number, y0: number, x1: number, y1: number, up: number): string =>
    `M${project(x0, y0, 0)}L${project(x1, y1, 0)}L${project(x1, y1, up)}L${project(x0, y0, up)}z`;

  function solid(box: Box, kind: string): { units: number; shape: ReactNode } {
    const { x, y } = box;
    const [farX, farY] = [x + box.width, y + box.height];
    const up = kind === 'crate' ? CRATE_UNITS : WALL_UNITS;
    const sideY = eye.y < y ? y : farY;
    const isOuter = x < 0 || x >= MAP_WIDTH;
    let planks = '';
    for (let at = y + PLANK_UNITS; kind === 'crate' && at < farY; at += PLANK_UNITS)
      planks += `M${project(x, at, 0)}L${project(x, at, up)}`;
    return {
      units: isOuter ? Infinity : distance(eye, nearestInBox(eye, box)),
      shape: farX > eye.x && (
        <g key={`${x} ${y}`} className={`level-${kind}`}>
          {(eye.y < y || eye.y > farY) && (
            <path className="level-side" d={face(x, sideY, farX, sideY, up)} />
          )}
          {x > eye.x && <path d={face(x, y, x, farY, up) + planks} />}
        </g>
      ),
    };
  }

  const things = [
    ...map.walls.map((box) =>
      solid(turned(box), Math.min(box.width, box.height) > THICK_UNITS ? 'crate' : 'wall'),
    ),
    solid(turned(doorLeaf(map, pane.doorOpen)), 'door'),
    ...pane.players
      .map(turned)
      .filter(({ x }) => x > eye.x + NEAR_UNITS)
      .map((player) => ({
        units: distance(eye, player),
        shape: (
          <path
            key={player.id}
            className="level-player"
            transform={`translate(${project(player.x, player.y, 0)}) scale(${scaleAt(player.x).toFixed(3)})${player.alive ? '' : FALLEN}`}
            d={BODY}
          />
        ),
      })),
  ];
  return (
    <g className="level" data-map={pane.map}>
      <rect className="level-sky" width={width} height={height} />
      <rect className="level-ground" y={height / 2} width={width} height={height / 2} />
      <g transform={`translate(${width / 2} ${height / 2})`}>
        {things.sort((a, b) => b.units - a.units || 0).map(({ shape }) => shape)}
        <path className="level-crosshair" d="M-8 0h5M3 0h5M0-8v5M0 3v5" />
      </g>
    </g>
  );
}
