import { memo } from 'react';
import type { Still } from '../../src/site/book/figure/film.ts';
import { OWN_ID } from '../../src/game/snapshot.ts';
import { Backdrop, Runner } from './runner.tsx';

interface StreetProps {
  /** Where the player is, in world units. */
  units: number;
  /** The place in the middle of the picture. By default it follows the player. */
  camera?: number;
  stands?: boolean;
  facesLeft?: boolean;
  width: number;
  height: number;
}

/** From the top of the picture to the bottom. */
export const STREET_HEIGHT_UNITS = 104;
const FLOOR_UNITS = 10;
const BLOCK_UNITS = 250;
/** Left, width and height, in one block of the street. */
const HOUSES = [
  [6, 44, 62],
  [50, 30, 40],
  [104, 38, 78],
  [166, 26, 34],
  [192, 40, 54],
] as const;

/** One picture of a player in a street, from the origin. */
export const Street = memo(function Street(props: StreetProps) {
  const { units, camera = units, stands = false, facesLeft = false, width, height } = props;
  const scale = height / STREET_HEIGHT_UNITS;
  const floor = Math.round(height - FLOOR_UNITS * scale);
  const x = (place: number): number => width / 2 + (place - camera) * scale;
  let houses = '';
  const firstBlock = Math.floor((camera - width / 2 / scale) / BLOCK_UNITS) * BLOCK_UNITS;
  for (let block = firstBlock; x(block) < width; block += BLOCK_UNITS) {
    for (const [left, across, tall] of HOUSES) {
      const from = Math.max(0, x(block + left));
      const to = Math.min(width, x(block + left + across));
      if (from < to)
        houses += `M${from.toFixed(1)} ${floor}v${-Math.round(tall * scale)}H${to.toFixed(1)}V${floor}z`;
    }
  }
  return (
    <>
      <Backdrop width={width} height={height} floor={floor} />
      <path className="pan-roofs" d={houses} />
      <Runner
        x={x(units)}
        y={floor}
        pixelsPerUnit={scale}
        units={stands ? undefined : facesLeft ? -units : units}
        facesLeft={facesLeft}
        colour="accent"
      />
    </>
  );
});

/** How far along the map a frame drew the reader's own player. */
export function ownUnits({ client }: Still): number {
  return client!.players.find(({ id }) => id === OWN_ID)!.x;
}
