import { range } from 'd3';
import gameFrameSource from 'virtual:excerpt/game-frame';
import { Span } from '../../../src/engine/events/spans.ts';
import { MAPS } from '../../../src/game/maps.ts';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatFixed } from '../../../src/i18n/format.ts';
import type { ScenarioInput } from '../../../src/sim/scenario/schema.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure, type Viewing } from '../../../src/site/book/figure/define-figure.ts';
import type { EngineRun } from '../../../src/site/book/figure/figure-run.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { GameEvent } from '../../../src/game/events.ts';
import { findGameMoment, gameMomentAt, type GameMoment } from './game-steps.ts';
import { Stepper, type CodeStep } from '../../../src/ui/code/stepper.tsx';
import { film, stillAt, type Still } from '../../../src/site/book/figure/film.ts';
import { WorldView } from '../../shared/game-figures.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { messages } from './messages.ts';
import { tickrateChoice } from '../../shared/controls.ts';

const RunTimeline = lazyView(
  async () => (await import('../../../src/site/book/figure/run-timeline.tsx')).RunTimeline,
);
const StepGrid = lazyView(async () => (await import('./step-grid.tsx')).StepGrid);

/** Above every tick rate, so that each tick has a frame, and a picture, of its own. */
const CVARS = { fps_max: 144 };
const TO_THE_BUTTON = [
  { time: 0.1, move: 'right' },
  { time: 1.35, move: 'none', use: true },
] satisfies ScenarioInput['inputs'];

const YARD_VIEW = { from: 1, to: 4.2 };

const getsThrough = (stills: readonly Still[]): boolean =>
  stills.some(({ server }) => server?.grenades.some(({ x }) => x > MAPS.yard.door.x + 20));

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
  derive: (run) => film(run, YARD_VIEW),
  view: YARD_VIEW,
  playhead: { speed: 0.5, start: 2.02 },
  draw: ({ derived }, { time, width, locale }) => (
    <>
      <WorldView
        picture={stillAt(derived, time)}
        panes={['server']}
        ghosts={[]}
        region={
          width < 600
            ? { x: 290, y: 110, width: 350, height: 180 }
            : { x: 160, y: 115, width: 480, height: 170 }
        }
      />
      <Readouts
        items={[
          {
            label: messages[locale].thisThrow,
            value: messages[locale][getsThrough(derived) ? 'through' : 'blocked'],
          },
        ]}
      />
    </>
  ),
  goals: {
    throughTheDoor: {
      isMet: ({ derived }) => getsThrough(derived),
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

type MomentName = keyof typeof messages.en.moments;
/** Causes and effects, in the order that they happened. */
type Chain = (GameMoment & { name: MomentName })[];

/** For each name in turn, the first such instant after the one found before it. */
function chainOf(
  { host }: EngineRun,
  names: readonly (MomentName & keyof typeof GameEvent)[],
): Chain {
  const chain: Chain = [];
  for (const name of names)
    chain.push({ ...findGameMoment(host, name, chain.at(-1)?.time)!, name });
  return chain;
}

function drawChain({ derived }: { derived: Chain }, { width, locale }: Viewing) {
  const moments = derived.map(({ name, ...moment }) => {
    const [label, shortLabel] = messages[locale].moments[name] as [string, string];
    return { ...moment, label, shortLabel, part: name };
  });
  return <StepGrid moments={moments} width={width} />;
}

/** The ticks between the first two moments of the chain. */
const firstGap = ({ derived }: { derived: Chain }): number => derived[1]!.tick - derived[0]!.tick;

const PAUSE_AT_SECONDS = 0.5;

export const fuse = defineFigure({
  id: 'fuse',
  controls: {
    pause: slider({
      label: localize(messages, (m) => m.pause),
      initial: 0,
      min: 0,
      max: 3,
      step: 0.25,
      unit: 's',
    }),
  },
  scenario: ({ pause }) => ({
    duration: 2 + pause,
    cvars: { ...CVARS, sv_pausable: 1 },
    inputs: [{ time: 0.2, throw: true }],
    script: [0, pause].map((after) => ({ time: PAUSE_AT_SECONDS + after, command: 'pause' })),
  }),
  derive: (run) => chainOf(run, ['GrenadeThrown', 'EntityMarked', 'EntityFreed']),
  draw: drawChain,
  numbers: {
    tick: ({ derived }) => derived[1]!.tick,
    wallTime: ({ derived }) => `${formatFixed(derived[1]!.time, 2)} s`,
  },
});

const DOOR_VIEW = { from: 1.3, to: 2.5 };

/** The trace has no instant for a door's movement, so its start and end are read from the world. */
function doorMoments(run: EngineRun): Chain {
  const stills = film(run, DOOR_VIEW);
  const firstWhen = (name: MomentName, test: (open: number) => boolean) => {
    const { frame } = stills.find(({ server }) => test(server!.doorOpen))!;
    const spans = run.host.threads.main.spansBetween(frame.time, frame.end);
    const physics = spans.find(({ span }) => span === Span.Physics)!;
    return { ...gameMomentAt(run.host, physics.end)!, name };
  };
  return [firstWhen('DoorMoved', (open) => open > 0), firstWhen('DoorOpen', (open) => open === 1)];
}

export const door = defineFigure({
  id: 'door',
  controls: { tickrate: tickrateChoice() },
  scenario: ({ tickrate }) => ({ tickrate, duration: 2.6, cvars: CVARS, inputs: TO_THE_BUTTON }),
  derive(run) {
    const chain = chainOf(run, [
      'ButtonPressed',
      'EventDelivered',
      'PropertyChanged',
      'NavMeshChanged',
    ]);
    return [...chain, ...doorMoments(run)].toSorted((a, b) => a.time - b.time);
  },
  view: DOOR_VIEW,
  draw: drawChain,
  numbers: {
    delivered: ({ derived }) => derived[1]!.tick,
    moved: ({ derived }) => derived[2]!.tick,
  },
});

const BOT_MEETS_YOU = { duration: 1, bots: 1 } satisfies ScenarioInput;
const FIVE_HITS = {
  duration: 3.3,
  strafers: 1,
  inputs: [
    { time: 0, aimAt: 1 },
    ...range(5).map((shot) => ({ time: 0.3 + shot / 5, fire: true })),
  ],
} satisfies ScenarioInput;

export const news = defineFigure({
  id: 'news',
  controls: {
    follow: choice({
      label: localize(messages, (m) => m.follow),
      initial: 'bot',
      options: [
        { value: 'bot', label: localize(messages, (m) => m.bot) },
        { value: 'kill', label: localize(messages, (m) => m.kill) },
      ],
    }),
  },
  scenario: ({ follow }) => ({ ...(follow === 'bot' ? BOT_MEETS_YOU : FIVE_HITS), cvars: CVARS }),
  derive: (run, { follow }) =>
    follow === 'bot'
      ? chainOf(run, ['BotSawEnemy', 'ShotHit', 'ClientDataChanged'])
      : chainOf(run, ['PlayerKilled', 'ClientDataChanged', 'PluginScored', 'PlayerRespawned']),
  draw: drawChain,
  numbers: { ticksToShot: firstGap },
});
