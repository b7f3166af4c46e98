import { memo, type ReactNode } from 'react';
import { localize, type Locale } from '../../../src/i18n/catalogue.ts';
import { formatMs } from '../../../src/i18n/format.ts';
import { displayedFrames } from '../../../src/sim/display/displayed-frames.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { DataPoint } from '../../../src/ui/charts/line-chart.tsx';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { msSlider } from '../../shared/controls.ts';
import { LineChart } from '../../shared/lazy-charts.ts';
import { LateTurn, TURN } from '../../shared/pipeline/late-turn.tsx';
import { messages as pipelineMessages } from '../../shared/pipeline/messages.ts';
import {
  describePace,
  gpuSlider,
  PACE_NUMBERS,
  PaceReadouts,
  printedDelay,
  printedFps,
} from '../../shared/pipeline/pace.tsx';
import { paceOf, pipelineScenario, type Pace } from '../../shared/pipeline/runs.ts';
import { Conveyor, Journeys } from '../../shared/pipeline/views.ts';
import { messages } from './messages.ts';

const Stall = lazyView(async () => (await import('./stall.tsx')).Stall);

/** Without vsync the screen takes each frame at once, so only the GPU makes a queue. */
const PC = { cpuMs: 3, gpuMs: 10, framesInFlight: 3, refreshHz: 144 };
const ROOM = { queue: 2, ready: 0 };
const SLIDE_SECONDS = 0.0012;

const capJustUnder = (gpuMs: number): number => Math.floor(0.96 * (1e3 / gpuMs));

export const feel = defineHandsOn({
  id: 'feel',
  controls: { gpuMs: gpuSlider(30, 6, 30, 2) },
  scenario: ({ gpuMs }) => ({
    ...pipelineScenario({ ...PC, gpuMs }, TURN.duration),
    inputs: TURN.inputs,
  }),
  twins: ({ gpuMs }) => [{ cvars: { fps_max: capJustUnder(gpuMs) } }],
  view: TURN.view,
  moving: TURN.moving,
  prompt: localize(pipelineMessages, (m) => m.turn.prompt),
  draw: (takes, viewing) => {
    const m = messages[viewing.locale];
    const labels = [m.noCap, m.capped(capJustUnder(takes.values.gpuMs))] as const;
    return <LateTurn {...{ takes, labels, viewing }} />;
  },
  numbers: {
    freeFps: ({ derived }) => printedFps(paceOf(derived[0]!.host)),
    freeDelay: ({ derived }) => printedDelay(paceOf(derived[0]!.host)),
    cappedFps: ({ derived }) => printedFps(paceOf(derived[1]!.host)),
    cappedDelay: ({ derived }) => printedDelay(paceOf(derived[1]!.host)),
  },
});

export const pile = defineFigure({
  id: 'pile',
  controls: {
    cpuMs: msSlider(
      localize(messages, (m) => m.cpuMs),
      6,
      2,
      14,
      1,
    ),
    inFlight: choice({
      label: localize(messages, (m) => m.framesInFlight),
      initial: 3,
      options: [{ value: 1 }, { value: 2 }, { value: 3 }],
    }),
  },
  scenario: ({ cpuMs, inFlight }) =>
    pipelineScenario({ ...PC, cpuMs, framesInFlight: inFlight }, 0.5),
  derive: ({ host }) => paceOf(host),
  view: { from: 0, to: 0.11 },
  moving: { slowSpeed: 1 / 128, opensSlow: true, start: 0.0145 },
  draw: ({ host, derived, view }, viewing) => (
    <>
      <Conveyor lanes={[{ host }]} room={ROOM} slideSeconds={SLIDE_SECONDS} viewing={viewing} />
      <Journeys lanes={[{ host }]} rows={8} {...{ view, viewing }} />
      <PaceReadouts pace={derived} locale={viewing.locale} />
    </>
  ),
  numbers: PACE_NUMBERS,
});

const CAPS = { min: 30, max: 160, step: 5 };
const cappedAt = (cap: number, seconds = 0.8): ScenarioInput =>
  pipelineScenario({ ...PC, cap }, seconds);

/** A movement waits for the next frame to start, which takes half a frame on average. */
const mouseMs = ({ fps, delaySeconds }: Pace): number => (delaySeconds + 0.5 / fps) * 1e3;

let curve: DataPoint[] | undefined;

function cliffCurve(): DataPoint[] {
  const pointAt = (cap: number, seconds?: number): DataPoint => [
    cap,
    mouseMs(paceOf(runEngine(cappedAt(cap, seconds)).host)),
  ];
  curve ??= [
    ...Array.from({ length: (CAPS.max - CAPS.min) / CAPS.step + 1 }, (_, index) =>
      pointAt(CAPS.min + index * CAPS.step),
    ),
    // Just over the GPU's limit, the queue takes seconds to fill.
    pointAt(1e3 / PC.gpuMs + 1, 4),
  ].sort(([a], [b]) => a - b);
  return curve;
}

const printedWait = (pace: Pace): string => formatMs(mouseMs(pace) / 1e3);

const CliffChart = memo(function CliffChart({
  cap,
  pace,
  locale,
}: {
  cap: number;
  pace: Pace;
  locale: Locale;
}): ReactNode {
  const m = messages[locale];
  return (
    <LineChart
      description={m.cliff}
      series={[{ label: m.mouse, points: cliffCurve(), colour: 'input', part: 'mouse' }]}
      x={{ label: 'fps_max', domain: [CAPS.min, CAPS.max] }}
      y={{ label: m.mouseAxis, domain: [0, 45] }}
      rules={[{ label: m.gpuLimit, x: 1e3 / PC.gpuMs }]}
      dot={{ x: cap, y: mouseMs(pace), label: printedWait(pace) }}
      height={220}
    />
  );
});

export const cliff = defineFigure({
  id: 'cliff',
  controls: { cap: slider({ label: 'fps_max', initial: 140, ...CAPS }) },
  scenario: ({ cap }) => cappedAt(cap),
  derive: ({ host }) => paceOf(host),
  view: { from: 0.5, to: 0.7 },
  moving: { slowSpeed: 1 / 64, opensSlow: true, start: 0.509, countsFromView: true },
  draw: ({ host, derived, values }, viewing) => {
    const m = messages[viewing.locale];
    return (
      <>
        <Conveyor lanes={[{ host }]} room={ROOM} slideSeconds={SLIDE_SECONDS} viewing={viewing} />
        <CliffChart cap={values.cap} pace={derived} locale={viewing.locale} />
        <Readouts
          items={[
            { label: pipelineMessages[viewing.locale].fps, value: String(printedFps(derived)) },
            { label: m.mouseWait, value: printedWait(derived) },
          ]}
        />
      </>
    );
  },
  numbers: { fps: PACE_NUMBERS.fps, wait: ({ derived }) => printedWait(derived) },
  goals: {
    shortestWait: {
      isMet: ({ derived }) => mouseMs(derived) < 18.45,
      solution: { cap: 95 },
    },
  },
});

const FIXED_CAP = 95;
const scene = (gpuMs: number, more: { cap?: number; lowLatency?: boolean }): ScenarioInput =>
  pipelineScenario({ ...PC, gpuMs, ...more }, 0.8);

export const scenes = defineFigure({
  id: 'scenes',
  controls: { gpuMs: gpuSlider(10, 6, 20, 2) },
  scenario: ({ gpuMs }) => scene(gpuMs, { lowLatency: true }),
  derive: (run, { gpuMs }) =>
    [runEngine(scene(gpuMs, {})), runEngine(scene(gpuMs, { cap: FIXED_CAP })), run].map(
      ({ host }) => ({ host, pace: paceOf(host) }),
    ),
  view: { from: 0.5, to: 0.7 },
  moving: { slowSpeed: 1 / 64, opensSlow: true, start: 0.5185, countsFromView: true },
  draw: ({ derived }, viewing) => {
    const m = messages[viewing.locale];
    const names = [
      ['uncapped', m.noCap],
      ['capped', m.capped(FIXED_CAP)],
      ['just-in-time', m.lowLatency],
    ] as const;
    const lanes = names.map(([part, label], index) => {
      const { host, pace } = derived[index]!;
      return { host, part, label, reading: describePace(pace, viewing.locale) };
    });
    return <Conveyor lanes={lanes} room={ROOM} slideSeconds={SLIDE_SECONDS} viewing={viewing} />;
  },
  numbers: {
    cappedDelay: ({ derived }) => printedDelay(derived[1]!.pace),
    timedDelay: ({ derived }) => printedDelay(derived[2]!.pace),
    timedFps: ({ derived }) => printedFps(derived[2]!.pace),
  },
});

export const stall = defineFigure({
  id: 'gpu-stall',
  controls: {
    ms: msSlider(
      localize(messages, (m) => m.stallMs),
      60,
      0,
      80,
      10,
    ),
  },
  scenario: ({ ms }) => ({
    ...pipelineScenario(PC, 0.6),
    events: ms > 0 ? [{ type: 'hitch', stage: 'gpu', time: 0.3, ms }] : [],
  }),
  derive: ({ host }) => [...displayedFrames(host)],
  view: { from: 0.15, to: 0.55 },
  moving: { slowSpeed: 1 / 8, opensSlow: true, start: 0.36 },
  draw: (run, viewing) => <Stall run={run} viewing={viewing} />,
  numbers: {
    frameTime: ({ frames }) => formatMs(Math.max(...frames.map(({ frameTime }) => frameTime)), 0),
    ticks: ({ frames }) => Math.max(...frames.map(({ ticks }) => ticks)),
  },
});
