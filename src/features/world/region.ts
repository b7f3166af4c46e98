import { clamp } from '../../base/clamp.ts';
import type { Box, Point } from '../../game/geometry.ts';
import { MAP_HEIGHT, MAP_WIDTH } from '../../game/maps.ts';

export const WHOLE_MAP: Box = { x: 0, y: 0, width: MAP_WIDTH, height: MAP_HEIGHT };

/** A part of the map with the map's own shape, as nearly centred on a point as the edges allow. */
export function regionAround(centre: Point, zoom: number): Box {
  const width = MAP_WIDTH / zoom;
  const height = MAP_HEIGHT / zoom;
  return {
    x: clamp(centre.x - width / 2, 0, MAP_WIDTH - width),
    y: clamp(centre.y - height / 2, 0, MAP_HEIGHT - height),
    width,
    height,
  };
}
