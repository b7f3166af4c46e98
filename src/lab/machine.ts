import { assertEvent, assign, emit, setup } from 'xstate';
import { summarize } from '../sim/recording/summary.ts';
import type { Scenario } from '../sim/scenario/schema.ts';
import type { SpanSelection, TimelineMark, TrackFolds } from '../timeline/options.ts';
import type { FlowSelection } from '../timeline/track.ts';
import type { TimeRange } from '../timeline/time-range.ts';
import {
  produceTrace,
  readFiles,
  runPin,
  writeFile,
  type FileWork,
  type RunEvent,
} from './actors.ts';
import { fallBack, showGrowth, withWork } from './growth.ts';
import { forgetOtherSteps, record, startHistory, travel } from './history.ts';
import { describeError } from './messages.ts';
import {
  pinningOf,
  workOf,
  type Work,
  type Delivery,
  type LabNotice,
  type LabPlace,
  type LabState,
  type ReadFiles,
  type Run,
  type TraceDriver,
  type TraceSource,
} from './state.ts';

/** `leftPlace` is where the reader was looking before the event, for undo to return to. */
type WorkEvent = { work: Work; leftPlace: LabPlace } & (
  | { type: 'work.change'; movesView?: boolean; gesture?: string }
  | { type: 'work.travel'; index: number }
);

type LabEvent =
  | WorkEvent
  | { type: 'gesture.end' }
  | { type: 'history.reach'; reach: LabState['browserReach'] }
  | { type: 'history.forget' }
  | RunEvent
  | { type: 'file.grew' }
  | { type: 'run.cancel' }
  | { type: 'run.restart' }
  | { type: 'driver.start'; run: Run; driver: TraceDriver; leftPlace: LabPlace }
  | { type: 'driver.advance' }
  | { type: 'driver.release'; scenario: Scenario | null }
  | { type: 'files.pick'; files: File[] }
  | { type: 'reading.start'; read: FileWork<ReadFiles> }
  | { type: 'reading.cancel' }
  | { type: 'writing.start'; write: FileWork<void> }
  | { type: 'writing.cancel' }
  | { type: 'delivery.offer'; delivery: Delivery }
  | { type: 'delivery.take' }
  | { type: 'view.move'; view: TimeRange }
  | { type: 'range.select'; selection: TimeRange | null }
  | { type: 'panel.open'; panel: string }
  | { type: 'host.watch'; index: number }
  | { type: 'hosts.show'; indices: readonly number[] }
  | { type: 'screen.show'; player: number }
  | { type: 'tracks.fold'; folds: TrackFolds }
  | { type: 'speed.choose'; speed: number }
  | { type: 'frame.choose'; name: string }
  | { type: 'span.choose'; span: SpanSelection | null }
  | { type: 'flow.choose'; flow: FlowSelection | null; source?: TraceSource }
  | { type: 'marks.replace'; owner: string; marks: readonly TimelineMark[] }
  | { type: 'notice.show'; notice: LabNotice | null };

const errorNotice = (error: unknown): LabNotice => ({ tone: 'error', text: describeError(error) });

function changeWork(state: LabState, event: WorkEvent): Partial<LabState> {
  const changed = withWork(state, event.work);
  // All that is changed during live play belongs to the step that started it.
  if (state.driver) return changed;
  const left = { work: workOf(state), place: event.leftPlace };
  const history =
    event.type === 'work.travel'
      ? travel(state.history, left, event.index)
      : record(state.history, left, event);
  return { ...changed, history, notice: null };
}

/** Makes the trace and the pinned one, reads files and writes them, side by side. In each the newest request wins. */
export const labMachine = setup({
  types: {
    context: {} as LabState,
    events: {} as LabEvent,
    emitted: {} as ({ type: 'files.read' } & ReadFiles) | { type: 'files.picked'; files: File[] },
    input: {} as { run: Run; view: TimeRange; panel: string; config?: Work['config'] },
  },
  actors: { produceTrace, runPin, readFiles, writeFile },
}).createMachine({
  id: 'lab',
  context({ input }) {
    const shown = { run: input.run, summary: summarize(input.run.trace.hosts[0]) };
    const work = { source: input.run.scenario, pin: undefined, config: input.config };
    return {
      ...input,
      ...shown,
      ...work,
      lastGood: shown,
      tally: null,
      revision: 0,
      progress: 1,
      awaitedView: null,
      history: startHistory(work),
      browserReach: { past: false, future: false },
      pinned: null,
      watchedHost: 0,
      shownHosts: [],
      screen: 0,
      folds: {},
      speed: undefined,
      frameSpan: undefined,
      chosen: null,
      chosenFlow: null,
      selection: null,
      marks: {},
      notice: null,
      driver: null,
      delivery: null,
    };
  },
  on: {
    'gesture.end': {
      actions: assign({ history: ({ context }) => ({ ...context.history, gesture: undefined }) }),
    },
    'history.forget': {
      actions: assign({ history: ({ context }) => forgetOtherSteps(context.history) }),
    },
    'history.reach': { actions: assign({ browserReach: ({ event }) => event.reach }) },
    'delivery.offer': {
      actions: assign(({ event: { delivery } }) => ({ delivery, panel: delivery.panel })),
    },
    // The page knows how to read them.
    'files.pick': {
      actions: emit(({ event: { files } }) => ({ type: 'files.picked' as const, files })),
    },
    'delivery.take': { actions: assign({ delivery: null }) },
    'view.move': { actions: assign({ view: ({ event }) => event.view }) },
    'range.select': { actions: assign({ selection: ({ event }) => event.selection }) },
    'panel.open': { actions: assign({ panel: ({ event }) => event.panel }) },
    'host.watch': { actions: assign({ watchedHost: ({ event }) => event.index }) },
    'hosts.show': { actions: assign({ shownHosts: ({ event }) => event.indices }) },
    'screen.show': { actions: assign({ screen: ({ event }) => event.player }) },
    'tracks.fold': { actions: assign({ folds: ({ event }) => event.folds }) },
    'speed.choose': { actions: assign({ speed: ({ event }) => event.speed }) },
    'frame.choose': { actions: assign({ frameSpan: ({ event }) => event.name || undefined }) },
    'flow.choose': {
      actions: assign({
        chosenFlow: ({ context: { run }, event: { flow, source } }) =>
          flow && { source: source ?? run.scenario ?? run, flow },
      }),
    },
    'span.choose': {
      actions: assign({
        chosen: ({ context: { run }, event: { span } }) =>
          span && { source: run.scenario ?? run, span },
      }),
    },
    'marks.replace': {
      actions: assign({
        marks: ({ context, event }) => ({ ...context.marks, [event.owner]: event.marks }),
      }),
    },
    'notice.show': { actions: assign({ notice: ({ event }) => event.notice }) },
  },
  type: 'parallel',
  states: {
    // It comes first, so that the other parts start from the changed work.
    work: {
      on: { 'work.*': { actions: assign(({ context, event }) => changeWork(context, event)) } },
    },
    trace: {
      initial: 'ready',
      on: {
        'work.*': {
          guard: ({ context, event }) => !context.driver && event.work.source !== context.source,
          target: '.computing',
        },
        'driver.start': {
          target: '.driven',
          actions: assign(({ context, event }) => ({
            ...changeWork(context, {
              type: 'work.change',
              work: { ...workOf(context), source: event.run.scenario },
              leftPlace: event.leftPlace,
              movesView: true,
            }),
            run: event.run,
            driver: event.driver,
            awaitedView: null,
            revision: context.revision + 1,
            selection: null,
          })),
        },
      },
      states: {
        ready: {
          on: {
            'file.grew': {
              actions: assign(({ context }) =>
                showGrowth({ ...context, tally: null }, context.run),
              ),
            },
          },
        },
        computing: {
          entry: assign({ progress: 0, tally: null, driver: null }),
          invoke: {
            src: 'produceTrace',
            input: ({ context: { source, view } }) => ({ source, view }),
          },
          on: {
            'run.grew': [
              {
                guard: ({ event }) => event.run.trace.complete,
                target: 'ready',
                actions: assign(({ context, event }) => showGrowth(context, event.run)),
              },
              { actions: assign(({ context, event }) => showGrowth(context, event.run)) },
            ],
            'run.failed': {
              target: 'ready',
              actions: assign(({ context, event }) => ({
                ...fallBack(context),
                notice: { ...errorNotice(event.error), failed: workOf(context) },
              })),
            },
            'run.cancel': [
              {
                guard: ({ context }) => context.run.scenario === context.source,
                target: 'stopped',
                actions: assign({ summary: ({ context }) => context.tally ?? context.summary }),
              },
              { target: 'ready', actions: assign(({ context }) => fallBack(context)) },
            ],
          },
        },
        /** Cancelled part of the way: what was computed stays on screen. */
        stopped: { on: { 'run.restart': 'computing' } },
        driven: {
          on: {
            'driver.advance': {
              actions: assign(({ context: { run, revision } }) => ({
                revision: revision + 1,
                summary: run.scenario ? summarize(run.trace.hosts[0]) : null,
              })),
            },
            'driver.release': {
              target: 'computing',
              actions: assign({ source: ({ context, event }) => event.scenario ?? context.source }),
            },
          },
        },
      },
    },
    pin: {
      initial: 'ready',
      states: {
        ready: {
          always: { guard: ({ context }) => Boolean(pinningOf(context)), target: 'computing' },
        },
        computing: {
          invoke: {
            src: 'runPin',
            input: ({ context }) => context.pin!,
            onDone: {
              target: 'ready',
              actions: assign(({ context, event: { output } }) =>
                output.scenario === context.pin ? { pinned: output } : {},
              ),
            },
            onError: {
              target: 'ready',
              actions: assign(({ context: { pin }, event }) => ({
                pin: undefined,
                notice: { ...errorNotice(event.error), failed: { pin } },
              })),
            },
          },
          on: {
            'work.*': {
              guard: ({ context, event }) => event.work.pin !== context.pin,
              target: 'ready',
            },
          },
        },
      },
    },
    reading: {
      initial: 'idle',
      on: { 'reading.start': '.busy' },
      states: {
        idle: {},
        busy: {
          invoke: {
            id: 'reading',
            src: 'readFiles',
            input: ({ event }) => {
              assertEvent(event, 'reading.start');
              return event;
            },
            onDone: {
              target: 'idle',
              actions: emit(({ event }) => ({ type: 'files.read' as const, ...event.output })),
            },
            onError: {
              target: 'idle',
              actions: assign({ notice: ({ event }) => errorNotice(event.error) }),
            },
          },
          on: {
            'reading.cancel': 'idle',
            // The file must not replace what the reader has asked for since.
            'work.*': 'idle',
            'driver.start': 'idle',
          },
        },
      },
    },
    writing: {
      initial: 'idle',
      on: { 'writing.start': '.busy' },
      states: {
        idle: {},
        busy: {
          invoke: {
            id: 'writing',
            src: 'writeFile',
            input: ({ event }) => {
              assertEvent(event, 'writing.start');
              return event;
            },
            onDone: 'idle',
            onError: {
              target: 'idle',
              actions: assign({ notice: ({ event }) => errorNotice(event.error) }),
            },
          },
          on: { 'writing.cancel': 'idle' },
        },
      },
    },
  },
});
