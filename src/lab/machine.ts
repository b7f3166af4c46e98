import { assign, fromCallback, setup } from 'xstate';
import type { Scenario } from '../sim/scenario/schema.ts';
import { extendSummary, summarize, type Summary } from '../sim/recording/summary.ts';
import type { EngineTrace } from '../sim/recording/host-trace.ts';
import type { TimeRange } from '../timeline/time-range.ts';
import { computeTrace } from './running/compute-trace.ts';
import {
  backTo,
  NO_HISTORY,
  record,
  travel,
  type Gesture,
  type History,
  type Step,
} from './history.ts';
import { describeError } from './messages.ts';
import type { LabState, Place, Run, TraceDriver } from './state.ts';

export interface Session extends LabState {
  history: History;
  /** The newest complete run, which comes back if the next one fails. */
  lastGood: { run: Run; summary: Summary };
  summary: Summary;
  /** The newest run's frames so far, added up as they come so that no step has to read them all. */
  tally: Summary | null;
  /** The share of the newest run that has been computed. */
  progress: number;
  /** A view that the run on screen has yet to reach. Until it does, all of the run is shown. */
  awaitedView: TimeRange | null;
}

type Loose = Pick<
  LabState,
  | 'pinned'
  | 'pinning'
  | 'watchedHost'
  | 'view'
  | 'selection'
  | 'marks'
  | 'panel'
  | 'notice'
  | 'config'
  | 'delivery'
>;

type SessionEvent =
  | { type: 'edit'; scenario: Scenario; leftPlace?: Place; gesture?: Gesture }
  | { type: 'travel'; towards: 'past' | 'future'; leftPlace?: Place }
  | { type: 'grew'; trace: EngineTrace }
  | { type: 'failed'; error: unknown }
  | { type: 'cancel' }
  | { type: 'rerun' }
  | { type: 'forget' }
  | { type: 'drive'; run: Run; driver: TraceDriver; leftPlace: Place }
  | { type: 'release'; scenario: Scenario }
  | { type: 'set'; changes: Partial<Loose> };

/** A frame at the edge of the view is drawn up to the start of the next one. */
const VIEW_MARGIN_SECONDS = 0.1;

/** What is scripted may add tracks to the timeline, which would jump if they came a frame late. */
function neededForPicture({ script, events, inputs }: Scenario, view: TimeRange): number {
  const isQuiet = script.length + events.length + inputs.length === 0;
  return isQuiet ? view.to + VIEW_MARGIN_SECONDS : Infinity;
}

const compute = fromCallback<SessionEvent, { scenario: Scenario; view: TimeRange }>(
  ({ input, sendBack }) => {
    const abort = new AbortController();
    computeTrace(input.scenario, {
      signal: abort.signal,
      firstUntil: neededForPicture(input.scenario, input.view),
      onGrowth: (trace) => sendBack({ type: 'grew', trace }),
    }).catch((error: unknown) => {
      if (!abort.signal.aborted) sendBack({ type: 'failed', error });
    });
    return () => abort.abort();
  },
);

/** The old picture stays until the new trace has something to put in its place. */
function keepsOldPicture({ run, view, tally }: Session, trace: EngineTrace): boolean {
  if (run.trace === trace || trace.complete || trace.endTime > view.from) return false;
  // If the old run has nothing there either, it stays for one growth, which is all that a short run needs.
  return run.trace.endTime > view.from || !tally;
}

function showGrowth(session: Session, trace: EngineTrace): Partial<Session> {
  const progress = Math.min(1, trace.endTime / trace.plannedEndTime);
  const [host] = trace.hosts;
  const tally = session.tally
    ? extendSummary(session.tally, host, session.tally.frames, host.frames.length)
    : summarize(host);
  const isShown = session.run.trace === trace;
  if (keepsOldPicture(session, trace)) return { progress, tally };
  const isReached = trace.complete || trace.endTime > session.view.from;
  const awaitedView = isReached ? null : isShown ? session.awaitedView : session.view;
  const run = isShown ? session.run : { scenario: session.scenario, trace };
  const shown = { run, progress, tally, awaitedView, revision: session.revision + 1 };
  if (trace.complete) return { ...shown, summary: tally, lastGood: { run, summary: tally } };
  // A short run's first picture lasts one frame, and figures of that part alone would only flicker.
  return isShown || awaitedView ? { ...shown, summary: tally } : shown;
}

/** Takes back the scenario that could not be shown. Redo, or else undo, brings it again. */
function fallBack({ lastGood, history, scenario, revision }: Session): Partial<Session> {
  const { run, summary } = lastGood;
  return {
    run,
    summary,
    scenario: run.scenario,
    awaitedView: null,
    revision: revision + 1,
    history: backTo(history, run.scenario, { scenario }),
  };
}

/** Which scenario is current, and how its trace comes to be. The newest request always wins. */
export const sessionMachine = setup({
  types: {
    context: {} as Session,
    events: {} as SessionEvent,
    input: {} as Pick<Session, 'run' | 'summary' | 'view' | 'panel'>,
  },
  actors: { compute },
}).createMachine({
  id: 'lab',
  context: ({ input }) => ({
    ...input,
    scenario: input.run.scenario,
    lastGood: { run: input.run, summary: input.summary },
    tally: null,
    revision: 0,
    progress: 1,
    awaitedView: null,
    history: NO_HISTORY,
    pinned: null,
    pinning: null,
    watchedHost: 0,
    selection: null,
    marks: {},
    notice: null,
    driver: null,
    config: undefined,
    delivery: null,
  }),
  initial: 'ready',
  on: {
    set: { actions: assign(({ event }) => event.changes) },
    forget: { actions: assign({ history: NO_HISTORY }) },
    edit: {
      target: '.computing',
      actions: assign(({ context, event }) => {
        const left: Step = { scenario: context.scenario, place: event.leftPlace };
        const history = record(context.history, left, event.gesture);
        return { scenario: event.scenario, history, notice: null };
      }),
    },
    travel: {
      guard: ({ context, event }) => context.history[event.towards].length > 0,
      target: '.computing',
      actions: assign(({ context: { history, scenario }, event }) => ({
        scenario: history[event.towards].at(-1)!.scenario,
        history: travel(history, event.towards, { scenario, place: event.leftPlace }),
        notice: null,
      })),
    },
    drive: {
      target: '.driven',
      actions: assign(({ context, event: { run, driver, leftPlace } }) => ({
        run,
        driver,
        scenario: run.scenario,
        history: record(context.history, { scenario: context.scenario, place: leftPlace }),
        awaitedView: null,
        revision: context.revision + 1,
        selection: null,
        notice: null,
      })),
    },
  },
  states: {
    ready: {},
    computing: {
      entry: assign({ progress: 0, tally: null, driver: null }),
      invoke: {
        src: 'compute',
        input: ({ context: { scenario, view } }) => ({ scenario, view }),
      },
      on: {
        grew: [
          {
            guard: ({ event }) => event.trace.complete,
            target: 'ready',
            actions: assign(({ context, event }) => showGrowth(context, event.trace)),
          },
          { actions: assign(({ context, event }) => showGrowth(context, event.trace)) },
        ],
        failed: {
          target: 'ready',
          actions: assign(({ context, event }) => ({
            ...fallBack(context),
            notice: { tone: 'error' as const, text: describeError(event.error) },
          })),
        },
        cancel: [
          {
            guard: ({ context }) => context.run.scenario === context.scenario,
            target: 'stopped',
            actions: assign({ summary: ({ context }) => context.tally ?? context.summary }),
          },
          {
            target: 'ready',
            actions: assign(({ context }) => fallBack(context)),
          },
        ],
      },
    },
    /** Cancelled part of the way: what was computed stays on screen. */
    stopped: { on: { rerun: 'computing' } },
    driven: {
      on: {
        grew: {
          actions: assign(({ context, event }) => ({
            revision: context.revision + 1,
            summary: summarize(event.trace.hosts[0]),
          })),
        },
        edit: { actions: assign({ scenario: ({ event }) => event.scenario }) },
        release: {
          target: 'computing',
          actions: assign({ scenario: ({ event }) => event.scenario }),
        },
      },
    },
  },
});
