import { localize } from '../../../src/i18n/catalogue.ts';
import { formatFixed, formatMs, formatShare } from '../../../src/i18n/format.ts';
import { csgoRunOf, csgoScenario } from '../../../src/sim/engines/csgo.ts';
import type { LoopRun } from '../../../src/sim/engines/loop-run.ts';
import { runLoop } from '../../../src/sim/engines/run-loop.ts';
import { accumulator, semiFixedStep, variableStep } from '../../../src/sim/engines/textbook.ts';
import { jump, poseAfter, stepLengths, stepsBy, throwAt, type Jump } from './toy-physics.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure, type Viewing } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine, type EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import { messages as enginesMessages } from '../../../src/features/engines/messages.ts';
import { FlightLanes } from './flight-lanes.tsx';
import { JumpArcs } from './jump-arcs.tsx';
import { GrenadeScene, LedgeScene } from './scenes.tsx';
import { Race } from '../../shared/race.tsx';
import { stepCostSlider } from '../../shared/controls.ts';
import { loadWithStepCost } from '../../shared/machines.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';

const StepStrips = lazyView(
  async () => (await import('../../../src/features/engines/step-strips.tsx')).StepStrips,
);

const LOOPS = { variable: variableStep, 'semi-fixed': semiFixedStep, accumulator };
type LoopName = keyof typeof LOOPS;

/** What a textbook loop would do with the frames of a run. */
function replayIn(loop: LoopName, { frames }: EngineRun): LoopRun {
  return runLoop(LOOPS[loop](), { frameTimes: frames.map(({ frameTime }) => frameTime) });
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
  loops: { own: LoopRun; other: LoopRun };
}

let friendsRun: EngineRun | undefined;

function jumpsIn(loop: LoopName, run: EngineRun): Jumps {
  const friend = (friendsRun ??= runEngine(machineAt({ fps: FRIEND_FPS })));
  const loops = { own: replayIn(loop, run), other: replayIn(loop, friend) };
  return { own: jump(stepLengths(loops.own)), other: jump(stepLengths(loops.other)), loops };
}

/** The jump, and a moment in which to see how it ended. */
const JUMP_VIEW = { from: 0, to: 1.5 };
const JUMP_MOTION = { slowSpeed: 1 / 4, start: 0.62 };

function drawJumps({ derived }: { derived: Jumps }, { width, locale, time }: Viewing) {
  const m = messages[locale];
  const friend = m.friend(FRIEND_FPS);
  const poseOf = (who: 'own' | 'other') =>
    poseAfter(derived[who], LEDGE_UNITS, stepsBy(derived.loops[who], time));
  return (
    <>
      <div className="scene">
        <LedgeScene
          jumpers={[
            { label: m.you, part: 'own-jump', colour: 'stage-server-text', pose: poseOf('own') },
            { label: friend, part: 'other-jump', colour: 'ink-soft', pose: poseOf('other') },
          ]}
          ledge={LEDGE_UNITS}
          width={width}
        />
      </div>
      <JumpArcs
        own={derived.own}
        ownLabel={m.you}
        other={derived.other}
        otherLabel={friend}
        ledge={LEDGE_UNITS}
        time={time}
        width={width}
      />
    </>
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
  view: JUMP_VIEW,
  moving: JUMP_MOTION,
  draw: drawJumps,
  numbers: PEAKS,
  goals: {
    ledge: { isMet: (run) => Number(PEAKS.own(run)) >= LEDGE_UNITS, solution: { fps: 60 } },
  },
});

const WALL = { near: 130, far: 154 };
const REACH_UNITS = 250;
const TARGET_UNITS = 229;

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
    (['variable', 'semi-fixed'] as const).map((part) => {
      const loop = replayIn(part, run);
      return { part, loop, ...throwAt(WALL, stepLengths(loop)) };
    }),
  view: { from: 0, to: 0.36 },
  moving: { slowSpeed: 1 / 10, opensSlow: true, start: 0.2 },
  draw: ({ derived }, { width, locale, time }) => {
    const lanes = derived.map((lane) => {
      const taken = Math.min(stepsBy(lane.loop, time), lane.places.length - 1);
      const label = enginesMessages[locale].names[lane.part];
      return { ...lane, label, taken, place: lane.places[taken]! };
    });
    const course = { wall: WALL, reach: REACH_UNITS, width };
    return (
      <>
        <div className="scene">
          <GrenadeScene throws={lanes} target={TARGET_UNITS} {...course} />
        </div>
        <FlightLanes lanes={lanes} {...course} />
      </>
    );
  },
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
  view: JUMP_VIEW,
  moving: JUMP_MOTION,
  draw: drawJumps,
  numbers: PEAKS,
});

const SPIRAL_SECONDS = 4;

function overloaded({ cost }: { cost: number }): ScenarioInput {
  return csgoScenario(loadWithStepCost(cost, SPIRAL_SECONDS));
}

/** The game time of each picture shown so far. A frame's picture is ready when the next frame starts. */
function picturesBy({ time, drawnTime }: LoopRun, now: number): { shown: number[]; since: number } {
  const count = Math.max(
    0,
    time.findLastIndex((start) => start <= now),
  );
  return { shown: Array.from(drawnTime.subarray(0, count)), since: Math.min(now, time[count]!) };
}

export const spiral = defineFigure({
  id: 'spiral',
  controls: { cost: stepCostSlider(20, 2, 24) },
  scenario: overloaded,
  derive: ({ host }, { cost }) => {
    const unclamped = runLoop(accumulator(), loadWithStepCost(cost, SPIRAL_SECONDS));
    const csgo = csgoRunOf(host);
    const lanes = [
      { id: 'accumulator', run: unclamped },
      { id: 'csgo', run: csgo },
    ] as const;
    return { unclamped, csgo, lanes };
  },
  view: { from: 0, to: SPIRAL_SECONDS },
  moving: { slowSpeed: 1 / 4, start: 3.6 },
  draw: ({ derived: { lanes }, summary }, { locale, time, width }) => (
    <>
      <Race
        width={width}
        description={messages[locale].race}
        lanes={lanes.map(({ id, run }) => {
          const { shown, since } = picturesBy(run, time);
          return {
            label: enginesMessages[locale].names[id],
            reading: messages[locale].heldFor(formatMs(time - since, 0)),
            part: id,
            colour: 'stage-server-text',
            places: shown.map((gameTime) => gameTime / SPIRAL_SECONDS),
            ghost: time / SPIRAL_SECONDS,
          };
        })}
      />
      <StepStrips lanes={lanes} range={{ start: 0, end: SPIRAL_SECONDS }} time={time} />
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
