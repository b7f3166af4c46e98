import { wrap } from 'comlink';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { SWEPT_CELLS, sweptScenario } from './sweep.ts';
import type { CellResult, RunCell } from './sweep-worker.ts';

/** A dragged slider changes the scenario again within this time, which spares a worker. */
const START_DELAY_MS = 150;

interface Sweep {
  /** For the first of `SWEPT_CELLS`, as far as they have been run. */
  results: readonly CellResult[];
  status: 'running' | 'stopped' | 'failed' | 'done';
  setStopped: (stopped: boolean) => void;
}

/** Fills the cells one by one in a worker. Opening a cell changes none of them, so they stay. */
export function useSweep(scenario: Scenario): Sweep {
  const key = useMemo(() => JSON.stringify(sweptScenario(scenario, SWEPT_CELLS[0]!)), [scenario]);
  const [progress, setProgress] = useState({ key, results: [] as readonly CellResult[] });
  const [stopped, setStopped] = useState(false);
  const [failedKey, setFailedKey] = useState<string>();
  const results = progress.key === key ? progress.results : [];
  const isDone = results.length === SWEPT_CELLS.length;
  const status = isDone ? 'done' : failedKey === key ? 'failed' : stopped ? 'stopped' : 'running';
  const startingPoint = useEffectEvent(() => ({ base: scenario, done: results }));

  useEffect(() => {
    if (status !== 'running') return undefined;
    let worker: Worker | undefined;
    const fail = (): void => setFailedKey(key);
    async function fill(): Promise<void> {
      worker = new Worker(new URL('./sweep-worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('error', fail);
      const runCell = wrap<RunCell>(worker);
      const { base, done } = startingPoint();
      const filled = [...done];
      for (const cell of SWEPT_CELLS.slice(done.length)) {
        filled.push(await runCell(base, cell));
        setProgress({ key, results: [...filled] });
      }
    }
    const timer = setTimeout(() => void fill().catch(fail), START_DELAY_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [key, status]);

  return { results, status, setStopped };
}
