import { useMemo } from 'react';
import type { Localized } from '../../i18n/catalogue.ts';
import type { Run } from '../../lab/state.ts';
import { useLabState } from '../../lab/use-lab.ts';
import { isThreaded, pinLabel } from './pairs.ts';

/** The pinned run. It is for comparing scenarios, and waits while a trace file is shown. */
export function usePinned(): (Run & { label: Localized }) | null {
  const pinned = useLabState((state) => (state.run.scenario ? state.pinned : null));
  const shown = useLabState((state) => state.pinned && state.run.scenario);
  const isBesideThreads = useMemo(() => Boolean(shown && isThreaded(shown)), [shown]);
  return useMemo(
    () => pinned && { ...pinned, label: pinLabel(pinned.scenario, isBesideThreads) },
    [pinned, isBesideThreads],
  );
}
