/** How the lab's state changes as a trace arrives, grows or fails. */
import { hostsOf } from '../sim/recording/host-trace.ts';
import { extendSummary, summarize } from '../sim/recording/summary.ts';
import type { Trace } from '../trace/trace.ts';
import { record, travel } from './history.ts';
import { workOf, type LabState, type Run, type TraceFile, type Work } from './state.ts';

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

/** The state with other work in it. A run that is at hand is pinned without being computed again. */
export function withWork({ run, pinned }: LabState, work: Work): Partial<LabState> {
  const atHand = [pinned, run].find((each): each is Run =>
    Boolean(work.pin && each?.scenario === work.pin && each.trace.complete),
  );
  return { ...work, pinned: atHand ?? null };
}

/** Takes back the scenario that could not be shown. Redo, or else undo, brings it again. */
export function fallBack(state: LabState): Partial<LabState> {
  const { lastGood, history, revision, view } = state;
  const source = lastGood.run.scenario ?? lastGood.run;
  const left = { work: workOf(state), place: view };
  const index = [history.index - 1, history.index + 1].find(
    (each) => history.steps[each]?.work.source === source,
  );
  const work = index === undefined ? { ...left.work, source } : history.steps[index]!.work;
  return {
    ...lastGood,
    ...withWork(state, work),
    awaitedView: null,
    revision: revision + 1,
    history: index === undefined ? record(history, left, { work }) : travel(history, left, index),
  };
}
