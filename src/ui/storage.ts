// The browser's storage may be blocked or full. Even naming it can then throw, so it goes by its name.
type StorageName = 'localStorage' | 'sessionStorage';

/** Null if there is none, or if storage is blocked. */
export function storedText(storage: StorageName, key: string): string | null {
  try {
    return globalThis[storage].getItem(key);
  } catch {
    return null;
  }
}

/** Null removes it. Where that fails, the caller's own copy lasts until the page is left. */
export function storeText(storage: StorageName, key: string, text: string | null): void {
  try {
    if (text === null) globalThis[storage].removeItem(key);
    else globalThis[storage].setItem(key, text);
  } catch {
    // Storage is blocked or full.
  }
}
