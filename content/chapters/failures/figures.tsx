import { SPANS } from '../../../src/engine/events/spans.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatDuration } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { warnOfCommands } from '../../../src/sim/settings/warnings.ts';
import { choice, slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { TracedSpan } from '../../../src/trace/thread.ts';
import type { Call } from './call-ladder.tsx';
import { Mishaps } from './mishaps.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';

const CallLadder = lazyView(async () => (await import('./call-ladder.tsx')).CallLadder);
const StuckServer = lazyView(async () => (await import('./stuck-server.tsx')).StuckServer);
const Statechart = lazyView(
  async () => (await import('../../../src/features/host-state/statechart.tsx')).Statechart,
);

/** The frame in which the fault of a still figure happens. */
const FAULT_FRAME = 3;

export const badMap = defineHandsOn({
  id: 'bad-map',
  controls: {
    command: choice({
      label: localize(messages, (m) => m.command),
      initial: 'map broken',
      options: [{ value: 'map yrad' }, { value: 'map broken' }, { value: 'changelevel broken' }],
    }),
  },
  scenario: ({ command }) => ({
    role: 'singleplayer',
    strafers: 1,
    cvars: { fps_max: 60 },
    costsMs: { load: 800 },
    script: [{ time: 1.5, command }],
    duration: 4,
  }),
  view: { from: 0, to: 4 },
  moving: { slowSpeed: 1 / 4, start: 3 },
  onLaunch: warnOfCommands,
  prompt: localize(messages, (m) => m.prompt),
  draw: (takes, viewing) => <Mishaps takes={takes} viewing={viewing} />,
});

const FAULT_EVENTS = {
  none: [],
  demoEnd: [
    { type: 'demo', action: 'start', frame: 0 },
    { type: 'demo', action: 'end', frame: FAULT_FRAME },
  ],
  hostError: [{ type: 'hostError', frame: FAULT_FRAME }],
} satisfies Record<string, ScenarioInput['events']>;

const JUMPS = {
  none: undefined,
  demoEnd: { to: '_Host_RunFrame', label: 'host_enddemo' },
  hostError: { to: 'FrameUpdate', label: 'host_abortserver' },
};

const MAX_CALL = 3;
const MAX_CALLS = 14;

function spansOfFaultFrame({ host, frames }: EngineRun): TracedSpan[] {
  const to = frames[FAULT_FRAME + 1]?.time ?? Infinity;
  return host.threads.main
    .spansBetween(frames[FAULT_FRAME]!.time, to)
    .filter(({ span, depth }) => depth <= MAX_CALL && SPANS[span]!.stage !== 'sleep');
}

/** The calls that the frame makes when nothing goes wrong, and which of them this run entered. */
function callsOf(run: EngineRun): Call[] {
  const entered = new Set(spansOfFaultFrame(run).map(({ span }) => span));
  const healthy = spansOfFaultFrame(runEngine({ ...run.scenario, events: [] }));
  return healthy.flatMap(({ span, depth }) => {
    const { name, stage } = SPANS[span]!;
    const call = { name, stage, depth, entered: entered.has(span) };
    // `FrameUpdate` has no span of its own. It is what calls the state.
    if (name === 'HS_RUN')
      return [
        { ...call, name: 'FrameUpdate' },
        { ...call, depth: depth + 1 },
      ];
    return [depth > 1 ? { ...call, depth: depth + 1 } : call];
  });
}

function fateOf({ host, frames }: EngineRun): 'running' | 'dropped' | 'ended' {
  if (host.quit) return 'ended';
  const stillSends = frames.slice(FAULT_FRAME + 1).some(({ commandPackets }) => commandPackets > 0);
  return host.role === 'dedicated' || stillSends ? 'running' : 'dropped';
}

export const unwind = defineFigure({
  id: 'unwind',
  controls: {
    fault: choice({
      label: localize(messages, (m) => m.fault),
      initial: 'hostError',
      options: (['none', 'hostError', 'demoEnd'] as const).map((value) => ({
        value,
        label: localize(messages, (m) => m.faults[value]),
      })),
    }),
    role: choice({
      label: localize(messages, (m) => m.role),
      initial: 'listen',
      options: (['listen', 'dedicated'] as const).map((value) => ({
        value,
        label: localize(messages, (m) => m.roles[value]),
      })),
    }),
  },
  scenario: ({ fault, role }) => ({
    role,
    cvars: { fps_max: 60 },
    script: [{ frame: FAULT_FRAME, command: 'echo' }],
    events: FAULT_EVENTS[fault],
    duration: 0.2,
  }),
  derive: (run) => {
    const calls = callsOf(run);
    return { calls, skipped: calls.filter(({ entered }) => !entered).length, fate: fateOf(run) };
  },
  draw: ({ derived, frames, values }, { width, locale }) => {
    const m = messages[locale];
    return (
      <>
        <CallLadder
          calls={derived.calls}
          jump={frames[FAULT_FRAME]!.unwound ? JUMPS[values.fault] : undefined}
          minRows={MAX_CALLS}
          width={width}
        />
        <Readouts
          items={[
            { label: m.callsSkipped, value: String(derived.skipped) },
            { label: m.afterwards, value: m.fates[derived.fate] },
          ]}
        />
      </>
    );
  },
  numbers: { skipped: ({ derived }) => derived.skipped },
  goals: {
    endProcess: { isMet: ({ host }) => host.quit === 'error', solution: { role: 'dedicated' } },
  },
});

export const forgotten = defineFigure({
  id: 'forgotten',
  controls: { error: toggle({ label: localize(messages, (m) => m.errorStrikes), initial: false }) },
  scenario: ({ error }) => ({
    cvars: { fps_max: 60 },
    script: [{ frame: FAULT_FRAME, command: 'quit' }],
    events: error ? FAULT_EVENTS.hostError : [],
    duration: 0.3,
  }),
  draw: ({ host, frames }) => <Statechart host={host} time={frames[FAULT_FRAME]!.end} />,
});

const STALL_TIME = 2;
const WATCHDOG_SECONDS = 15;
const WATCHED_SECONDS = 22;

export const watchdog = defineFigure({
  id: 'stall',
  controls: {
    stall: slider({
      label: localize(messages, (m) => m.stuckFor),
      initial: 10,
      min: 1,
      max: 20,
      step: 0.5,
      unit: 's',
    }),
  },
  scenario: ({ stall }) => ({
    role: 'dedicated',
    strafers: 1,
    events: [{ type: 'hitch', time: STALL_TIME, ms: stall * 1e3, stage: 'server' }],
    duration: WATCHED_SECONDS,
  }),
  view: { from: 0, to: WATCHED_SECONDS },
  moving: { slowSpeed: 1 / 4, start: 9 },
  draw: (run, viewing) => (
    <StuckServer
      run={run}
      stallTime={STALL_TIME}
      limitSeconds={WATCHDOG_SECONDS}
      viewing={viewing}
    />
  ),
  numbers: {
    lost: ({ frames }) => formatDuration(Math.max(...frames.map(({ lostTime }) => lostTime))),
  },
  goals: {
    closeCall: {
      isMet: ({ host, frames }) => !host.quit && frames.some(({ frameTime }) => frameTime > 14.4),
      solution: { stall: 14.5 },
    },
  },
});
