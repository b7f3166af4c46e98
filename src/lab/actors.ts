// The long work that the lab's machine starts and cancels.
import { fromCallback, fromPromise } from 'xstate';
import type { Scenario } from '../sim/scenario/schema.ts';
import type { TimeRange } from '../timeline/time-range.ts';
import { computeTrace } from './running/compute-trace.ts';
import {
  isTraceFile,
  type ReadFiles,
  type Run,
  type TraceFile,
  type TraceSource,
} from './state.ts';

export type FileWork<Result> = (signal: AbortSignal) => Promise<Result>;

export type RunEvent =
  { type: 'run.grew'; run: Run | TraceFile } | { type: 'run.failed'; error: unknown };

/** A frame at the edge of the view is drawn up to the start of the next one. */
const VIEW_MARGIN_SECONDS = 0.1;

/** A script may add tracks to the timeline, which would jump if they came a frame late. */
function neededForPicture({ script, events, inputs }: Scenario, view: TimeRange): number {
  const isUnscripted = script.length + events.length + inputs.length === 0;
  return isUnscripted ? view.to + VIEW_MARGIN_SECONDS : Infinity;
}

export const produceTrace = fromCallback<RunEvent, { source: TraceSource; view: TimeRange }>(
  ({ input: { source, view }, sendBack }) => {
    if (isTraceFile(source)) return sendBack({ type: 'run.grew', run: source });
    const abort = new AbortController();
    let run: Run | undefined;
    computeTrace(source, {
      signal: abort.signal,
      firstUntil: neededForPicture(source, view),
      onGrowth: (trace) =>
        sendBack({ type: 'run.grew', run: (run ??= { scenario: source, trace }) }),
    }).catch((error: unknown) => {
      if (!abort.signal.aborted) sendBack({ type: 'run.failed', error });
    });
    return () => abort.abort();
  },
);

/** Leaving the state that invoked one of these aborts its signal. */
export const readFiles = fromPromise<ReadFiles, { read: FileWork<ReadFiles> }>(
  ({ input, signal }) => input.read(signal),
);
export const writeFile = fromPromise<void, { write: FileWork<void> }>(({ input, signal }) =>
  input.write(signal),
);

export const runPin = fromPromise<Run, Scenario>(async ({ input: scenario, signal }) => ({
  scenario,
  trace: await computeTrace(scenario, { signal }),
}));
