import type { Box, Point } from './geometry.ts';

export const MAP_NAMES = ['yard', 'depot'] as const;
export type MapName = (typeof MAP_NAMES)[number];
export const SAVE_NAME = 'quick';
/** Accepted by every command and fails in the state, to show what a failed load does. */
export const BROKEN_LEVEL = 'broken';

export function isMapName(name: string): name is MapName {
  return MAP_NAMES.some((map) => map === name);
}

export const MAP_WIDTH = 640;
export const MAP_HEIGHT = 400;

interface GameMap {
  /** The four outer walls lie just outside the map. */
  walls: readonly Box[];
  /** Shut. It opens by sliding up. */
  door: Box;
  button: Point;
  /** Indexed by player number. Bots also use them as waypoints. */
  spawns: readonly Point[];
}

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
const at = (x: number, y: number): Point => ({ x, y });

const OUTER_WALLS = [
  box(-32, -32, MAP_WIDTH + 64, 32),
  box(-32, MAP_HEIGHT, MAP_WIDTH + 64, 32),
  box(-32, 0, 32, MAP_HEIGHT),
  box(MAP_WIDTH, 0, 32, MAP_HEIGHT),
];

// prettier-ignore
export const MAPS: Readonly<Record<MapName, GameMap>> = {
  yard: {
    walls: [...OUTER_WALLS, box(480, 0, 16, 160), box(480, 240, 16, 160), box(184, 56, 56, 56), box(184, 288, 56, 56)],
    door: box(482, 160, 12, 80),
    button: at(474, 140),
    spawns: [
      at(120, 200), at(340, 200), at(430, 200), at(280, 30), at(280, 370),
      at(50, 30), at(50, 370), at(568, 200), at(430, 50), at(430, 350),
    ],
  },
  depot: {
    walls: [...OUTER_WALLS, box(312, 72, 16, 88), box(312, 240, 16, 88), box(96, 72, 120, 40), box(96, 288, 120, 40), box(424, 72, 120, 40), box(424, 288, 120, 40)],
    door: box(314, 160, 12, 80),
    button: at(306, 140),
    spawns: [
      at(48, 200), at(264, 200), at(376, 200), at(592, 200), at(48, 36),
      at(592, 364), at(264, 36), at(376, 364), at(48, 364), at(592, 36),
    ],
  },
};

const WITH_DOOR_SHUT: Readonly<Record<MapName, readonly Box[]>> = {
  yard: [...MAPS.yard.walls, MAPS.yard.door],
  depot: [...MAPS.depot.walls, MAPS.depot.door],
};

/** The part of the door that still fills the doorway. `open` runs from 0 to 1. */
export function doorLeaf({ door }: GameMap, open: number): Box {
  return box(door.x, door.y, door.width, door.height * (1 - open));
}

/** Everything that stops a player, a shot or a look. */
export function solids(map: MapName, doorOpen: number): readonly Box[] {
  const { walls } = MAPS[map];
  if (doorOpen === 0) return WITH_DOOR_SHUT[map];
  return doorOpen < 1 ? [...walls, doorLeaf(MAPS[map], doorOpen)] : walls;
}
