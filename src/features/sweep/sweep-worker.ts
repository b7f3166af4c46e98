import type { Remote } from 'comlink';
import type { Localized } from '../../i18n/catalogue.ts';
import { InputError } from '../../i18n/input-error.ts';
import { expose } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { measureCell, type Cell } from './sweep.ts';
import type { Statistics } from '../statistics/statistics.ts';

/** A cell may exceed a limit even though the scenario itself does not. */
export interface CellResult {
  statistics: Statistics | null;
  refusal?: Localized;
}

function runCell(scenario: Scenario, cell: Cell): CellResult {
  try {
    return { statistics: measureCell(scenario, cell) };
  } catch (error) {
    if (error instanceof InputError) return { statistics: null, refusal: error.text };
    throw error;
  }
}

const sweepWorker = { runCell };

export type SweepWorker = Remote<typeof sweepWorker>;

expose(sweepWorker);
