import { sum } from 'd3';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs, formatShare } from '../../../src/i18n/format.ts';
import { warnOfCommands } from '../../../src/sim/settings/warnings.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { runEngine } from '../../../src/site/book/figure/figure-run.ts';
import { defineHandsOn } from '../../../src/site/book/figure/hands-on.tsx';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import { MapChange } from './map-change.tsx';
import { messages } from './messages.ts';
import { fpsSlider } from '../../shared/controls.ts';

const FrameLedger = lazyView(
  async () => (await import('../../shared/frame-ledger.tsx')).FrameLedger,
);
const SlowStart = lazyView(async () => (await import('./slow-start.tsx')).SlowStart);
const StatechartPlayground = lazyView(
  async () => (await import('./playground.tsx')).StatechartPlayground,
);
const PlaygroundLabLink = lazyView(
  async () => (await import('./playground-run.tsx')).PlaygroundLabLink,
);

/** The frame in which the later figures' command is executed. The pictures call it frame n. */
export const COMMAND_FRAME = 1;

const commandChoice = <const Line extends string>(initial: Line, lines: readonly Line[]) =>
  choice({
    label: localize(messages, (m) => m.command),
    initial,
    options: lines.map((value) => ({ value, label: value.split(' ')[0] })),
  });

export const route = defineHandsOn({
  id: 'route',
  controls: {
    command: {
      ...commandChoice('map depot', ['map depot', 'changelevel depot', 'disconnect', 'quit']),
      label: localize(messages, (m) => m.recorded),
    },
  },
  scenario: ({ command }) => ({
    role: 'singleplayer',
    strafers: 1,
    cvars: { fps_max: 60 },
    costsMs: { load: 1200 },
    script: [{ time: 1.5, command }],
    duration: 5,
  }),
  view: { from: 0, to: 5 },
  moving: { slowSpeed: 1 / 10, start: 2 },
  onLaunch: warnOfCommands,
  prompt: localize(messages, (m) => m.prompt),
  draw: ({ takes: [take] }, { time }) => <MapChange take={take} time={time} />,
});

export const playground = defineFigure({
  id: 'playground',
  controls: {},
  // The picture runs the state machine by itself, and its link makes a run of the reader's moves.
  scenario: () => ({ role: 'singleplayer', duration: 2 }),
  draw: (_, { moves, setMoves }) => <StatechartPlayground moves={moves} setMoves={setMoves} />,
  labLink: (moves) => <PlaygroundLabLink moves={moves} />,
});

const MAX_LOAD_MS = 1000;

export const bill = defineFigure({
  id: 'bill',
  controls: {
    kind: choice({
      label: localize(messages, (m) => m.kind),
      initial: 'firstMap',
      options: [
        { value: 'firstMap', label: localize(messages, (m) => m.firstMap) },
        { value: 'changelevel' },
        { value: 'laterMap', label: localize(messages, (m) => m.laterMap) },
      ],
    }),
    load: slider({
      label: localize(messages, (m) => m.loadTakes),
      initial: 500,
      min: 100,
      max: MAX_LOAD_MS,
      step: 50,
      unit: 'ms',
    }),
  },
  scenario: ({ kind, load }) => ({
    role: 'singleplayer',
    start: kind === 'firstMap' ? 'menu' : 'ingame',
    cvars: { fps_max: 60 },
    costsMs: { load },
    script: [
      { frame: COMMAND_FRAME, command: kind === 'changelevel' ? 'changelevel depot' : 'map depot' },
    ],
    duration: 1.3,
  }),
  derive: ({ frames }) => ({
    loading: frames[COMMAND_FRAME + 1]!,
    after: frames[COMMAND_FRAME + 2]!,
  }),
  draw: ({ frames }, { width, locale }) => (
    <FrameLedger
      frames={frames.slice(COMMAND_FRAME, COMMAND_FRAME + 4)}
      noteOf={({ index, ticks }) =>
        index === COMMAND_FRAME ? messages[locale].typed : messages[locale].ticks(ticks)
      }
      maxSeconds={(MAX_LOAD_MS * 1.06) / 1e3}
      width={width}
    />
  ),
  numbers: {
    staleFrameTime: ({ derived }) => formatMs(derived.loading.frameTime),
    work: ({ derived }) => formatMs(derived.loading.end - derived.loading.time),
    lateFrameTime: ({ derived }) => formatMs(derived.after.frameTime),
    lateTicks: ({ derived }) => derived.after.ticks,
  },
});

const WINDOW_SECONDS_SHOWN = 2.2;
/** Skips the frame whose frame time includes the load, which would be far off the chart. */
const FIRST_SHOWN_FRAME = COMMAND_FRAME + 3;

function gameSpeed(frames: readonly Frame[]): number {
  return sum(frames, (frame) => frame.hostFrameTime) / sum(frames, (frame) => frame.frameTime);
}

export const shortFrames = defineFigure({
  id: 'window',
  controls: {
    command: commandChoice('changelevel depot', [
      'changelevel depot',
      'changelevel2 depot',
      'map depot',
    ]),
    fps: fpsSlider(40, 30, 144),
  },
  scenario: ({ command, fps }) => ({
    role: 'singleplayer',
    cvars: { fps_max: fps },
    costsMs: { load: 200 },
    script: [{ frame: COMMAND_FRAME, command }],
    duration: 2.6,
  }),
  derive: ({ frames, scenario }) => ({
    frames: frames.slice(FIRST_SHOWN_FRAME),
    // A later new game opens no window.
    unshortened: runEngine({
      ...scenario,
      script: [{ frame: COMMAND_FRAME, command: 'map depot' }],
    }).frames.slice(FIRST_SHOWN_FRAME),
  }),
  view: ({ frames }) => {
    const from = frames[FIRST_SHOWN_FRAME]!.time;
    return { from, to: from + WINDOW_SECONDS_SHOWN };
  },
  moving: { slowSpeed: 1 / 4, start: 0.65, countsFromView: true },
  draw: ({ derived, host, values }, viewing) => (
    <SlowStart
      {...derived}
      command={values.command.split(' ')[0]!}
      seconds={WINDOW_SECONDS_SHOWN}
      tickInterval={host.tickInterval}
      viewing={viewing}
    />
  ),
  numbers: {
    speed: ({ derived }) => formatShare(gameSpeed(derived.frames.slice(0, 10))),
  },
  goals: {
    fullSpeed: {
      isMet: ({ values, derived }) =>
        values.command !== 'map depot' && !derived.frames.some(({ shortened }) => shortened),
      solution: { fps: 70 },
    },
  },
});
