import { range } from 'd3';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs, formatNumber, formatShare } from '../../../src/i18n/format.ts';
import { csgoRunOf, csgoScenario } from '../../../src/sim/engines/csgo.ts';
import { godot } from '../../../src/sim/engines/godot.ts';
import { PRESET_LOADS, type Load, type MachineLoad } from '../../../src/sim/engines/load.ts';
import type { LoopRun } from '../../../src/sim/engines/loop-run.ts';
import { runLoop, runModel } from '../../../src/sim/engines/run-loop.ts';
import { slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Summary } from '../../../src/sim/recording/summary.ts';
import { frameRate, type EngineLane } from '../../../src/features/engines/lane.ts';
import { messages as enginesMessages } from '../../../src/features/engines/messages.ts';
import { StepStrips } from '../../../src/features/engines/step-strips.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { LineChart } from '../../shared/lazy-charts.ts';
import { messages } from './messages.ts';
import { Runners } from './runners.tsx';
import { tickrateChoice, stepCostSlider } from '../../shared/controls.ts';
import { loadWithStepCost } from '../../shared/machines.ts';

const BallLanes = lazyView(
  async () => (await import('../../../src/features/engines/ball-lanes.tsx')).BallLanes,
);
const Rhythm = lazyView(async () => (await import('./rhythm.tsx')).Rhythm);
const FrameTimeChart = lazyView(
  async () => (await import('../../../src/features/captures/frame-time-chart.tsx')).FrameTimeChart,
);

const OTHERS = ['doom3', 'quake3', 'unity', 'godot'] as const;
type EngineId = 'csgo' | (typeof OTHERS)[number];

function lanesOf({ host }: EngineRun, load: Load): EngineLane[] {
  const others = OTHERS.map((id) => ({ id, run: runModel(id, load) }));
  return [{ id: 'csgo', run: csgoRunOf(host) }, ...others];
}

/** Makes one of a figure's `numbers` from the run of one engine. */
function about<Result>(id: EngineId, measure: (run: LoopRun) => Result) {
  return ({ derived }: { derived: EngineLane[] }) =>
    measure(derived.find((lane) => lane.id === id)!.run);
}

const STALL_SECONDS = 1.6;

function stallOf(ms: number): MachineLoad {
  const { frameCost, stepCost } = PRESET_LOADS.stall;
  const hitches = [{ time: 0.2, duration: ms / 1e3 - frameCost }];
  return { duration: STALL_SECONDS, frameCost, stepCost, hitches };
}

const maxSteps = ({ steps }: LoopRun): number => Math.max(...steps);
const lost = ({ lostTime }: LoopRun): string => formatMs(lostTime, 0);

export const stall = defineFigure({
  id: 'stall',
  controls: {
    ms: slider({
      label: localize(messages, (m) => m.stall),
      initial: 1000,
      min: 50,
      max: 1000,
      step: 10,
      unit: 'ms',
    }),
  },
  scenario: ({ ms }) => csgoScenario(stallOf(ms)),
  derive: (run, { ms }) => lanesOf(run, stallOf(ms)),
  view: { from: 0, to: STALL_SECONDS },
  moving: { slowSpeed: 1 / 2, opensSlow: true, start: 1.4 },
  draw: ({ derived }, viewing) => (
    <>
      <div className="scene">
        <Runners lanes={derived} seconds={STALL_SECONDS} viewing={viewing} />
      </div>
      <StepStrips lanes={derived} range={{ start: 0, end: STALL_SECONDS }} time={viewing.time} />
      <Readouts
        items={derived.map(({ id, run }) => ({
          label: messages[viewing.locale].lostBy(enginesMessages[viewing.locale].names[id]),
          value: lost(run),
        }))}
      />
    </>
  ),
  numbers: {
    csgoSteps: about('csgo', maxSteps),
    unitySteps: about('unity', maxSteps),
    csgoLost: about('csgo', lost),
    unityLost: about('unity', lost),
  },
  goals: {
    onlyUnity: {
      isMet: ({ derived }) =>
        derived.every(({ id, run }) => (run.lostTime === 0) === (id === 'unity')),
      solution: { ms: 280 },
    },
  },
});

const RACE_SECONDS = 4;

function speed({ time, drawnTime }: LoopRun): string {
  const half = Math.floor(time.length / 2);
  const share = (drawnTime.at(-1)! - drawnTime[half]!) / (time.at(-1)! - time[half]!);
  return formatShare(Math.round(share * 100) / 100);
}

export const race = defineFigure({
  id: 'race',
  controls: { cost: stepCostSlider(24, 2, 60) },
  scenario: ({ cost }) => csgoScenario(loadWithStepCost(cost, RACE_SECONDS)),
  derive: (run, { cost }) => lanesOf(run, loadWithStepCost(cost, RACE_SECONDS)),
  view: { from: 0, to: RACE_SECONDS },
  moving: { slowSpeed: 1 / 4, start: 0.9 * RACE_SECONDS },
  draw: ({ derived }, { time }) => (
    <>
      <BallLanes lanes={derived} time={time} crossing={RACE_SECONDS} />
      <div className="scene">
        <StepStrips lanes={derived} range={{ start: 0, end: RACE_SECONDS }} time={time} />
      </div>
    </>
  ),
  numbers: { csgoSpeed: about('csgo', speed), quakeSpeed: about('quake3', speed) },
});

const CAPS = [30, 300] as const;

function cappedAt(maxFps: number): MachineLoad {
  return {
    duration: 12 / Math.min(maxFps, 60),
    frameCost: 0.001,
    stepCost: 0,
    maxFps,
    oversleep: 5e-4,
  };
}

function rateOf(id: EngineId, cap: number): number {
  const load = cappedAt(cap);
  const run = id === 'csgo' ? csgoRunOf(runEngine(csgoScenario(load)).host) : runModel(id, load);
  return frameRate(run, { start: load.duration / 2, end: load.duration });
}

/** Only Quake III's curve has corners, so the others need few points. */
const CURVES = [
  { id: 'quake3', colour: 'render', every: 1 },
  { id: 'godot', colour: 'client', every: 90 },
  { id: 'csgo', colour: 'server', every: 30 },
  { id: 'doom3', colour: 'ink-soft', every: 270 },
] as const;

export const caps = defineFigure({
  id: 'caps',
  controls: {
    cap: slider({
      label: localize(messages, (m) => m.cap),
      initial: 144,
      min: CAPS[0],
      max: CAPS[1],
      marks: [60, 144, 240],
      unit: 'fps',
    }),
  },
  scenario: ({ cap }) => csgoScenario(cappedAt(cap)),
  derive: () =>
    CURVES.map((curve) => ({
      ...curve,
      points: range(CAPS[0], CAPS[1] + 1, curve.every).map(
        (cap) => [cap, rateOf(curve.id, cap)] as const,
      ),
    })),
  draw: ({ derived, values }, { locale }) => {
    const m = messages[locale];
    const { names } = enginesMessages[locale];
    return (
      <>
        <LineChart
          description={m.caps}
          height={300}
          x={{ label: m.asked, domain: CAPS }}
          y={{ label: m.given, domain: [0, 350], ticks: [0, 100, 200, 300] }}
          series={derived.map(({ id, colour, every, points }) => ({
            label: names[id],
            part: id,
            step: every === 1,
            colour,
            points,
          }))}
          rules={[{ x: values.cap, label: `${m.askedLine} ${values.cap}` }]}
        />
        <Readouts
          items={CURVES.map(({ id }) => ({
            label: names[id],
            value: formatNumber(rateOf(id, values.cap)),
          }))}
        />
      </>
    );
  },
  numbers: {
    csgo: ({ values }) => rateOf('csgo', values.cap),
    quake: ({ values }) => rateOf('quake3', values.cap),
    godot: ({ values }) => rateOf('godot', values.cap),
    doom: ({ values }) => rateOf('doom3', values.cap),
  },
});

const unevenFrames = ({ steps }: LoopRun): number => steps.filter((count) => count !== 1).length;

export const jitter = defineFigure({
  id: 'jitter',
  labLink: false,
  controls: {
    fix: slider({ label: 'physics_jitter_fix', initial: 0.5, min: 0, max: 0.5, step: 0.01 }),
  },
  scenario: () => csgoScenario(PRESET_LOADS.noisy),
  derive: (_, { fix }) => ({
    plain: runLoop(godot({ jitterFix: 0 }), PRESET_LOADS.noisy),
    fixed: runLoop(godot({ jitterFix: fix }), PRESET_LOADS.noisy),
  }),
  view: { from: 0.45, to: 1 },
  moving: { slowSpeed: 1 / 4, keepsStep: true, start: 0.7 },
  draw: ({ derived, view }, viewing) => (
    <Rhythm
      lanes={[
        { id: 'godot', label: messages[viewing.locale].withoutFix, run: derived.plain },
        { id: 'godot', label: messages[viewing.locale].withFix, run: derived.fixed },
      ]}
      {...{ view, viewing }}
    />
  ),
  numbers: {
    frames: ({ derived }) => derived.plain.steps.length,
    plain: ({ derived }) => unevenFrames(derived.plain),
    fixed: ({ derived }) => unevenFrames(derived.fixed),
  },
});

/** Stands in for a capture: the frame times of a modelled PC, rounded as a capture tool would. */
function sampleFrameTimes(): number[] {
  const { frames } = runEngine({
    cvars: { fps_max: 0 },
    costsMs: { render: 8 },
    jitter: 0.3,
    events: [
      { type: 'hitch', time: 0.9, ms: 35 },
      { type: 'hitch', time: 2.1, ms: 150 },
    ],
    duration: 3,
  });
  return frames.slice(1).map(({ frameTime }) => Math.round(frameTime * 1e5) / 1e5);
}

const withoutTick = ({ framesWithoutTick, frames }: Summary): string =>
  formatShare(framesWithoutTick / frames);
const withSeveral = ({ framesWithSeveralTicks, frames }: Summary): string =>
  formatShare(framesWithSeveralTicks / frames);

export const replay = defineFigure({
  id: 'replay',
  controls: { tickrate: tickrateChoice() },
  scenario: ({ tickrate }) => ({ tickrate, frameTimes: sampleFrameTimes() }),
  derive: ({ frames }) => Float64Array.from(frames, ({ frameTime }) => frameTime * 1e3),
  draw: ({ derived, summary }, { locale }) => {
    const m = messages[locale];
    return (
      <>
        <FrameTimeChart frameTimesMs={derived} tickrate={summary.tickrate} />
        <Readouts
          items={[
            { label: m.noTick, value: withoutTick(summary) },
            { label: m.severalTicks, value: withSeveral(summary) },
            { label: m.lost, value: formatMs(summary.lostTime, 0) },
          ]}
        />
      </>
    );
  },
  numbers: {
    fps: ({ summary }) => Math.round(summary.fps),
    noTick: ({ summary }) => withoutTick(summary),
    several: ({ summary }) => withSeveral(summary),
    lost: ({ summary }) => formatMs(summary.lostTime, 0),
  },
});
