import { sum } from 'd3';
import { memo } from 'react';
import outerFrameSource from 'virtual:excerpt/outer-frame';
import { Span } from '../../../src/engine/events/spans.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs, formatNumber, formatShare } from '../../../src/i18n/format.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { Button } from '../../../src/ui/controls/button.tsx';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { DataPoint } from '../../../src/ui/charts/line-chart.tsx';
import type { CodeStep } from '../../../src/ui/code/stepper.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { useMessages } from '../../../src/ui/locale/locale.tsx';
import { LineChart } from '../../shared/lazy-charts.ts';
import { walkButtons } from '../../shared/walk-buttons.tsx';
import { TwoCaps } from './two-caps.tsx';
import { messages } from './messages.ts';
import { fpsSlider, msSlider } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);
const Stepper = lazyView(async () => (await import('../../../src/ui/code/stepper.tsx')).Stepper);
const FilmStrips = lazyView(async () => (await import('./film-strips.tsx')).FilmStrips);
const Desktop = lazyView(async () => (await import('./desktop.tsx')).Desktop);
const FrameDrift = lazyView(async () => (await import('./frame-drift.tsx')).FrameDrift);

/** Counted from the first frame: before it, the limiter waits however slow the frames will be. */
function shareOf({ host, frames, trace }: EngineRun, wait: number): number {
  const from = frames[0]!.time;
  const waits = host.threads.main
    .spansBetween(from, trace.endTime)
    .filter(({ span, start }) => span === wait && start >= from);
  return sum(waits, ({ start, end }) => end - start) / (trace.endTime - from);
}

/** It reads every span of the run, so a moving figure must not work it out again at each refresh. */
const WaitReadouts = memo(function WaitReadouts(props: { run: EngineRun; withSpin?: boolean }) {
  const { run, withSpin = false } = props;
  const m = useMessages(messages);
  const items = [
    { label: m.fps, value: formatNumber(run.summary.fps) },
    { label: m.asleep, value: formatShare(shareOf(run, Span.Sleep)) },
    ...(withSpin ? [{ label: m.spinning, value: formatShare(shareOf(run, Span.Spin)) }] : []),
  ];
  return <Readouts items={items} />;
});

const fpsOf = ({ summary }: EngineRun): number => summary.fps;

export const capped = defineHandsOn({
  id: 'capped',
  controls: { fps: fpsSlider(30, 30, 144) },
  scenario: ({ fps }) => ({
    cvars: { fps_max: fps },
    inputs: [
      { time: 0.1, move: 'right' },
      { time: 1.1, move: 'left' },
      { time: 2.1, move: 'none' },
    ],
    duration: 2.2,
  }),
  twins: () => [{ cvars: { fps_max: 144 } }],
  view: { from: 0.1, to: 2.15 },
  moving: { slowSpeed: 1 / 8, start: 0.69 },
  prompt: localize(messages, (m) => m.twoCaps.prompt),
  keys: ['left', 'right'],
  pad: walkButtons,
  draw: (takes, viewing) => <TwoCaps takes={takes} viewing={viewing} />,
});

export const waiting = defineFigure({
  id: 'waiting',
  controls: {
    fps: fpsSlider(144, 60),
    render: msSlider(
      localize(messages, (m) => m.render),
      2,
      1,
      10,
      0.5,
    ),
  },
  scenario: ({ fps, render }) => ({ cvars: { fps_max: fps }, costsMs: { render }, duration: 1 }),
  view: { from: 0.016, to: 0.056 },
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['frames']}
        label={messages[viewing.locale].workAndWait}
      />
      <WaitReadouts run={run} />
    </>
  ),
  numbers: { least: ({ frames }) => formatMs(frames[0]!.minFrameTime, 2), fps: fpsOf },
  goals: {
    neverSleep: {
      isMet: (run) => shareOf(run, Span.Sleep) === 0,
      solution: { render: 8 },
    },
  },
});

/** The two calls that lead to a frame: one that is turned away, and one after the sleep. */
function stepsBefore({ time, end, frameTime, filteredTime, minFrameTime }: Frame): CodeStep[] {
  const ms = (seconds: number): string => formatMs(seconds, 2);
  const asked = time - frameTime + filteredTime;
  const early = {
    delta: ms(filteredTime),
    accumulated: ms(filteredTime),
    minFrameTime: ms(minFrameTime),
    seconds: undefined,
  };
  const refused = { ...early, seconds: ms(minFrameTime - filteredTime) };
  const due = { ...early, delta: ms(frameTime - filteredTime), accumulated: ms(frameTime) };
  const reset = { ...due, accumulated: ms(0) };
  return [
    { time: asked, line: '+ delta);', variables: early, changed: 'accumulated' },
    { time: asked, line: 'if (!filterTime', variables: early, changed: 'minFrameTime' },
    { time: asked, line: 'const seconds', variables: refused, changed: 'seconds' },
    { time, line: '+ delta);', variables: due, changed: 'accumulated' },
    { time, line: 'if (!filterTime', variables: due, changed: 'minFrameTime' },
    { time: end, line: 'runFrame(host', variables: due },
    { time: end, line: 'outer.accumulated = 0', variables: reset, changed: 'accumulated' },
  ];
}

export const asking = defineFigure({
  id: 'asking',
  controls: { fps: fpsSlider(144, 60, 240) },
  scenario: ({ fps }) => ({ cvars: { fps_max: fps }, costsMs: { oversleep: 0.3 }, duration: 0.2 }),
  view: ({ frames }) => ({ from: frames[0]!.time, to: frames[3]!.time }),
  steps: ({ frames }) => frames.slice(1, 3).flatMap(stepsBefore),
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['frames']}
        label={messages[viewing.locale].workAndWait}
      />
      <Stepper excerpt={outerFrameSource} step={viewing.step} />
    </>
  ),
});

/** As many as the chart has rows. */
const DRIFT_FRAMES = 8;
const oversleepLabel = localize(messages, (m) => m.oversleep);

function oversleeping(fps: number, oversleep: number, duration: number): ScenarioInput {
  return { cvars: { fps_max: fps }, costsMs: { oversleep }, duration };
}

export const drift = defineFigure({
  id: 'drift',
  controls: { oversleep: msSlider(oversleepLabel, 0.3, 0, 0.6, 0.05), fps: fpsSlider(144, 120) },
  scenario: ({ fps, oversleep }) => oversleeping(fps, oversleep, 1),
  derive: (_run, { fps }) => ({ perfect: runEngine(oversleeping(fps, 0, 0.2)) }),
  view: ({ frames }) => ({ from: frames[0]!.time, to: frames[DRIFT_FRAMES]!.time }),
  moving: { slowSpeed: 1 / 100, opensSlow: true, start: 0.054 },
  draw: (run, viewing) => (
    <>
      <div className="scene">
        <FilmStrips perfect={run.derived.perfect} actual={run} viewing={viewing} />
      </div>
      <FrameDrift host={run.host} maxSeconds={0.0135} width={viewing.width} time={viewing.time} />
      <WaitReadouts run={run} />
    </>
  ),
  numbers: {
    fps: fpsOf,
    missing: (run) => Math.round(run.values.fps - fpsOf(run)),
  },
});

export const spinning = defineFigure({
  id: 'spinning',
  controls: {
    platform: choice({
      label: localize(messages, (m) => m.platform),
      initial: 'windows',
      options: [
        { value: 'windows', label: 'Windows' },
        { value: 'posix', label: 'Linux, macOS' },
      ],
    }),
    sleep: choice({
      label: 'sleep_when_meeting_framerate',
      initial: 1,
      options: [{ value: 0 }, { value: 1 }],
    }),
  },
  scenario: ({ platform, sleep }) => ({
    platform,
    cvars: { fps_max: 160, sleep_when_meeting_framerate: sleep },
    costsMs: { oversleep: 0.3 },
    duration: 0.5,
  }),
  view: { from: 0, to: 0.06 },
  draw: (run, viewing) => (
    <>
      <FrameDrift host={run.host} maxSeconds={0.009} width={viewing.width} />
      <WaitReadouts run={run} withSpin />
    </>
  ),
  numbers: { fps: fpsOf, spinning: (run) => formatShare(shareOf(run, Span.Spin)) },
});

const DISCONNECT_SECONDS = 0.5;
const CAPS = [0, 10, 20, 30, 60, 90, 120, 144, 240, 300, 400];
const MATCH = [0, DISCONNECT_SECONDS] as const;
/** The frames that shut the game down are left out. */
const MENU = [0.7, 1.2] as const;

function fpsBetween({ frames }: EngineRun, [from, to]: readonly [number, number]): number {
  const within = frames.filter(({ time }) => time > from && time <= to);
  return within.length / sum(within, ({ frameTime }) => frameTime);
}

export const menu = defineFigure({
  id: 'menu',
  controls: {
    fps: slider({ label: 'fps_max', initial: 300, min: 0, max: 400, scale: CAPS }),
    menu: slider({ label: 'fps_max_menu', initial: 120, min: 30, max: 300, step: 10 }),
  },
  scenario: ({ fps, menu: menuFps }) => ({
    role: 'client',
    cvars: { fps_max: fps, fps_max_menu: menuFps },
    script: [{ time: DISCONNECT_SECONDS, command: 'disconnect' }],
    duration: MENU[1],
  }),
  derive: (run) => ({ match: fpsBetween(run, MATCH), menu: fpsBetween(run, MENU) }),
  draw: ({ derived, values }, { locale }) => {
    const m = messages[locale];
    const points: DataPoint[] = [
      [0, derived.match],
      [DISCONNECT_SECONDS, derived.menu],
      [MENU[1], derived.menu],
    ];
    return (
      <>
        <LineChart
          description={m.leaving}
          height={260}
          x={{ label: m.time, domain: [0, MENU[1]] }}
          y={{ label: m.frameRate, domain: [0, 800] }}
          series={[{ label: 'fps', colour: 'accent', step: true, part: 'rate', points }]}
          rules={[
            { x: DISCONNECT_SECONDS, label: 'disconnect' },
            { y: values.menu, label: 'fps_max_menu' },
          ]}
        />
        <Readouts
          items={[
            { label: `${m.fps} (${m.inMatch})`, value: formatNumber(derived.match, 0) },
            { label: `${m.fps} (${m.inMenu})`, value: formatNumber(derived.menu, 0) },
          ]}
        />
      </>
    );
  },
  numbers: {
    match: ({ derived }) => Math.round(derived.match),
    menu: ({ derived }) => Math.round(derived.menu),
  },
  goals: {
    menuOverCap: {
      isMet: ({ derived, values }) => Math.round(derived.menu) > values.menu,
      solution: { fps: 0 },
    },
  },
});

const AWAY = [1, 2.5] as const;

export const background = defineHandsOn({
  id: 'background',
  controls: { wait: msSlider('engine_no_focus_sleep', 50, 0, 90, 5) },
  scenario: ({ wait }) => ({
    cvars: { fps_max: 144, engine_no_focus_sleep: wait },
    events: [
      { type: 'focus', time: AWAY[0], on: false },
      { type: 'focus', time: AWAY[1], on: true },
    ],
    duration: 3.1,
  }),
  view: { from: 0, to: 3 },
  moving: { slowSpeed: 1 / 4, start: 1.6 },
  prompt: localize(messages, (m) => m.desktop.prompt),
  pad: (hands, _values, locale) =>
    (['game', 'chat'] as const).map((name) => (
      <Button key={name} onClick={() => hands.add({ type: 'focus', on: name === 'game' })}>
        {messages[locale].desktop[name]}
      </Button>
    )),
  draw: (takes, viewing) => <Desktop takes={takes} viewing={viewing} />,
  numbers: {
    fps: (run) => Math.round(fpsBetween(run, [AWAY[0] + 0.2, AWAY[1]])),
    ticksPerSecond: ({ summary }) => Math.round(summary.ticksPerSecond),
  },
});
