import { useEffect, useState } from 'react';
import type { Capture } from '../../formats/capture/capture.ts';
import {
  keepLarge,
  keepText,
  keptLarge,
  keptText,
  newKey,
  SHELF_SIZES,
} from '../../lab/keeping.ts';
import { useLab } from '../../lab/use-lab.ts';

export interface LoadedCapture {
  name: string;
  capture: Capture;
}

const keptKeys = (): string[] => keptText('capture')?.split(' ') ?? [];

/** The last few captures of this tab, newest first. Undefined until the kept ones have been read. */
export function useOpenedCaptures(): [
  captures: LoadedCapture[] | undefined,
  add: (opened: LoadedCapture) => void,
] {
  const { ownsPage } = useLab();
  const [captures, setCaptures] = useState<LoadedCapture[]>();

  useEffect(() => {
    const reads = (ownsPage ? keptKeys() : []).map((key) => keptLarge<LoadedCapture>(key));
    void Promise.all(reads).then((kept) =>
      setCaptures((newer = []) => [...newer, ...kept.filter((each) => each !== undefined)]),
    );
  }, [ownsPage]);

  function add(opened: LoadedCapture): void {
    setCaptures((older = []) => [opened, ...older].slice(0, SHELF_SIZES.capture));
    if (!ownsPage) return;
    const key = newKey('capture');
    keepText('capture', [key, ...keptKeys()].slice(0, SHELF_SIZES.capture).join(' '));
    void keepLarge(key, opened);
  }

  return [captures, add];
}
