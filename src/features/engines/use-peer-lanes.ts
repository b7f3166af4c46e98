import { wrap } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import type { Load } from '../../sim/engines/load.ts';
import type { PeerId } from '../../sim/engines/peers.ts';
import { runPeer } from '../../sim/engines/run-loop.ts';
import type { Lane } from './lane.ts';
import type { RunPeers } from './peers-worker.ts';

/** A replay this short takes less than starting a worker would. */
const MAX_FRAMES_IN_PLACE = 10_000;

/** The other loops' runs of a load; undefined while a worker is on a long one. */
export function usePeerLanes(ids: readonly PeerId[], load: Load): Lane[] | undefined {
  const long = 'frameTimes' in load && load.frameTimes.length > MAX_FRAMES_IN_PLACE;
  const inPlace = useMemo(
    () => (long ? undefined : ids.map((id) => ({ id, run: runPeer(id, load) }))),
    [ids, load, long],
  );
  const [answer, setAnswer] = useState<{ load: Load; ids: readonly PeerId[]; lanes: Lane[] }>();

  useEffect(() => {
    if (!long) return undefined;
    const worker = new Worker(new URL('./peers-worker.ts', import.meta.url), { type: 'module' });
    const fail = (error: unknown) =>
      setAnswer(() => {
        throw error;
      });
    worker.addEventListener('error', () => fail(new Error('The peers worker did not start.')));
    wrap<RunPeers>(worker)(ids, load).then((runs) => {
      setAnswer({ load, ids, lanes: ids.map((id, index) => ({ id, run: runs[index]! })) });
      worker.terminate();
    }, fail);
    return () => worker.terminate();
  }, [ids, load, long]);

  return inPlace ?? (answer?.load === load && answer.ids === ids ? answer.lanes : undefined);
}
