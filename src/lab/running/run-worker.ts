import type { Localized } from '../../i18n/catalogue.ts';
import { InputError } from '../../i18n/input-error.ts';
import { Simulation } from '../../sim/simulation.ts';
import { buffersOf, takeUpdate, type TraceUpdate } from '../../trace/transfer.ts';
import { fromParcel, type ScenarioParcel } from './scenario-parcel.ts';
import { runSlice } from './slices.ts';

export type WorkerReply = { update: TraceUpdate } | { refusal: Localized };

const FIRST_UPDATE_MS = 15;
/** Each update makes the page redraw, so they come no faster than progress can be read. */
const UPDATE_MS = 100;

function reply(message: WorkerReply, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

// One worker runs one scenario. The page cancels it by ending the worker.
addEventListener('message', ({ data }: MessageEvent<ScenarioParcel>) => {
  try {
    const simulation = new Simulation(fromParcel(data));
    for (let budgetMs = FIRST_UPDATE_MS; !simulation.finished; budgetMs = UPDATE_MS) {
      runSlice(simulation, budgetMs);
      const update = takeUpdate(simulation.trace);
      reply({ update }, buffersOf(update));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply({ refusal: error.text });
  }
});
