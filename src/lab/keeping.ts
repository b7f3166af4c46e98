/**
 * What outlives a reload or a change of edition, and is not in the address. Storage may be blocked
 * or full, so any of it may be missing afterwards. docs/hosting.md lists the names.
 */
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { storedText, storeText } from '../ui/storage.ts';

export type KeptText =
  | 'address'
  | 'scenario'
  | 'config'
  | 'config-draft'
  | 'json-draft'
  | 'json-base'
  | 'pasted'
  | 'capture'
  | 'compared';

/** Keeps a text for this tab, or forgets it. */
export function keepText(name: KeptText, text: string | undefined): void {
  // First, so that a text that does not fit leaves no older one behind.
  storeText('sessionStorage', `tickscope.lab.${name}`, null);
  if (text !== undefined) storeText('sessionStorage', `tickscope.lab.${name}`, text);
}

export function keptText(name: KeptText): string | undefined {
  return storedText('sessionStorage', `tickscope.lab.${name}`) ?? undefined;
}

/** What is too large for a tab's storage lies on shelves, each of which holds its newest few. */
export const SHELF_SIZES = { scenario: 20, frames: 4, capture: 3, trace: 2 };
const MAX_AGE_MS = 7 * 24 * 3600 * 1000;

type Shelf = keyof typeof SHELF_SIZES;

const store = createStore('tickscope.lab', 'kept');

/** A key that tells its age: `scenario-mjl8x2k0-1z141z3`. */
export function newKey(shelf: Shelf): string {
  const random = crypto.getRandomValues(new Uint32Array(1))[0]!;
  return [shelf, Date.now().toString(36), random.toString(36)].join('-');
}

export function keysToDrop(all: string[], nowMs: number): string[] {
  return Object.entries(SHELF_SIZES).flatMap(([shelf, size]) =>
    all
      .filter((key) => key.startsWith(`${shelf}-`))
      .toSorted()
      .toReversed()
      .filter((key, rank) => rank >= size || nowMs - parseInt(key.split('-')[1]!, 36) > MAX_AGE_MS),
  );
}

export async function keepLarge(key: string, value: unknown): Promise<void> {
  try {
    await set(key, value, store);
    await delMany(keysToDrop(await keys<string>(store), Date.now()), store);
  } catch {
    // Storage is blocked or full.
  }
}

export async function keptLarge<Value>(key: string): Promise<Value | undefined> {
  try {
    return await get<Value>(key, store);
  } catch {
    return undefined;
  }
}
