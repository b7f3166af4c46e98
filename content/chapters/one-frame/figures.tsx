import { localize, type Locale } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { LayerChapter } from './frame-layers.tsx';
import { Flipbook } from './flipbook.tsx';
import { walkButtons } from '../../shared/walk-buttons.tsx';
import { RateReadouts } from '../../shared/rate-readouts.tsx';
import { CHAPTERS } from '../../chapters.ts';
import { MODEST_PC_COSTS_MS } from '../../shared/machines.ts';
import { stepsThrough, stopsIn } from './walk.ts';
import { ticksInView } from '../../shared/ticks-in-view.ts';
import { messages } from './messages.ts';
import { fpsSlider } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);
const FrameRing = lazyView(async () => (await import('./frame-ring.tsx')).FrameRing);
const Workbench = lazyView(async () => (await import('./workbench.tsx')).Workbench);
const TwoBeats = lazyView(async () => (await import('./two-beats.tsx')).TwoBeats);
const FrameLayers = lazyView(async () => (await import('./frame-layers.tsx')).FrameLayers);
const Walk = lazyView(async () => (await import('./code-walk.tsx')).Walk);

export const flipbook = defineHandsOn({
  id: 'flipbook',
  controls: {
    fps: slider({
      label: localize(messages, (m) => m.flipbook.fps),
      initial: 10,
      min: 10,
      max: 60,
      marks: [10, 30, 60],
    }),
  },
  scenario: ({ fps }) => ({
    // Only a single-player game may be capped under 30 fps.
    role: 'singleplayer',
    cvars: { fps_max: fps },
    inputs: [
      { time: 0.25, move: 'right' },
      { time: 1.45, move: 'none' },
      { time: 1.75, move: 'left' },
      { time: 2.95, move: 'none' },
    ],
    duration: 3.3,
  }),
  view: { from: 0.2, to: 3.2 },
  moving: { slowSpeed: 1 / 8, start: 1.05 },
  prompt: localize(messages, (m) => m.flipbook.prompt),
  keys: ['left', 'right'],
  pad: walkButtons,
  draw: (takes, viewing) => <Flipbook takes={takes} viewing={viewing} />,
});

const RING_SLOWDOWN = 600;
/** Keeps the playhead's last position inside the frame. */
const EPSILON_SECONDS = 1e-6;

const sleepOf = ({ frames }: EngineRun): number => frames[2]!.time - frames[1]!.end;

export const ring = defineFigure({
  id: 'ring',
  controls: {
    render: slider({
      label: localize(messages, (m) => m.renderCost),
      initial: 5,
      min: 1,
      max: 16,
      step: 0.5,
      unit: 'ms',
    }),
  },
  scenario: ({ render }) => ({
    cvars: { fps_max: 60 },
    costsMs: { ...MODEST_PC_COSTS_MS, render },
    duration: 1,
  }),
  view: ({ frames }) => ({ from: frames[1]!.time, to: frames[2]!.time - EPSILON_SECONDS }),
  playhead: { speed: 1 / RING_SLOWDOWN, start: 0.0395, autoplay: true },
  draw: (run, viewing) => (
    <>
      <div className="scene">
        <Workbench run={run} viewing={viewing} />
      </div>
      <FrameRing host={run.host} time={viewing.time} width={viewing.width} height={290} />
    </>
  ),
  numbers: {
    slowdown: () => RING_SLOWDOWN,
    length: ({ frames }) => formatMs(frames[2]!.frameTime),
    work: ({ frames }) => formatMs(frames[1]!.end - frames[1]!.time),
    sleep: (run) => formatMs(sleepOf(run)),
    fps: ({ frames }) => Math.round(1 / frames[2]!.frameTime),
  },
  goals: { noSleep: { isMet: (run) => sleepOf(run) < 1e-4, solution: { render: 14 } } },
});

export const rhythm = defineFigure({
  id: 'rhythm',
  controls: { fps: fpsSlider(120, 30, 240) },
  scenario: ({ fps }) => ({ cvars: { fps_max: fps }, duration: 4 }),
  view: { from: 0, to: 0.11 },
  moving: { slowSpeed: 1 / 40, opensSlow: true, start: 0.08 },
  draw: (run, viewing) => (
    <>
      <TwoBeats run={run} viewing={viewing} />
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['frames', 'ticks']}
        label={messages[viewing.locale].framesAndTicks}
      />
      <RateReadouts summary={run.summary} />
    </>
  ),
  numbers: {
    tick: ({ host }) => formatMs(host.tickInterval),
    ticksPerSecond: ({ summary }) => Math.round(summary.ticksPerSecond),
  },
  goals: {
    twoTicks: {
      isMet: (run) => ticksInView(run).includes(2),
      solution: { fps: 40 },
    },
  },
});

/** Indexed by a count of ticks: a frame rate at which an early frame runs that many. */
const FPS_FOR_TICKS = [120, 60, 32] as const;
type TickCount = { ticks: 0 | 1 | 2 };

const ticksChoice = choice({
  label: localize(messages, (m) => m.frameWith),
  initial: 1,
  options: [{ value: 0 }, { value: 1 }, { value: 2 }],
});

function scenarioWith({ ticks }: TickCount): ScenarioInput {
  return { cvars: { fps_max: FPS_FOR_TICKS[ticks] }, costsMs: MODEST_PC_COSTS_MS, duration: 0.5 };
}

function frameWith({ frames }: EngineRun, { ticks }: TickCount): Frame {
  return frames.find((frame) => frame.ticks === ticks)!;
}

/** Long enough for the work of a frame with two ticks. */
const WORK_SECONDS = 0.01;

function viewOfWork(run: EngineRun, values: TickCount): { from: number; to: number } {
  const { time } = frameWith(run, values);
  return { from: time, to: time + WORK_SECONDS };
}

function chaptersOfLayers(locale: Locale) {
  const chapter = (slug: string): LayerChapter => {
    const index = CHAPTERS.findIndex((each) => each.slug === slug);
    return { slug, number: index + 1, title: CHAPTERS[index]!.title[locale] };
  };
  return {
    Frame: chapter('limiter'),
    HS_RUN: chapter('host-state'),
    RunPass: chapter('slicing-time'),
    tick: chapter('why-ticks'),
    Input: chapter('final-tick'),
    ServerFrame: chapter('server-tick'),
    GameFrame: chapter('game-frame'),
    Client: chapter('whose-time'),
    Prediction: chapter('prediction'),
  };
}

export const layers = defineFigure({
  id: 'layers',
  controls: { ticks: ticksChoice },
  scenario: scenarioWith,
  derive: frameWith,
  view: viewOfWork,
  draw: ({ host, derived: frame }, { width, locale }) => (
    <FrameLayers
      host={host}
      frame={frame}
      barSeconds={WORK_SECONDS}
      chapters={chaptersOfLayers(locale)}
      width={width}
    />
  ),
  numbers: { work: ({ derived: frame }) => formatMs(frame.end - frame.time) },
});

/** The row of the call stack that `_Host_RunFrame` calls directly. */
const STAGE_DEPTH = 3;

export const walk = defineFigure({
  id: 'walk',
  controls: { ticks: ticksChoice },
  scenario: scenarioWith,
  derive: frameWith,
  view: viewOfWork,
  steps: ({ host, derived: frame }) => stepsThrough(host, frame),
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['main']}
        depths={[STAGE_DEPTH, STAGE_DEPTH]}
        label={messages[viewing.locale].stages}
      />
      <Walk stops={stopsIn(viewing.locale)} step={viewing.step} />
    </>
  ),
});
