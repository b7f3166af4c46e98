import type { GameDll } from '../engine/ports.ts';

export const MAP_NAMES = ['yard', 'depot'] as const;
export const SAVE_NAME = 'quick';
/** Accepted by every command and fails in the state, to show what a failed load does. */
export const BROKEN_LEVEL = 'broken';

export function isMapName(name: string): name is (typeof MAP_NAMES)[number] {
  return MAP_NAMES.some((map) => map === name);
}

/** Which levels exist, and which of them load. */
export const LEVEL_CATALOGUE: Pick<GameDll, 'hasMap' | 'hasSave' | 'loadLevel' | 'restore'> = {
  hasMap: (name) => isMapName(name) || name === BROKEN_LEVEL,
  hasSave: (name) => name === SAVE_NAME || name === BROKEN_LEVEL,
  loadLevel: isMapName,
  restore: (name) => (name === SAVE_NAME ? MAP_NAMES[0] : null),
};
