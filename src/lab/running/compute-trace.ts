import { InputError } from '../../i18n/input-error.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { Simulation } from '../../sim/simulation.ts';
import { estimateWorkload } from '../../sim/scenario/workload.ts';
import { summariseAhead } from '../../sim/recording/frame-peaks.ts';
import { EngineTrace } from '../../sim/recording/host-trace.ts';
import { applyUpdate } from '../../trace/transfer.ts';
import { runInSlices } from '../../ui/jobs/run-in-slices.ts';
import { askWorker } from './ask-worker.ts';
import type { WorkerReply } from './run-worker.ts';
import { toParcel } from './scenario-parcel.ts';
import { pause, runSlice, SLICE_MS } from './slices.ts';

export interface ComputeOptions {
  /** Stops the work; the promise is then rejected with the signal's reason. */
  signal: AbortSignal;
  /** Called each time the run has come further: with one trace, or with a short one before it. */
  onGrowth?: (trace: EngineTrace) => void;
  /** The page runs this far at once, if one slice is enough. */
  firstUntil?: number;
}

/** Frames and ticks. A smaller run is over before a worker would have started. */
const MAX_WORK_ON_PAGE = 20_000;
const FIRST_SLICE_MS = 30;
/** A dragged slider asks again within this time, which spares starting a worker for each step. */
const WORKER_DELAY_MS = 30;

/** Runs a scenario without holding up the page: a short one in slices, a long one in a worker. */
export function computeTrace(scenario: Scenario, options: ComputeOptions): Promise<EngineTrace> {
  const { frames, ticks } = estimateWorkload(scenario);
  return (frames + ticks > MAX_WORK_ON_PAGE ? inWorker : onPage)(scenario, options);
}

async function onPage(scenario: Scenario, options: ComputeOptions): Promise<EngineTrace> {
  const { signal, onGrowth, firstUntil = 0 } = options;
  const simulation = new Simulation(scenario);
  const { trace } = simulation;
  // Long, as the next step of a drag abandons this run, and it must have shown something by then.
  if (firstUntil > 0) runSlice(simulation, FIRST_SLICE_MS, firstUntil);
  if (!trace.complete && trace.endTime > 0) onGrowth?.(trace);
  while (!trace.complete) {
    await pause(0);
    signal.throwIfAborted();
    runSlice(simulation, SLICE_MS);
  }
  onGrowth?.(trace);
  return trace;
}

/** Does in slices what the timeline would otherwise do in one go, when it is first zoomed out. */
async function summarise(trace: EngineTrace): Promise<void> {
  await new Promise<void>((resolve) => runInSlices(summariseAhead(trace), resolve));
  // The picture gets a task of its own.
  await pause(0);
}

/** Shows one slice of the run from the page itself, long before a worker could. Returns its end. */
async function showOpening(scenario: Scenario, options: ComputeOptions): Promise<number> {
  const { signal, onGrowth, firstUntil = 0 } = options;
  if (!onGrowth || firstUntil === 0) return 0;
  // The edit, the slice and its picture each get a task: together they would make a long one.
  await pause(0);
  signal.throwIfAborted();
  const simulation = new Simulation(scenario);
  runSlice(simulation, SLICE_MS, firstUntil);
  const { trace } = simulation;
  await pause(0);
  signal.throwIfAborted();
  if (!trace.complete) onGrowth(trace);
  return trace.endTime;
}

async function inWorker(scenario: Scenario, options: ComputeOptions): Promise<EngineTrace> {
  const { signal, onGrowth } = options;
  const openingEnd = await showOpening(scenario, options);
  await pause(WORKER_DELAY_MS);
  signal.throwIfAborted();
  const worker = new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' });
  const trace = new EngineTrace();
  // One update at a time, so that the trace does not grow between its summary and its picture.
  let taken = Promise.resolve();
  let waiting = 0;

  async function take(reply: WorkerReply, resolve: (trace: EngineTrace) => void): Promise<void> {
    waiting--;
    signal.throwIfAborted();
    if ('refusal' in reply) throw new InputError(reply.refusal);
    applyUpdate(trace, reply.update);
    // A page that has fallen behind the worker draws once for all that it has missed.
    if (waiting > 0) return;
    if (trace.endTime <= openingEnd && !trace.complete) return;
    await summarise(trace);
    signal.throwIfAborted();
    onGrowth?.(trace);
    if (trace.complete) resolve(trace);
  }

  return askWorker<WorkerReply, EngineTrace>(
    worker,
    toParcel(scenario),
    signal,
    (reply, resolve, reject) => {
      waiting++;
      taken = taken.then(() => take(reply, resolve)).catch(reject);
    },
  );
}
