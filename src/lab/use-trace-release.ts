import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Trace } from '../trace/trace.ts';
import type { LabState } from './state.ts';
import { useLab } from './use-lab.ts';

/** About two minutes at 300 fps. Smaller traces are left to the garbage collector. */
const LARGE_BYTES = 10e6;

/** A trace file is not among them, since Undo brings it back as it is. */
function computedTraces({ run, lastGood, pinned }: LabState): Trace[] {
  return [run, lastGood.run, pinned].flatMap((each) => (each?.scenario ? [each.trace] : []));
}

const isSameList = (one: Trace[], other: Trace[]): boolean =>
  one.length === other.length && one.every((trace, index) => trace === other[index]);

/**
 * Empties a large trace once the lab has left it. React keeps each component's previous props until
 * it renders again, so the garbage collector alone would not free it.
 */
export function useTraceRelease(onRelease: () => void): void {
  const { pageState } = useLab();
  const inUse = useSelector(pageState, ({ context }) => computedTraces(context), isSameList);
  const isSaving = useSelector(pageState, (snapshot) => snapshot.matches({ writing: 'busy' }));
  const seen = useRef(new Set<Trace>());
  const tell = useEffectEvent(onRelease);
  useEffect(() => {
    for (const trace of inUse) seen.current.add(trace);
    if (isSaving) return;
    for (const trace of seen.current) {
      if (inUse.includes(trace)) continue;
      seen.current.delete(trace);
      if (trace.byteLength < LARGE_BYTES) continue;
      trace.dropBefore(Infinity);
      tell();
    }
  }, [inUse, isSaving]);
}
