import type { Scenario } from '../../sim/scenario/schema.ts';
import { warnOfFieldsAndCommands } from '../../sim/settings/scenario-warnings.ts';
import { Simulation } from '../../sim/simulation.ts';
import { estimateWorkload } from '../../sim/scenario/workload.ts';
import { summariseAhead } from '../../sim/recording/frame-peaks.ts';
import { EngineTrace } from '../../sim/recording/host-trace.ts';
import type { Trace } from '../../trace/trace.ts';
import { applyUpdate } from '../../trace/transfer.ts';
import { runInSlices } from '../../ui/jobs/run-in-slices.ts';
import { withWorker } from '../worker.ts';
import type { RunWorker } from './run-worker.ts';
import { pause, runSlice, SLICE_MS } from './slices.ts';

export interface ComputeOptions {
  /** Stops the work; the promise is then rejected with the signal's reason. */
  signal: AbortSignal;
  /** Called with the one trace each time it has grown. */
  onGrowth?: (trace: EngineTrace) => void;
  /** A run on the page goes this far at once, if one slice is enough. */
  firstUntil?: number;
}

/** Frames and ticks. A smaller run is over before a worker would have started. */
const MAX_WORK_ON_PAGE = 20_000;
const FIRST_SLICE_MS = 30;
/**
 * A dragged slider asks again within this time. Waiting for it spares each step a worker, or the
 * part of its run that is out of view.
 */
const DRAG_STEP_MS = 30;
const FIRST_UPDATE_MS = 15;
/** Each update makes the page redraw, so they come no faster than progress can be read. */
const UPDATE_MS = 100;

/** Runs a scenario without holding up the page: a short one in slices, a long one in a worker. */
export function computeTrace(scenario: Scenario, options: ComputeOptions): Promise<EngineTrace> {
  const { frames, ticks } = estimateWorkload(scenario);
  return (frames + ticks > MAX_WORK_ON_PAGE ? inWorker : onPage)(scenario, options);
}

async function onPage(scenario: Scenario, options: ComputeOptions): Promise<EngineTrace> {
  const { signal, onGrowth, firstUntil = 0 } = options;
  const simulation = new Simulation(scenario, { onLaunch: warnOfFieldsAndCommands });
  const { trace } = simulation;
  // Long, as the next step of a drag abandons this run, and it must have shown something by then.
  if (firstUntil > 0) runSlice(simulation, FIRST_SLICE_MS, firstUntil);
  if (!trace.complete && trace.endTime > 0) {
    onGrowth?.(trace);
    await pause(DRAG_STEP_MS);
  }
  while (!trace.complete) {
    await pause(0);
    signal.throwIfAborted();
    runSlice(simulation, SLICE_MS);
  }
  onGrowth?.(trace);
  return trace;
}

/** Does in slices what the timeline would otherwise do in one go, when it is first zoomed out. */
export async function summarise(trace: Trace): Promise<void> {
  await new Promise<void>((resolve) => runInSlices(summariseAhead(trace), resolve));
  // The picture gets a task of its own.
  await pause(0);
}

async function inWorker(
  scenario: Scenario,
  { signal, onGrowth }: ComputeOptions,
): Promise<EngineTrace> {
  await pause(DRAG_STEP_MS);
  signal.throwIfAborted();
  const worker = new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' });
  return withWorker(worker, signal, async (remote: RunWorker) => {
    await remote.load(scenario);
    const trace = applyUpdate(new EngineTrace(), await remote.advance(FIRST_UPDATE_MS));
    const show = async (): Promise<void> => {
      await summarise(trace);
      signal.throwIfAborted();
      onGrowth?.(trace);
    };
    while (!trace.complete) {
      // The worker computes the next part while the page draws this one.
      const [update] = await Promise.all([remote.advance(UPDATE_MS), show()]);
      applyUpdate(trace, update);
    }
    await show();
    return trace;
  });
}
