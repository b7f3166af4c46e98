import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { getOrAdd } from '../../base/keys.ts';
import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { isReplayOf } from '../../formats/capture/replay.ts';
import {
  keepLarge,
  keepText,
  keptLarge,
  keptText,
  newKey,
  SHELF_SIZES,
} from '../../lab/keeping.ts';
import type { Lab } from '../../lab/lab.ts';
import { useLab } from '../../lab/use-lab.ts';

export interface LoadedCapture {
  /** Under which it is kept. */
  key: string;
  name: string;
  capture: Capture;
}

/** The last few captures of a lab, which its panel, timeline and inspector all read. */
class Shelf {
  /** Newest first. Undefined until the kept ones have been read. */
  captures: LoadedCapture[] | undefined;
  readonly #isKept: boolean;
  readonly #listeners = new Set<() => void>();
  #isRestored = false;

  constructor(isKept: boolean) {
    this.#isKept = isKept;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  restore(): void {
    if (this.#isRestored) return;
    this.#isRestored = true;
    void Promise.all(
      this.#keptKeys().map(async (key) => {
        const kept = await keptLarge<LoadedCapture>(key);
        return kept ? [{ ...kept, key }] : [];
      }),
    ).then((kept) => this.#set([...(this.captures ?? []), ...kept.flat()]));
  }

  /** Returns its key. */
  add = (name: string, capture: Capture): string => {
    const key = newKey('capture');
    this.#set([{ key, name, capture }, ...(this.captures ?? [])]);
    if (this.#isKept) {
      keepText('capture', [key, ...this.#keptKeys()].slice(0, SHELF_SIZES.capture).join(' '));
      void keepLarge(key, { name, capture });
    }
    return key;
  };

  #keptKeys(): string[] {
    return (this.#isKept && keptText('capture')?.split(' ')) || [];
  }

  #set(captures: LoadedCapture[]): void {
    this.captures = captures.slice(0, SHELF_SIZES.capture);
    for (const listener of this.#listeners) listener();
  }
}

const shelves = new WeakMap<Lab, Shelf>();

/** Storage is read only once the captures are wanted. */
export function useOpenedCaptures(isWanted = true): [Shelf['captures'], Shelf['add']] {
  const lab = useLab();
  const shelf = getOrAdd(shelves, lab, () => new Shelf(lab.ownsPage));
  useEffect(() => {
    if (isWanted) shelf.restore();
  }, [shelf, isWanted]);
  const captures = useSyncExternalStore(
    shelf.subscribe,
    () => shelf.captures,
    () => undefined,
  );
  return [captures, shelf.add];
}

interface Replayed {
  opened: LoadedCapture;
  stream: CaptureStream;
}

function findReplayed(captures: LoadedCapture[], frameTimes: number[]): Replayed | undefined {
  return captures
    .flatMap((opened) => opened.capture.streams.map((stream) => ({ opened, stream })))
    .find(({ stream }) => isReplayOf(stream, frameTimes));
}

/** The opened stream that has these frame times. So all that shows it follows Undo and a reload. */
export function useReplayed(frameTimes: number[] | undefined): Replayed | undefined {
  const [captures] = useOpenedCaptures(frameTimes !== undefined);
  return useMemo(
    () => captures && frameTimes && findReplayed(captures, frameTimes),
    [captures, frameTimes],
  );
}
