/** How the lab's state changes as a trace arrives, grows or fails. */
import { hostsOf } from '../sim/recording/host-trace.ts';
import { extendSummary, summarize } from '../sim/recording/summary.ts';
import type { Trace } from '../trace/trace.ts';
import { backTo } from './history.ts';
import type { LabState, Run, TraceFile } from './state.ts';

/** The old picture stays until the new trace has something to put in its place. */
function keepsOldPicture({ run, view, tally }: LabState, trace: Trace): boolean {
  if (run.trace === trace || trace.complete || trace.endTime > view.from) return false;
  // If the old run has nothing there either, it stays for one growth, which is all that a short run needs.
  return run.trace.endTime > view.from || !tally;
}

export function showGrowth(state: LabState, run: Run | TraceFile): Partial<LabState> {
  const { trace } = run;
  const progress = Math.min(1, trace.endTime / trace.plannedEndTime);
  const [host] = hostsOf(trace);
  const tally = !host
    ? null
    : state.tally
      ? extendSummary(state.tally, host, state.tally.frames, host.frames.length)
      : summarize(host);
  if (keepsOldPicture(state, trace)) return { progress, tally };
  const isShown = state.run === run;
  const isReached = trace.complete || trace.endTime > state.view.from;
  const awaitedView = isReached ? null : isShown ? state.awaitedView : state.view;
  const shown = { run, progress, tally, awaitedView, revision: state.revision + 1 };
  if (trace.complete) return { ...shown, summary: tally, lastGood: { run, summary: tally } };
  // A short run's first picture lasts one frame, and figures of that part alone would only flicker.
  return isShown || awaitedView || !state.summary ? { ...shown, summary: tally } : shown;
}

/** Takes back the scenario that could not be shown. Redo, or else undo, brings it again. */
export function fallBack({ lastGood, history, source, revision }: LabState): Partial<LabState> {
  const { run } = lastGood;
  const restored = run.scenario ?? run;
  return {
    ...lastGood,
    source: restored,
    awaitedView: null,
    revision: revision + 1,
    history: backTo(history, restored, { source }),
  };
}
