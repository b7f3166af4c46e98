export const MAP_NAMES = ['yard', 'depot'] as const;
export type MapName = (typeof MAP_NAMES)[number];
export const SAVE_NAME = 'quick';
/** Accepted by every command and fails in the state, to show what a failed load does. */
export const BROKEN_LEVEL = 'broken';

export function isMapName(name: string): name is MapName {
  return MAP_NAMES.some((map) => map === name);
}
