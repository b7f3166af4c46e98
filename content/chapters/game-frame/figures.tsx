import { range } from 'd3';
import gameFrameSource from 'virtual:excerpt/game-frame';
import { Span } from '../../../src/engine/events/spans.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure, type FigureRun } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import type { Take } from '../../../src/site/book/figure/live-takes.ts';
import type { PanePicture } from '../../../src/game/picture.ts';
import { Strips, type Strip } from '../../../src/ui/charts/strips.tsx';
import { Button } from '../../../src/ui/controls/button.tsx';
import { chainOf, type Chain, type Followed } from './chains.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { GameEvent } from '../../../src/game/events.ts';
import { findGameMoment } from './game-steps.ts';
import { Stepper, type CodeStep } from '../../../src/ui/code/stepper.tsx';
import { film, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { WorldView } from '../../shared/game-figures.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';
import { tickrateChoice } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);
const CauseAndEffect = lazyView(
  async () => (await import('./cause-and-effect.tsx')).CauseAndEffect,
);

/** Above every tick rate, so that each tick has a frame, and a picture, of its own. */
const CVARS = { fps_max: 144 };
const TO_THE_BUTTON = [
  { time: 0.1, move: 'right' },
  { time: 1.35, move: 'none', use: true },
] satisfies ScenarioInput['inputs'];

const YARD_VIEW = { from: 1, to: 4.2 };

const getsThrough = (stills: readonly Still[]): boolean =>
  stills.some(({ server }) => server?.grenades.some(({ x }) => x > MAPS.yard.door.x + 20));

const TIMERS = [
  { name: 'light', part: 'button', read: (pane: PanePicture) => Number(pane.buttonLit) },
  { name: 'door', part: 'door', read: (pane: PanePicture) => pane.doorOpen },
  { name: 'grenade', part: 'grenade', read: (pane: PanePicture) => pane.grenades.length },
] as const;

/** Only the samples at which a timer changes, and the two ends. */
function timerSeries(
  stills: readonly Still[],
  { part, read }: (typeof TIMERS)[number],
): Strip['series'] {
  const samples = stills
    .map(({ frame, server }) => [frame.time, read(server!)] as const)
    .filter(([, value], index, all) => value !== all[index - 1]?.[1] || index === all.length - 1);
  return [{ shape: 'steps', colour: 'stage-server', part, samples }];
}

export const yard = defineFigure({
  id: 'yard',
  controls: {
    throwAt: slider({
      label: localize(messages, (m) => m.throwAt),
      initial: 1.9,
      min: 1.4,
      max: 2.6,
      step: 0.05,
      unit: 's',
    }),
  },
  scenario: ({ throwAt }) => ({
    duration: YARD_VIEW.to,
    cvars: CVARS,
    inputs: [...TO_THE_BUTTON, { time: throwAt, throw: true }],
  }),
  derive(run) {
    const stills = film(run, YARD_VIEW);
    const timers = TIMERS.map((timer) => ({
      name: timer.name,
      series: timerSeries(stills, timer),
    }));
    return { stills, timers, isThrough: getsThrough(stills) };
  },
  view: YARD_VIEW,
  moving: { slowSpeed: 1 / 4, start: 2.02 },
  draw: ({ derived }, { time, width, locale, seek }) => (
    <>
      <WorldView
        picture={stillAt(derived.stills, time)}
        panes={['server']}
        ghosts={[]}
        region={
          width < 600
            ? { x: 290, y: 110, width: 350, height: 180 }
            : { x: 160, y: 115, width: 480, height: 170 }
        }
      />
      <Strips
        {...{ time, width }}
        view={YARD_VIEW}
        description={messages[locale].timers.chart}
        onScrub={seek}
        strips={derived.timers.map(({ name, series }) => ({
          label: messages[locale].timers[name],
          domain: [0, 1],
          height: 16,
          series,
        }))}
      />
      <Readouts
        items={[
          {
            label: messages[locale].thisThrow,
            value: messages[locale][derived.isThrough ? 'through' : 'blocked'],
          },
        ]}
      />
    </>
  ),
  goals: {
    throughTheDoor: {
      isMet: ({ derived }) => derived.isThrough,
      solution: { throwAt: 2.2 },
    },
  },
});

const STEPPED_LINES = [
  "List'); // 1",
  'Span.PreThink',
  'Span.StartFrame',
  'Span.NavMesh',
  'runThinkFunctions',
  'Span.PostThink',
  'Span.EventQueue',
  "List'); // 6",
  "Data'); // 6",
  'Span.EndFrame',
  'Span.PropertyEvents',
];

function explosionFrame({ host }: EngineRun) {
  const { time } = findGameMoment(host, 'EntityMarked')!;
  return host.threads.main.stackAt(time).find(({ span }) => span === Span.GameFrame)!;
}

function stepsThroughExplosion(run: EngineRun): CodeStep[] {
  const { start, end, depth } = explosionFrame(run);
  const spans = run.host.threads.main.spansBetween(start, end).filter((span) => span.depth > depth);
  const count = (name: keyof typeof GameEvent, time: number): number =>
    run.host.instants(name).rowAt(time) + 1;
  const { time: frameTime } = run.frames[run.host.frames.rowAt(start)]!;
  const stateAt = (time: number) => ({
    grenades: String(count('GrenadeThrown', time) - count('EntityFreed', time)),
    marked: String(count('EntityMarked', time) - count('EntityFreed', time)),
    clientUpdates: String(count('ClientDataChanged', time) - count('ClientDataChanged', frameTime)),
  });
  return spans.map((span, index) => {
    const [before, variables] = [stateAt(span.start), stateAt(span.end)];
    const names = Object.keys(variables) as (keyof typeof variables)[];
    const changed = names.find((name) => variables[name] !== before[name]);
    return { time: span.end, line: STEPPED_LINES[index]!, variables, changed };
  });
}

export const explosion = defineFigure({
  id: 'explosion',
  controls: {},
  scenario: () => ({
    duration: 1.6,
    cvars: CVARS,
    inputs: [
      { time: 0.2, throw: true },
      { time: 0.5, move: 'right' },
      { time: 1.05, move: 'none' },
    ],
  }),
  view: (run) => {
    const { start, end } = explosionFrame(run);
    return { from: start, to: end };
  },
  steps: stepsThroughExplosion,
  draw: (run, viewing) => (
    <>
      <RunTimeline
        run={run}
        viewing={viewing}
        tracks={['main']}
        depths={[6, 7]}
        label={messages[viewing.locale].calls}
      />
      <Stepper excerpt={gameFrameSource} step={viewing.step} />
    </>
  ),
});

interface Story {
  scenario: ScenarioInput;
  /** It starts just before the cause, so that the reader can take its place. */
  view: { from: number; to: number };
  /** What the reader's press does, at once or at these times. */
  inputs: { time?: number; use?: true; throw?: true; fire?: true }[];
  pauseTime: number;
}

const FIVE_SHOTS = range(5).map((shot) => ({ time: 0.3 + shot / 5, fire: true as const }));

const STORIES: Record<Followed, Story> = {
  door: {
    scenario: { inputs: TO_THE_BUTTON },
    view: { from: 1.34, to: 2.9 },
    inputs: [{ use: true }],
    pauseTime: 1.6,
  },
  grenade: {
    scenario: { inputs: [{ time: 0.2, throw: true }] },
    view: { from: 0.1, to: 2 },
    inputs: [{ throw: true }],
    pauseTime: 0.5,
  },
  // The pause comes after its shot, since an earlier one changes its luck.
  bot: { scenario: { bots: 1 }, view: { from: 0, to: 1.1 }, inputs: [], pauseTime: 0.7 },
  kill: {
    scenario: { strafers: 1, inputs: [{ time: 0, aimAt: 1 }, ...FIVE_SHOTS] },
    view: { from: 0.2, to: 3.6 },
    inputs: FIVE_SHOTS,
    pauseTime: 1.6,
  },
};

const chainIn = ({ derived, values }: FigureRun<{ follow: Followed }, Take[]>): Chain =>
  chainOf(derived[0]!, values.follow);

export const door = defineHandsOn({
  id: 'door',
  controls: {
    follow: choice({
      label: localize(messages, (m) => m.follow),
      initial: 'door',
      options: (['door', 'grenade', 'bot', 'kill'] as const).map((value) => ({
        value,
        label: localize(messages, (m) => m.followed[value]),
      })),
    }),
    tickrate: tickrateChoice(),
    pause: slider({
      label: localize(messages, (m) => m.pause),
      initial: 0,
      min: 0,
      max: 3,
      step: 0.25,
      unit: 's',
    }),
  },
  scenario({ follow, tickrate, pause }) {
    const { scenario, view, pauseTime } = STORIES[follow];
    const toggles = pause > 0 ? [pauseTime, pauseTime + pause] : [];
    return {
      ...scenario,
      tickrate,
      duration: view.to + pause,
      cvars: { ...CVARS, sv_pausable: 1 },
      script: toggles.map((time) => ({ time, command: 'pause' })),
    };
  },
  view: ({ follow, pause }) => ({ ...STORIES[follow].view, to: STORIES[follow].view.to + pause }),
  moving: { slowSpeed: 1 / 8, start: 2.6 },
  prompt: localize(messages, (m) => m.prompt),
  pad: (hands, { follow }, locale) => (
    <>
      <Button
        variant="primary"
        onClick={() => {
          hands.restart();
          for (const input of STORIES[follow].inputs) hands.add(input);
        }}
      >
        {messages[locale].setOff[follow]}
      </Button>
      <Button onClick={() => hands.add({ command: 'pause' })}>
        {messages[locale].togglePause}
      </Button>
    </>
  ),
  draw: ({ takes, values }, viewing) => (
    <CauseAndEffect take={takes[0]} followed={values.follow} viewing={viewing} />
  ),
  numbers: {
    secondTick: (run) => chainIn(run)[1]!.tick,
    thirdTick: (run) => chainIn(run)[2]!.tick,
    secondWallTime: (run) => `${formatFixed(chainIn(run)[1]!.time, 2)} s`,
    firstGap: (run) => chainIn(run)[1]!.tick - chainIn(run)[0]!.tick,
  },
});
