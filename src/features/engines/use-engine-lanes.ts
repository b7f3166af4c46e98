import { useEffect, useMemo, useState } from 'react';
import { withWorker } from '../../lab/worker.ts';
import type { Load } from '../../sim/engines/load.ts';
import type { ModelId } from '../../sim/engines/models.ts';
import { runModel } from '../../sim/engines/run-loop.ts';
import type { EngineLane } from './lane.ts';
import type { EnginesWorker } from './engines-worker.ts';

/** A replay this short takes less than starting a worker would. */
const MAX_FRAMES_IN_PLACE = 10_000;

/** The other loops' runs of a load; undefined while a worker is on a long one. */
export function useEngineLanes(ids: readonly ModelId[], load: Load): EngineLane[] | undefined {
  const long = 'frameTimes' in load && load.frameTimes.length > MAX_FRAMES_IN_PLACE;
  const inPlace = useMemo(
    () => (long ? undefined : ids.map((id) => ({ id, run: runModel(id, load) }))),
    [ids, load, long],
  );
  const [answer, setAnswer] = useState<{
    load: Load;
    ids: readonly ModelId[];
    lanes: EngineLane[];
  }>();

  useEffect(() => {
    if (!long) return undefined;
    const worker = new Worker(new URL('./engines-worker.ts', import.meta.url), { type: 'module' });
    const abort = new AbortController();
    withWorker(worker, abort.signal, (remote: EnginesWorker) => remote.runModels(ids, load)).then(
      (runs) =>
        setAnswer({ load, ids, lanes: ids.map((id, index) => ({ id, run: runs[index]! })) }),
      (error: unknown) => {
        if (abort.signal.aborted) return;
        // Thrown while rendering, where the nearest error boundary shows it.
        setAnswer(() => {
          throw error;
        });
      },
    );
    return () => abort.abort();
  }, [ids, load, long]);

  return inPlace ?? (answer?.load === load && answer.ids === ids ? answer.lanes : undefined);
}
