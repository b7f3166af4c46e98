import { range } from 'd3';
import serverFrameSource from 'virtual:excerpt/server-frame';
import { Counter } from '../../../src/engine/events/signals.ts';
import { Span } from '../../../src/engine/events/spans.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import {
  NET_GRAPH_FRAMES,
  netGraphAt,
  recentFrames,
  type NetGraphReading,
} from '../../../src/features/network/net-graph-reading.ts';
import { Stepper } from '../../../src/ui/code/stepper.tsx';
import { FrameBars, LineChart } from '../../shared/lazy-charts.ts';
import { stepsThroughServerFrame, walkedSpan } from './walk.ts';
import { Overload, Updates } from './players-view.tsx';
import { messages } from './messages.ts';
import { tickrateChoice } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);
const NetGraph = lazyView(
  async () => (await import('../../../src/features/network/net-graph.tsx')).NetGraph,
);

const named = <Value extends Exclude<keyof typeof messages.en, 'seen'>>(value: Value) => ({
  value,
  label: localize(messages, (m) => m[value]),
});

const workSlider = (initial: number, step: number) =>
  slider({ label: localize(messages, (m) => m.work), initial, min: 1, max: 12, step, unit: 'ms' });

/** One lap of the runner, if the server keeps time. */
const LAP = { from: 1.35, to: 3.11 };

/** A player at 64 frames a second, on a perfect connection. */
function watching(workMs: number): ScenarioInput {
  return {
    role: 'client',
    remoteServer: { jitter: 0.2, costsMs: { server: workMs } },
    tickrate: 128,
    strafers: 1,
    duration: LAP.to + 0.1,
    cvars: { cl_updaterate: 128, fps_max: 64 },
  };
}

export const overload = defineFigure({
  id: 'overload',
  controls: { work: workSlider(11, 0.5) },
  scenario: ({ work }) => watching(work),
  derive: (run) => ({ loaded: film(run, LAP), healthy: film(runEngine(watching(1)), LAP) }),
  view: LAP,
  moving: { slowSpeed: 1 / 4, start: 2 },
  draw: (run, viewing) => <Overload run={run} viewing={viewing} />,
});

export const walk = defineFigure({
  id: 'walk',
  controls: {
    state: choice({
      label: localize(messages, (m) => m.server),
      initial: 'playing',
      options: [named('playing'), named('paused'), named('empty')],
    }),
  },
  scenario: ({ state }) => ({
    role: 'dedicated',
    duration: 0.25,
    clients: state === 'empty' ? 0 : 1,
    cvars: { sv_pausable: 1 },
    script: state === 'paused' ? [{ frame: 1, command: 'pause' }] : [],
  }),
  view: (run) => {
    const { start, end } = walkedSpan(run, Span.ServerFrame);
    return { from: start, to: end };
  },
  steps: (run) => stepsThroughServerFrame(run, run.values.state !== 'empty'),
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['main']}
        depths={[3, 6]}
        label={messages[viewing.locale].calls}
      />
      <Stepper excerpt={serverFrameSource} step={viewing.step} />
    </>
  ),
});

const READ_AT_SECONDS = 3;

/** The run lasts a little past the reading, so that the frame then under way is complete. */
const BUSY_SERVER = { role: 'dedicated', duration: READ_AT_SECONDS + 0.25 } as const;
const readNetGraph = ({ trace }: EngineRun): NetGraphReading => netGraphAt(trace, READ_AT_SECONDS);

const CLOSE_UP = { from: 1.7, to: 1.8 };

export const snapshots = defineFigure({
  id: 'snapshots',
  controls: {
    updaterate: slider({ label: 'cl_updaterate', initial: 64, min: 16, max: 128, marks: [64, 96] }),
  },
  scenario: ({ updaterate }) => ({
    role: 'client',
    remoteServer: {},
    tickrate: 128,
    strafers: 1,
    duration: 2.1,
    cvars: { cl_updaterate: updaterate, fps_max: 1000 },
  }),
  derive: (run) => ({ stills: film(run, CLOSE_UP), link: netGraphAt(run.trace, 2).link }),
  view: CLOSE_UP,
  moving: { slowSpeed: 1 / 40, opensSlow: true, start: 1.77 },
  draw: (run, viewing) => <Updates run={run} viewing={viewing} />,
  numbers: { perSecond: ({ derived }) => derived.link.snapshotsPerSecond },
});

const LEAVE_SECONDS = 1;
const EMPTY_RUN_SECONDS = 9;

function countsOverTime({ host, frames }: EngineRun) {
  const spans = host.threads.main.spansBetween(0, EMPTY_RUN_SECONDS);
  const calls = (id: number) =>
    spans.filter(({ span }) => span === id).map(({ start }, count) => [start, count] as const);
  const games = calls(Span.GameFrame);
  const hibernating = host.counters(Counter.Hibernating);
  return {
    serverFrames: calls(Span.ServerFrame),
    gameFrames: [...games, [EMPTY_RUN_SECONDS, games.at(-1)![1]] as const],
    ticks: frames.map(
      ({ time, serverTick }) => [time, serverTick - frames[0]!.serverTick] as const,
    ),
    hibernationTimes: range(hibernating.length)
      .map((row) => hibernating.row(row))
      .flatMap(({ time, value }) => (value ? [time] : [])),
  };
}

export const emptying = defineFigure({
  id: 'emptying',
  controls: { hibernate: toggle({ label: 'sv_hibernate_when_empty', initial: true }) },
  scenario: ({ hibernate }) => ({
    role: 'dedicated',
    duration: EMPTY_RUN_SECONDS,
    cvars: { sv_hibernate_when_empty: Number(hibernate) },
    events: [{ type: 'players', time: LEAVE_SECONDS, count: 0 }],
  }),
  derive: countsOverTime,
  draw: ({ derived }, { locale }) => {
    const m = messages[locale];
    return (
      <LineChart
        description={m.counts}
        x={{ label: m.wallTime, domain: [0, EMPTY_RUN_SECONDS] }}
        y={{ label: m.soFar, domain: [0, 600] }}
        series={[
          {
            label: 'SV_Frame',
            points: derived.serverFrames,
            colour: 'ink-soft',
            dashed: true,
            part: 'server-frames',
          },
          {
            label: m.gameFrames,
            points: derived.gameFrames,
            colour: 'ink',
            part: 'game-frames',
          },
          { label: m.serverTick, points: derived.ticks, colour: 'server', part: 'server-tick' },
        ]}
        rules={[
          { x: LEAVE_SECONDS, label: m.leaves },
          ...derived.hibernationTimes.map((x) => ({ x, label: m.hibernates })),
        ]}
      />
    );
  },
});

type Read = { derived: NetGraphReading };

const NET_GRAPH_NUMBERS = {
  tick: ({ derived }: Read) => formatMs(derived.tickInterval),
  sv: ({ derived }: Read) => formatMs(derived.server!.computeSeconds),
  var: ({ derived }: Read) => formatMs(derived.server!.startDeviationSeconds, 3),
  up: ({ derived }: Read) => derived.link.snapshotsPerSecond,
};

/** Each part of a tick varies by up to a fifth, so that no two ticks cost quite the same. */
function loadedServer(tickrate: number, workMs: number): ScenarioInput {
  return {
    ...BUSY_SERVER,
    tickrate,
    jitter: 0.2,
    costsMs: { server: workMs },
    cvars: { cl_updaterate: 128 },
  };
}

const LAST_HALF_SECOND = { from: READ_AT_SECONDS - 0.5, to: READ_AT_SECONDS };

export const budget = defineFigure({
  id: 'budget',
  controls: {
    work: workSlider(8, 0.1),
    tickrate: tickrateChoice(128),
  },
  scenario: ({ work, tickrate }) => loadedServer(tickrate, work),
  derive: readNetGraph,
  view: LAST_HALF_SECOND,
  draw: ({ derived }) => <NetGraph reading={derived} fields={['sv', '+-', 'var', 'up']} />,
  numbers: {
    ...NET_GRAPH_NUMBERS,
    ticksPerSecond: ({ summary }) => Math.round(summary.ticksPerSecond),
  },
  goals: {
    headroom: {
      isMet: ({ values, derived }) =>
        values.tickrate === 128 &&
        values.work >= 7 &&
        derived.server!.startDeviationSeconds < 0.1e-3,
      solution: { work: 7 },
    },
  },
});

const HOLD_UPS = { perSecond: 8, ms: 14 };

function holdUps(stage: 'server' | 'sleep'): ScenarioInput['events'] {
  return range(READ_AT_SECONDS * HOLD_UPS.perSecond).map((index) => ({
    type: 'hitch',
    stage,
    time: (index + 0.5) / HOLD_UPS.perSecond,
    ms: HOLD_UPS.ms,
  }));
}

/** Most of this server's work is its players'. */
function crowdedServer(clients: number): ScenarioInput {
  const costsMs = { server: 2, serverPerPlayer: 0.25, snapshot: 0.05 };
  return { ...loadedServer(128, 2), clients, costsMs };
}

export const faults = defineFigure({
  id: 'faults',
  controls: {
    fault: choice({
      label: localize(messages, (m) => m.fault),
      initial: 'stalls',
      options: [named('none'), named('heavy'), named('halved'), named('spikes'), named('stalls')],
    }),
  },
  scenario: ({ fault }) => ({
    ...(fault === 'heavy'
      ? crowdedServer(20)
      : fault === 'halved'
        ? crowdedServer(10)
        : loadedServer(128, 2)),
    events: fault === 'spikes' ? holdUps('server') : fault === 'stalls' ? holdUps('sleep') : [],
  }),
  derive: readNetGraph,
  view: LAST_HALF_SECOND,
  draw: ({ derived, host }, { locale }) => (
    <>
      <NetGraph reading={derived} fields={['sv', '+-', 'var', 'up']} />
      <FrameBars
        host={host}
        from={host.frames.columns.time.at(recentFrames(host, READ_AT_SECONDS)[0]!)}
        count={NET_GRAPH_FRAMES}
        topSeconds={0.025}
        rules={[{ seconds: host.tickInterval, label: messages[locale].oneTick }]}
      />
    </>
  ),
  numbers: NET_GRAPH_NUMBERS,
});
