import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Localized } from '../../i18n/catalogue.ts';
import { describeError } from '../../lab/messages.ts';
import { withWorker } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { sweptScenario, type Cell } from './sweep.ts';
import type { CellResult, SweepWorker } from './sweep-worker.ts';

/** The wait before a worker starts, so that a dragged slider does not start one for each step. */
const START_DELAY_MS = 150;

interface Sweep {
  /** For the first of the cells, as far as they have been run. */
  results: readonly CellResult[];
  status: 'running' | 'stopped' | 'failed' | 'done';
  failure: Localized | undefined;
  setStopped: (stopped: boolean) => void;
}

/** Fills the cells one by one in a worker. Opening a cell changes none of them, so they stay. */
export function useSweep(scenario: Scenario, cells: readonly Cell[]): Sweep {
  const key = useMemo(
    () => JSON.stringify([cells, cells[0] && sweptScenario(scenario, cells[0])]),
    [scenario, cells],
  );
  const [progress, setProgress] = useState({ key, results: [] as readonly CellResult[] });
  const [stopped, setStopped] = useState(false);
  const [failed, setFailed] = useState<{ key: string; text: Localized }>();
  const failure = failed?.key === key ? failed.text : undefined;
  const results = progress.key === key ? progress.results : [];
  const isDone = results.length === cells.length;
  const status = isDone ? 'done' : failure ? 'failed' : stopped ? 'stopped' : 'running';
  const startingPoint = useEffectEvent(() => ({
    base: scenario,
    done: results,
    left: cells.slice(results.length),
  }));

  useEffect(() => {
    if (status !== 'running') return undefined;
    const abort = new AbortController();
    async function fill(remote: SweepWorker): Promise<void> {
      const { base, done, left } = startingPoint();
      const filled = [...done];
      for (const cell of left) {
        filled.push(await remote.runCell(base, cell));
        setProgress({ key, results: [...filled] });
      }
    }
    const timer = setTimeout(() => {
      const worker = new Worker(new URL('./sweep-worker.ts', import.meta.url), { type: 'module' });
      withWorker(worker, abort.signal, fill).catch((error: unknown) => {
        if (!abort.signal.aborted) setFailed({ key, text: describeError(error) });
      });
    }, START_DELAY_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [key, status]);

  return { results, status, failure, setStopped };
}
