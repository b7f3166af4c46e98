import { greatest, sum } from 'd3';
import { memo, type ReactNode } from 'react';
import { MAX_FRAME_SECONDS } from '../../../src/engine/run-pass/bounding.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatFixed, formatMs, formatNumber } from '../../../src/i18n/format.ts';
import { slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure, type Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { DataPoint } from '../../../src/ui/charts/line-chart.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { Button } from '../../../src/ui/controls/button.tsx';
import { messages } from './messages.ts';
import { SlowGame } from './slow-game.tsx';
import { TwoClocks } from './two-clocks.tsx';
import { FrameBars, LineChart } from '../../shared/lazy-charts.ts';
import { fpsSlider, msSlider, tickrateChoice } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);
const ClockRibbons = lazyView(async () => (await import('./clock-ribbons.tsx')).ClockRibbons);

const hitchLabel = localize(messages, (m) => m.hitch);
const longestOf = ({ frames }: EngineRun): Frame => greatest(frames, (frame) => frame.frameTime)!;
const mostTicks = ({ frames }: EngineRun): number => Math.max(...frames.map(({ ticks }) => ticks));
const formatSpeed = (speed: number): string => `${formatFixed(speed, 2)}×`;

/** Game speed and frame rate over the second half of the run, when it has settled. */
function paceOf({ frames }: EngineRun): { speed: number; fps: number } {
  const settled = frames.slice(Math.floor(frames.length / 2));
  const wallTime = sum(settled, ({ frameTime }) => frameTime);
  const gameTime = sum(settled, ({ hostFrameTime }) => hostFrameTime);
  return { speed: gameTime / wallTime, fps: settled.length / wallTime };
}

const speedOf = (run: EngineRun): string => formatSpeed(paceOf(run).speed);

function paceReadouts(run: EngineRun, { locale }: Viewing): ReactNode {
  const m = messages[locale];
  const items = [
    { label: m.fps, value: formatNumber(paceOf(run).fps, 0) },
    { label: m.speed, value: speedOf(run) },
  ];
  return <Readouts items={items} />;
}

function ribbons({ frames, host }: EngineRun, { width }: Viewing, maxSeconds: number): ReactNode {
  return (
    <ClockRibbons
      frames={frames}
      tickInterval={host.tickInterval}
      maxSeconds={maxSeconds}
      width={width}
    />
  );
}

export const stall = defineHandsOn({
  id: 'stall',
  controls: { ms: msSlider(hitchLabel, 500, 50, 1000, 10) },
  scenario: ({ ms }) => ({
    cvars: { fps_max: 64 },
    events: [{ type: 'hitch', time: 1.5, ms }],
    duration: 4.1,
  }),
  view: { from: 0, to: 4 },
  moving: { slowSpeed: 1 / 4, start: 2.75 },
  prompt: localize(messages, (m) => m.stall.prompt),
  pad: (hands, { ms }, locale) => (
    <Button variant="primary" onClick={() => hands.add({ type: 'hitch', ms })}>
      {messages[locale].stall.button}
    </Button>
  ),
  draw: (takes, viewing) => <TwoClocks takes={takes} viewing={viewing} />,
});

const BURST_HITCH_SECONDS = 0.035;

const afterHitch = ({ frames, host }: EngineRun): Frame =>
  frames[host.frames.rowFrom(BURST_HITCH_SECONDS) + 1]!;

export const burst = defineFigure({
  id: 'burst',
  controls: { ms: msSlider(hitchLabel, 70, 0, 90, 5) },
  scenario: ({ ms }) => ({
    cvars: { fps_max: 100 },
    events: [{ type: 'hitch', time: BURST_HITCH_SECONDS, ms }],
    duration: 0.5,
  }),
  view: { from: 0, to: 0.18 },
  draw: (run, viewing) => (
    <RunTimeline
      run={run}
      viewing={viewing}
      tracks={['frames', 'remainder', 'ticks']}
      label={messages[viewing.locale].catchingUp}
    />
  ),
  numbers: {
    frameTime: (run) => formatMs(afterHitch(run).frameTime),
    ticks: (run) => afterHitch(run).ticks,
  },
});

export const lost = defineFigure({
  id: 'lost',
  controls: { ms: msSlider(hitchLabel, 250, 0, 400, 10), tickrate: tickrateChoice() },
  scenario: ({ ms, tickrate }) => ({
    tickrate,
    cvars: { fps_max: 50 },
    events: [{ type: 'hitch', time: 0.09, ms }],
    duration: 1,
  }),
  view: { from: 0, to: 0.6 },
  draw: (run, viewing) => (
    <>
      {ribbons(run, viewing, run.view.to)}
      <Readouts
        items={[{ label: messages[viewing.locale].mostTicks, value: String(mostTicks(run)) }]}
      />
    </>
  ),
  numbers: {
    frameTime: (run) => formatMs(longestOf(run).frameTime, 0),
    lost: ({ summary }) => formatMs(summary.lostTime, 0),
    ticks: (run) => longestOf(run).ticks,
  },
  goals: {
    twelveTicks: { isMet: (run) => mostTicks(run) >= 12, solution: { tickrate: 128 } },
  },
});

/** Memoised, since it stands still under a moving picture. */
const ClimbingFrames = memo(({ run, locale }: { run: EngineRun; locale: Viewing['locale'] }) => (
  <FrameBars
    host={run.host}
    count={22}
    height={260}
    topSeconds={0.2}
    rules={[{ seconds: MAX_FRAME_SECONDS, label: messages[locale].ceiling }]}
  />
));

export const overload = defineFigure({
  id: 'overload',
  controls: {
    server: msSlider(
      localize(messages, (m) => m.tickCost),
      24,
      2,
      30,
      1,
    ),
  },
  scenario: ({ server }) => ({ cvars: { fps_max: 60 }, costsMs: { server }, duration: 5 }),
  derive: () => runEngine({ cvars: { fps_max: 60 }, duration: 2.1 }),
  view: { from: 0, to: 2 },
  moving: { slowSpeed: 1 / 4, start: 1.5 },
  draw: (run, viewing) => (
    <>
      <SlowGame run={run} viewing={viewing} />
      <ClimbingFrames run={run} locale={viewing.locale} />
      {paceReadouts(run, viewing)}
    </>
  ),
  numbers: {
    tick: ({ host }) => formatMs(host.tickInterval),
    speed: speedOf,
  },
});

const CHARTED_FPS = [3, 4, 5, 6, 7, 8, 10, 100, 1000, 1200, 1400, 1700, 2000, 2500, 3000];
const RENDER_MS = [0.4, 0.5, 0.7, 1, 2, 5, 10, 20, 50, 100, 150, 200, 300];

export const extremes = defineFigure({
  id: 'extremes',
  controls: {
    render: slider({
      label: localize(messages, (m) => m.render),
      initial: 0.5,
      min: 0.4,
      max: 300,
      step: 0.1,
      scale: RENDER_MS,
      unit: 'ms',
    }),
  },
  scenario: ({ render }) => ({
    role: 'client',
    cvars: { fps_max: 0 },
    costsMs: { render, clientFrame: 0, sound: 0 },
    duration: render < 10 ? 0.5 : 2,
  }),
  derive: () =>
    CHARTED_FPS.map((fps): DataPoint => [fps, paceOf(runEngine({ frameTimes: [1 / fps] })).speed]),
  draw: (run, { locale }) => {
    const m = messages[locale];
    const { fps, speed } = paceOf(run);
    return (
      <LineChart
        description={m.speedByRate}
        height={280}
        x={{ label: m.frameRate, log: true, domain: [3, 3000], ticks: [3, 10, 100, 1000, 3000] }}
        y={{ label: m.speedAxis, domain: [0, 3], ticks: [0, 1, 2, 3] }}
        series={[{ label: m.speedLine, colour: 'server', part: 'speed', points: run.derived }]}
        dot={{ x: fps, y: speed, label: formatSpeed(speed) }}
      />
    );
  },
  numbers: { speed: speedOf, fps: (run) => Math.round(paceOf(run).fps) },
});

export const scaled = defineFigure({
  id: 'scaled',
  controls: {
    scale: slider({ label: 'host_timescale', initial: 0.5, min: 0.25, max: 2, step: 0.25 }),
    cheats: toggle({ label: 'sv_cheats', initial: true }),
  },
  scenario: ({ scale, cheats }) => ({
    cvars: { fps_max: 100, sv_cheats: Number(cheats), host_timescale: scale },
    duration: 4,
  }),
  view: { from: 0, to: 0.205 },
  draw: (run, viewing) => (
    <>
      {ribbons(run, viewing, run.view.to)}
      {paceReadouts(run, viewing)}
    </>
  ),
  numbers: { ticksPerSecond: ({ summary }) => Math.round(summary.ticksPerSecond) },
});

export const fixed = defineFigure({
  id: 'fixed',
  controls: {
    rate: slider({ label: 'host_framerate', initial: 60, min: 30, max: 240, step: 10 }),
    fps: fpsSlider(120, 30, 240),
  },
  scenario: ({ rate, fps }) => ({
    cvars: { fps_max: fps, sv_cheats: 1, host_framerate: rate },
    events: [{ type: 'hitch', frame: 4, ms: 80 }],
    duration: 1,
  }),
  view: { from: 0, to: 0.4 },
  draw: (run, viewing) => (
    <>
      {ribbons(run, viewing, run.view.to)}
      {paceReadouts(run, viewing)}
    </>
  ),
  numbers: { worth: ({ frames }) => formatMs(frames[0]!.hostFrameTime), speed: speedOf },
  goals: {
    halfSpeed: { isMet: (run) => speedOf(run) === formatSpeed(0.5), solution: { fps: 30 } },
  },
});
