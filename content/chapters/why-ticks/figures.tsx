import { localize, type Locale } from '../../../src/i18n/catalogue.ts';
import { formatFixed, formatMs, formatShare } from '../../../src/i18n/format.ts';
import { csgoRunOf, csgoScenario } from '../../../src/sim/engines/csgo.ts';
import { runLoop } from '../../../src/sim/engines/run-loop.ts';
import { accumulator, semiFixedStep, variableStep } from '../../../src/sim/engines/textbook.ts';
import { jump, stepLengths, throwAt, type Jump } from './toy-physics.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import { messages as enginesMessages } from '../../../src/features/engines/messages.ts';
import { FlightLanes } from './flight-lanes.tsx';
import { JumpArcs } from './jump-arcs.tsx';
import { stepCostSlider } from '../../shared/controls.ts';
import { loadWithStepCost } from '../../shared/machines.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';

const StepStrips = lazyView(
  async () => (await import('../../../src/features/engines/step-strips.tsx')).StepStrips,
);

const LOOPS = { variable: variableStep, 'semi-fixed': semiFixedStep, accumulator };
type LoopName = keyof typeof LOOPS;

/** The steps that a textbook loop would take through the frames of a run. */
function stepsOf(loop: LoopName, { frames }: EngineRun): number[] {
  const frameTimes = frames.map(({ frameTime }) => frameTime);
  return stepLengths(runLoop(LOOPS[loop](), { frameTimes }));
}

const FRIEND_FPS = 300;
const LEDGE_UNITS = 54;

const yourFps = slider({
  label: localize(messages, (m) => m.yourFps),
  initial: 20,
  min: 10,
  max: FRIEND_FPS,
  scale: 'log',
  marks: [10, 30, 60, 144, 300],
  unit: 'fps',
});

// Only a single-player game may be capped under 30 fps.
function machineAt({ fps }: { fps: number }): ScenarioInput {
  return { role: 'singleplayer', cvars: { fps_max: fps }, duration: 1 };
}

interface Jumps {
  own: Jump;
  other: Jump;
}

function jumpsIn(loop: LoopName, run: EngineRun): Jumps {
  const friend = runEngine(machineAt({ fps: FRIEND_FPS }));
  return { own: jump(stepsOf(loop, run)), other: jump(stepsOf(loop, friend)) };
}

function drawJumps(
  { derived: { own, other } }: { derived: Jumps },
  { width, locale }: { width: number; locale: Locale },
) {
  const m = messages[locale];
  return (
    <JumpArcs
      own={{ ...own, label: m.you }}
      other={{ ...other, label: m.friend(FRIEND_FPS) }}
      ledge={LEDGE_UNITS}
      width={width}
    />
  );
}

const PEAKS = {
  own: ({ derived }: { derived: Jumps }) => formatFixed(derived.own.peak, 1),
  other: ({ derived }: { derived: Jumps }) => formatFixed(derived.other.peak, 1),
};

export const unfair = defineFigure({
  id: 'unfair',
  labLink: false,
  controls: { fps: yourFps },
  scenario: machineAt,
  derive: (run) => jumpsIn('variable', run),
  draw: drawJumps,
  numbers: PEAKS,
  goals: {
    ledge: { isMet: (run) => Number(PEAKS.own(run)) >= LEDGE_UNITS, solution: { fps: 60 } },
  },
});

const WALL = { near: 130, far: 154 };
const REACH_UNITS = 250;

export const tunnel = defineFigure({
  id: 'tunnel',
  labLink: false,
  controls: {
    hitch: slider({
      label: localize(messages, (m) => m.hitch),
      initial: 70,
      min: 0,
      max: 100,
      step: 5,
      unit: 'ms',
    }),
  },
  scenario: ({ hitch }) => ({
    frameTimes: Array.from({ length: 14 }, (_, frame) => (20 + (frame === 5 ? hitch : 0)) / 1e3),
  }),
  derive: (run) =>
    (['variable', 'semi-fixed'] as const).map((part) => ({
      part,
      ...throwAt(WALL, stepsOf(part, run)),
    })),
  draw: ({ derived }, { width, locale }) => (
    <FlightLanes
      lanes={derived.map((lane) => ({ ...lane, label: enginesMessages[locale].names[lane.part] }))}
      wall={WALL}
      reach={REACH_UNITS}
      width={width}
    />
  ),
});

export const fair = defineFigure({
  id: 'fair',
  labLink: false,
  controls: {
    fps: yourFps,
    loop: choice<LoopName>({
      label: localize(messages, (m) => m.loop),
      initial: 'accumulator',
      options: (['variable', 'semi-fixed', 'accumulator'] as const).map((value) => ({
        value,
        label: localize(messages, (m) => m.loops[value]),
      })),
    }),
  },
  scenario: machineAt,
  derive: (run, { loop }) => jumpsIn(loop, run),
  draw: drawJumps,
  numbers: PEAKS,
});

const SPIRAL_SECONDS = 2;

function overloaded({ cost }: { cost: number }): ScenarioInput {
  return csgoScenario(loadWithStepCost(cost, SPIRAL_SECONDS));
}

export const spiral = defineFigure({
  id: 'spiral',
  controls: { cost: stepCostSlider(20, 2, 24) },
  scenario: overloaded,
  derive: ({ host }, { cost }) => ({
    unclamped: runLoop(accumulator(), loadWithStepCost(cost, SPIRAL_SECONDS)),
    csgo: csgoRunOf(host),
  }),
  draw: ({ derived, summary }, { locale }) => (
    <>
      <StepStrips
        lanes={[
          { id: 'accumulator', run: derived.unclamped },
          { id: 'csgo', run: derived.csgo },
        ]}
        range={{ start: 0, end: SPIRAL_SECONDS }}
      />
      <Readouts items={[{ label: messages[locale].clamped, value: formatMs(summary.lostTime) }]} />
    </>
  ),
  numbers: {
    tick: ({ host }) => formatMs(host.tickInterval),
    mostUnclamped: ({ derived }) => Math.max(...derived.unclamped.steps),
    mostClamped: ({ derived }) => Math.max(...derived.csgo.steps),
    speed: ({ summary }) =>
      formatShare(Math.round((100 * summary.gameTime) / summary.wallTime) / 100),
  },
  goals: {
    keepUp: {
      isMet: ({ summary, values }) =>
        summary.lostTime === 0 &&
        runEngine(overloaded({ cost: values.cost + 1 })).summary.lostTime > 0,
      solution: { cost: 14 },
    },
  },
});
