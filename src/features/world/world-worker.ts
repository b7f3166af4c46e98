import type { Remote } from 'comlink';
import type { WorldPicture } from '../../game/picture.ts';
import { expose } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { WorldReplay } from './world-replay.ts';

/** No call takes much longer, so a newer request never waits long. */
const SLICE_MS = 10;

let replay: WorldReplay;

/** Lays checkpoints towards `time` for one slice, and says whether they have reached it. */
function prepareFor(time: number): boolean {
  const sliceEnd = performance.now() + SLICE_MS;
  while (!replay.isReadyFor(time) && performance.now() < sliceEnd) replay.prepare();
  return replay.isReadyFor(time);
}

const worldWorker = {
  load(scenario: Scenario): void {
    replay = new WorldReplay(scenario);
  },
  prepareFor,
  /** Null while the checkpoints have not reached `time`. */
  pictureAt: (time: number): WorldPicture | null =>
    prepareFor(time) ? replay.pictureAt(time) : null,
};

export type WorldWorker = Remote<typeof worldWorker>;

expose(worldWorker);
