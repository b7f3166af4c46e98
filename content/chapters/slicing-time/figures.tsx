import { range } from 'd3';
import sliceTicksSource from 'virtual:excerpt/slice-ticks';
import { TICK_RATES_HZ, tickIntervalFor } from '../../../src/engine/tick-interval.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatFixed, formatMs, formatNumber } from '../../../src/i18n/format.ts';
import { slider, toggle } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import { TickStrip } from './tick-strip.tsx';
import { Stepper, type CodeStep } from '../../../src/ui/code/stepper.tsx';
import { RateReadouts } from '../../shared/rate-readouts.tsx';
import { RemainderBars } from './remainder-bars.tsx';
import { LineChart } from '../../shared/lazy-charts.ts';
import { fpsSlider, tickrateChoice } from '../../shared/controls.ts';
import { ticksInView } from '../../shared/ticks-in-view.ts';
import { BlindTest, Limp } from './limp.tsx';
import { messages } from './messages.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);

export const limp = defineFigure({
  id: 'limp',
  controls: { fps: fpsSlider(60, 30, 144) },
  scenario: ({ fps }) => ({ cvars: { fps_max: fps }, duration: 1.6 }),
  view: { from: 0.5, to: 1.51 },
  moving: { slowSpeed: 1 / 4, keepsStep: true },
  draw: (run, viewing) => <Limp run={run} viewing={viewing} />,
});

export const blind = defineFigure({
  id: 'blind',
  controls: { fps: fpsSlider(60, 30, 144), tickrate: tickrateChoice() },
  scenario: ({ fps, tickrate }) => ({ tickrate, cvars: { fps_max: fps }, duration: 1.6 }),
  view: { from: 0.5, to: 1.51 },
  moving: { slowSpeed: 1 / 4, keepsStep: true },
  draw: (run, viewing) => <BlindTest run={run} viewing={viewing} />,
});

export const carry = defineFigure({
  id: 'carry',
  controls: { fps: fpsSlider(100, 45) },
  scenario: ({ fps }) => ({ cvars: { fps_max: fps }, duration: 0.5 }),
  view: { from: 0, to: 0.15 },
  draw: ({ frames, host }, { width }) => (
    <RemainderBars
      frames={frames}
      tickInterval={host.tickInterval}
      maxSeconds={0.038}
      width={width}
    />
  ),
  numbers: {
    tick: ({ host }) => formatMs(host.tickInterval),
    frame: ({ frames }) => formatMs(frames[0]!.hostFrameTime),
    twoFrames: ({ frames }) => formatMs(frames[1]!.remainderBefore + frames[1]!.hostFrameTime),
    left: ({ frames }) => formatMs(frames[1]!.remainder),
  },
});

export const sawtooth = defineFigure({
  id: 'sawtooth',
  controls: { fps: fpsSlider(144), tickrate: tickrateChoice() },
  scenario: ({ fps, tickrate }) => ({ tickrate, cvars: { fps_max: fps }, duration: 4 }),
  view: { from: 0, to: 0.14 },
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['frames', 'remainder', 'ticks']}
        label={messages[viewing.locale].framesAndTicks}
      />
      <RateReadouts summary={run.summary} />
    </>
  ),
  numbers: {
    fps: ({ summary }) => Math.round(summary.fps),
    ticksPerSecond: ({ summary }) => Math.round(summary.ticksPerSecond),
  },
  goals: {
    threeTicks: {
      isMet: (run) => ticksInView(run).includes(3),
      solution: { fps: 60, tickrate: 128 },
    },
  },
});

const STEPPED_FRAMES = 4;

/** The lines of `sliceTicks` that change something, with the values that this frame recorded. */
function stepsThrough(frame: Frame): CodeStep[] {
  const { time, hostFrameTime, remainderBefore } = frame;
  const entering = {
    hostFrameTime: formatMs(hostFrameTime),
    remainder: formatMs(remainderBefore),
    ticks: undefined,
    nextTick: undefined,
  };
  const added = { ...entering, remainder: formatMs(remainderBefore + hostFrameTime) };
  const counted = { ...added, ticks: String(frame.ticks) };
  const paid = { ...counted, remainder: formatMs(frame.remainder) };
  const done = { ...paid, nextTick: formatMs(frame.nextTick) };
  return [
    { time, line: 'function sliceTicks', variables: entering, changed: 'hostFrameTime' },
    { time, line: 'remainder += hostFrameTime', variables: added, changed: 'remainder' },
    { time, line: 'let ticks', variables: counted, changed: 'ticks' },
    { time, line: 'remainder -= ticks', variables: paid, changed: 'remainder' },
    { time, line: 'time.nextTick =', variables: done, changed: 'nextTick' },
  ];
}

export const stepper = defineFigure({
  id: 'stepper',
  controls: { fps: fpsSlider(100) },
  scenario: ({ fps }) => ({ cvars: { fps_max: fps }, duration: 0.5 }),
  view: ({ frames }) => ({ from: 0, to: frames[STEPPED_FRAMES]!.time }),
  steps: ({ frames }) => frames.slice(0, STEPPED_FRAMES).flatMap(stepsThrough),
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['frames', 'ticks']}
        label={messages[viewing.locale].framesAndTicks}
      />
      <Stepper excerpt={sliceTicksSource} step={viewing.step} />
    </>
  ),
});

const STRIP_FRAMES = 96;

export const beat = defineFigure({
  id: 'beat',
  controls: {
    fps: slider({ label: 'fps_max', initial: 60, min: 30, max: 144, marks: [32, 48, 64, 96, 128] }),
  },
  scenario: ({ fps }) => ({ cvars: { fps_max: fps }, duration: 6 }),
  view: { from: 0, to: 0.6 },
  draw: ({ host }, { locale }) => (
    <TickStrip host={host} count={STRIP_FRAMES} label={messages[locale].ticksInEachFrame} />
  ),
  numbers: {
    ticksPerFrame: ({ summary }) => formatFixed(summary.ticksPerFrame, 2),
    doublesPerSecond: ({ summary }) =>
      Math.round(summary.framesWithSeveralTicks / summary.wallTime),
  },
  goals: {
    evenRhythm: {
      isMet: ({ frames }) =>
        frames
          .slice(1, STRIP_FRAMES)
          .every(({ ticks }, index) => ticks + frames[index]!.ticks === 1),
      solution: { fps: 128 },
    },
  },
});

const ASKED_RATES = [10, 140] as const;

export const rates = defineFigure({
  id: 'rates',
  controls: {
    asked: slider({
      label: '-tickrate',
      initial: 100,
      min: ASKED_RATES[0],
      max: ASKED_RATES[1],
      marks: [32, 64, 100, 128],
    }),
  },
  scenario: ({ asked }) => ({ tickrate: asked, duration: 0.5 }),
  view: { from: 0, to: 0.1 },
  draw: ({ values, summary }, { locale }) => {
    const m = messages[locale];
    return (
      <LineChart
        description={m.rates}
        height={300}
        x={{ label: m.asked, domain: ASKED_RATES }}
        y={{ label: m.rate, domain: [0, 140], ticks: [0, 32, 64, 96, 128] }}
        series={[
          {
            label: m.askedLine,
            colour: 'ink-soft',
            dashed: true,
            points: ASKED_RATES.map((rate) => [rate, rate]),
          },
          {
            label: m.givenLine,
            colour: 'server',
            step: true,
            part: 'staircase',
            points: range(...ASKED_RATES, 0.25).map((asked) => [asked, 1 / tickIntervalFor(asked)]),
          },
        ]}
        dot={{
          x: values.asked,
          y: summary.tickrate,
          label: `${formatNumber(summary.tickrate, 2)} Hz`,
        }}
      />
    );
  },
  numbers: {
    given: ({ summary }) => formatNumber(summary.tickrate, 2),
    count: () => TICK_RATES_HZ.length,
  },
});

export const dedicated = defineFigure({
  id: 'dedicated',
  controls: {
    oversleep: slider({
      label: localize(messages, (m) => m.oversleep),
      initial: 3,
      min: 0,
      max: 8,
      step: 0.5,
      unit: 'ms',
    }),
  },
  scenario: ({ oversleep }) => ({ role: 'dedicated', costsMs: { oversleep }, duration: 4 }),
  view: { from: 0, to: 0.14 },
  draw: (run, viewing) => (
    <RunTimeline
      run={run}
      viewing={viewing}
      tracks={['frames', 'remainder', 'ticks']}
      label={messages[viewing.locale].framesAndTicks}
    />
  ),
  numbers: {
    remainder: ({ frames }) => formatMs(frames.at(-1)!.remainder),
    nextTick: ({ frames }) => formatMs(frames.at(-1)!.nextTick),
    ticksPerSecond: ({ summary }) => Math.round(summary.ticksPerSecond),
  },
});

export const pairs = defineFigure({
  id: 'pairs',
  controls: { alternate: toggle({ label: 'sv_alternateticks', initial: true }) },
  scenario: ({ alternate }) => ({
    role: 'singleplayer',
    cvars: { fps_max: 100, sv_alternateticks: Number(alternate) },
    duration: 2,
  }),
  view: { from: 0.05, to: 0.2 },
  // A level starts on an odd tick, so the first pair is cut to one. Show the rhythm after that.
  draw: ({ frames, host, view }, { width }) => (
    <RemainderBars
      frames={frames.filter(({ time }) => time >= view.from)}
      tickInterval={host.tickInterval}
      maxSeconds={0.042}
      width={width}
    />
  ),
  numbers: {
    mostInterpolation: ({ frames }) =>
      formatNumber(Math.max(...frames.map(({ interpolation }) => interpolation)), 3),
  },
});
