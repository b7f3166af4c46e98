import { transfer, type Remote } from 'comlink';
import { expose } from '../../lab/worker.ts';
import type { Load } from '../../sim/engines/load.ts';
import type { LoopRun } from '../../sim/engines/loop-run.ts';
import type { ModelId } from '../../sim/engines/models.ts';
import { runModel } from '../../sim/engines/run-loop.ts';

function runModels(ids: readonly ModelId[], load: Load): LoopRun[] {
  const runs = ids.map((id) => runModel(id, load));
  const columns = runs.flatMap((run) => [run.time, run.steps, run.gameTime, run.drawnTime]);
  return transfer(
    runs,
    columns.map((column) => column.buffer),
  );
}

const enginesWorker = { runModels };

export type EnginesWorker = Remote<typeof enginesWorker>;

expose(enginesWorker);
