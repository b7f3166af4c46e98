import { range } from 'd3';
import threadedSource from 'virtual:excerpt/threaded';
import { SPANS, type SpanKey } from '../../../src/engine/events/spans.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs, formatShare } from '../../../src/i18n/format.ts';
import { followPress, totalSeconds } from '../../../src/features/latency/follow-press.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { film } from '../../../src/site/book/figure/film.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import { Stepper, type CodeStep } from '../../../src/ui/code/stepper.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { Handover } from './handover.tsx';
import type { Click } from './one-click.tsx';
import { Strobe } from './strobe.tsx';
import { stagesOn, ThreadLanes } from './thread-lanes.tsx';
import { LineChart } from '../../shared/lazy-charts.ts';
import { fpsSlider } from '../../shared/controls.ts';
import { formatMsBetween } from '../../shared/difference.ts';
import { messages } from './messages.ts';

const OneClick = lazyView(async () => (await import('./one-click.tsx')).OneClick);

const MAX_SERVER_MS = 12;

const costSlider = (name: 'serverCost' | 'renderCost', initial: number, min: number) =>
  slider({
    label: localize(messages, (m) => m[name]),
    initial,
    min,
    max: MAX_SERVER_MS,
    step: 0.5,
    unit: 'ms',
  });

function uncapped(costsMs: { server: number; render: number }): ScenarioInput {
  return { cvars: { fps_max: 0, host_thread_mode: 2 }, costsMs, duration: 1 };
}

function inMode(scenario: ScenarioInput, mode: number): EngineRun {
  return runEngine({ ...scenario, cvars: { ...scenario.cvars, host_thread_mode: mode } });
}

const fpsOf = ({ summary }: EngineRun): number => Math.round(summary.fps);

/** The start of a frame that runs a tick, once the run has settled. */
function settledTime({ frames }: EngineRun): number {
  return frames.find(({ time, ticks }) => time > 0.3 && ticks > 0)!.time;
}

const OVERLAP_SECONDS = 0.15;

export const overlap = defineFigure({
  id: 'overlap',
  controls: { server: costSlider('serverCost', 5, 0.5), render: costSlider('renderCost', 8, 3) },
  scenario: uncapped,
  derive: ({ scenario }) => inMode(scenario, 0),
  view: (run) => ({ from: settledTime(run), to: settledTime(run) + OVERLAP_SECONDS }),
  moving: { slowSpeed: 1 / 25, opensSlow: true, start: 0.44, countsFromView: true },
  draw: (run, viewing) => (
    <Strobe
      one={run.derived}
      two={run}
      startOf={settledTime}
      seconds={OVERLAP_SECONDS}
      viewing={viewing}
    />
  ),
  numbers: { one: ({ derived }) => fpsOf(derived), two: fpsOf },
  goals: {
    double: {
      isMet: (run) => fpsOf(run) >= 2 * fpsOf(run.derived),
      solution: { server: 10, render: 10 },
    },
  },
});

export const gain = defineFigure({
  id: 'gain',
  controls: { render: costSlider('renderCost', 6, 3) },
  scenario: ({ render }) => uncapped({ server: 6, render }),
  derive: (_, { render }) =>
    range(0, MAX_SERVER_MS + 1, 1.5).map((server) => {
      const scenario = uncapped({ server, render });
      return { server, one: inMode(scenario, 0).summary.fps, two: inMode(scenario, 2).summary.fps };
    }),
  draw: ({ derived, values }, { locale }) => {
    const m = messages[locale];
    return (
      <LineChart
        description={m.gain}
        height={280}
        x={{ label: m.serverCostAxis, domain: [0, MAX_SERVER_MS] }}
        y={{ label: m.fpsAxis, domain: [0, 300] }}
        rules={[{ x: values.render, label: m.equalCosts }]}
        series={[
          {
            label: m.twoThreads,
            colour: 'accent',
            part: 'two-threads',
            points: derived.map(({ server, two }) => [server, two]),
          },
          {
            label: m.oneThread,
            colour: 'ink-soft',
            part: 'one-thread',
            points: derived.map(({ server, one }) => [server, one]),
          },
        ]}
      />
    );
  },
  numbers: {
    lightGain: ({ derived }) => formatShare(derived[1]!.two / derived[1]!.one - 1),
  },
});

const LINE_OF: Partial<Record<SpanKey, string>> = {
  Client: 'runClientTick(host)',
  Prediction: 'runPrediction(host)',
  Input: 'runInput(host',
  ServerFrame: 'runServerOnWorker(host',
  Render: 'present(host)',
  WaitForWorker: 'waitForWorker(host)',
};

/** The first frame runs a tick on the server, and the second runs it on the client. */
const STEPPED = { first: 1, count: 2 };

function stepsThrough({ host }: EngineRun, frame: Frame): CodeStep[] {
  const spans = (['worker', 'main'] as const)
    .flatMap((thread) => stagesOn(host, thread, frame.time, frame.end))
    .sort((a, b) => a.start - b.start);
  const variables = (threadedTicks: number) => ({
    ticks: String(frame.ticks),
    threadedTicks: String(threadedTicks),
  });
  const opening = {
    time: frame.time,
    line: 'function runThreaded',
    variables: variables(frame.clientTicks),
    changed: 'ticks',
  };
  return [
    opening,
    ...spans.flatMap(({ span, start, end }): CodeStep[] => {
      const { key } = SPANS[span]!;
      const line = LINE_OF[key];
      if (!line) return [];
      // Handing the job over takes the main thread no time.
      const time = key === 'ServerFrame' ? start : end;
      const noted = { time, line, variables: variables(frame.ticks) };
      const before = { time, line, variables: opening.variables };
      if (key === 'Client') return [before];
      if (key !== 'Prediction') return [noted];
      return [before, { ...noted, line: 'time.threadedTicks = ticks', changed: 'threadedTicks' }];
    }),
  ];
}

export const stepper = defineFigure({
  id: 'stepper',
  controls: {},
  scenario: () => ({
    cvars: { fps_max: 100, host_thread_mode: 2 },
    costsMs: { input: 1, client: 1, clientFrame: 1, server: 6, render: 4 },
    duration: 0.2,
  }),
  view: ({ frames }) => ({
    from: frames[STEPPED.first]!.time,
    to: frames[STEPPED.first + STEPPED.count]!.time,
  }),
  steps: (run) =>
    run.frames
      .slice(STEPPED.first, STEPPED.first + STEPPED.count)
      .flatMap((frame) => stepsThrough(run, frame)),
  draw: ({ host, view }, { width, locale, time, step }) => (
    <>
      <ThreadLanes
        runs={[
          { label: messages[locale].twoFrames, host, threads: ['main', 'worker'], from: view.from },
        ]}
        seconds={view.to - view.from}
        elapsed={time - view.from}
        width={width}
      />
      <Stepper excerpt={threadedSource} step={step} />
    </>
  ),
});

export const handover = defineFigure({
  id: 'handover',
  controls: {
    mode: choice<'unset' | 0 | 1 | 2>({
      label: 'host_thread_mode',
      initial: 2,
      options: [
        { value: 'unset', label: localize(messages, (m) => m.unset) },
        { value: 0 },
        { value: 1 },
        { value: 2 },
      ],
    }),
    fps: fpsSlider(100, 40, 144),
  },
  scenario: ({ mode, fps }) => ({
    cvars: { fps_max: fps, ...(mode !== 'unset' && { host_thread_mode: mode }) },
    duration: 0.4,
  }),
  view: { from: 0, to: 0.12 },
  draw: ({ frames }, { width }) => <Handover frames={frames} width={width} />,
});

const CLICK_VIEW = { from: 0.19, to: 0.3 };

function clickOf(run: EngineRun): Click & { seconds: number } {
  const path = followPress(run.trace, 0);
  // From well before the view, so that a slow frame that ends in it is there too.
  const stills = film(run, { from: CLICK_VIEW.from - 0.07, to: CLICK_VIEW.to });
  return { path, stills, seconds: totalSeconds(path.parts) };
}

export const delay = defineFigure({
  id: 'delay',
  controls: {
    threaded: toggle({ label: localize(messages, (m) => m.threaded), initial: true }),
    fps: fpsSlider(60),
  },
  scenario: ({ threaded, fps }) => ({
    cvars: { fps_max: fps, host_thread_mode: threaded ? 2 : 0 },
    strafers: 1,
    inputs: [{ time: 0.203, fire: true }],
    duration: 0.4,
  }),
  derive: ({ scenario }) => ({
    one: clickOf(inMode(scenario, 0)),
    two: clickOf(inMode(scenario, 2)),
  }),
  view: CLICK_VIEW,
  moving: { slowSpeed: 1 / 25, opensSlow: true, start: 0.245 },
  draw: ({ derived, values, view }, viewing) => (
    <>
      <OneClick
        {...derived}
        chosen={values.threaded ? derived.two : derived.one}
        {...{ view, viewing }}
      />
      <Readouts
        items={[
          { label: messages[viewing.locale].oneThread, value: formatMs(derived.one.seconds) },
          { label: messages[viewing.locale].twoThreads, value: formatMs(derived.two.seconds) },
        ]}
      />
    </>
  ),
  numbers: {
    extra: ({ derived }) => formatMsBetween(derived.one.seconds, derived.two.seconds, 1),
    frame: ({ frames }) => formatMs(frames.at(-1)!.frameTime),
  },
});
