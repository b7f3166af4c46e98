import { sum } from 'd3';
import { localize } from '../../../src/i18n/catalogue.ts';
import { formatMs, formatShare } from '../../../src/i18n/format.ts';
import { choice, slider } from '../../../src/site/book/figure/controls.ts';
import { defineFigure } from '../../../src/site/book/figure/define-figure.ts';
import { lazyView } from '../../../src/site/book/figure/lazy.tsx';
import { frameAt, type Frame } from '../../../src/sim/recording/frames.ts';
import { Readouts } from '../../../src/ui/charts/readouts.tsx';
import { Statechart } from '../../../src/features/host-state/statechart.tsx';
import { messages } from './messages.ts';
import { LineChart } from '../../shared/lazy-charts.ts';
import { fpsSlider } from '../../shared/controls.ts';

const FrameLedger = lazyView(
  async () => (await import('../../shared/frame-ledger.tsx')).FrameLedger,
);
const StatechartPlayground = lazyView(
  async () => (await import('./playground.tsx')).StatechartPlayground,
);
const PlaygroundLabLink = lazyView(
  async () => (await import('./playground-run.tsx')).PlaygroundLabLink,
);

/** The frame in which each figure's command is executed. The pictures call it frame n. */
export const COMMAND_FRAME = 1;

const commandChoice = <const Line extends string>(initial: Line, lines: readonly Line[]) =>
  choice({
    label: localize(messages, (m) => m.command),
    initial,
    options: lines.map((value) => ({ value, label: value.split(' ')[0] })),
  });

export const route = defineFigure({
  id: 'route',
  controls: {
    command: commandChoice('map depot', ['map depot', 'changelevel depot', 'disconnect', 'quit']),
  },
  scenario: ({ command }) => ({
    role: 'singleplayer',
    cvars: { fps_max: 60 },
    costsMs: { load: 60 },
    script: [{ frame: COMMAND_FRAME, command }],
    duration: 0.3,
  }),
  view: { from: 0.02, to: 0.15 },
  playhead: { speed: 0.015, start: 0.0345 },
  draw: ({ host }, { time, locale }) => {
    const m = messages[locale];
    const frame = frameAt(host, time);
    const isWorking = frame !== null && time < frame.end;
    const isOver = host.quit !== null && frame?.index === host.frames.length - 1;
    const idle = isOver ? m.closed : m.asleep;
    return (
      <>
        <Statechart host={host} time={time} />
        <Readouts
          items={[
            { label: m.frame, value: String(frame?.index ?? 0) },
            { label: m.engineIs, value: isWorking ? m.working : idle },
          ]}
        />
      </>
    );
  },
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
  // Skips the frame whose frame time includes the load, which would be far off the chart.
  derive: ({ frames }) => frames.slice(COMMAND_FRAME + 3),
  draw: ({ derived: frames, host }, { locale }) => {
    const m = messages[locale];
    const points = (seconds: (frame: Frame) => number) =>
      frames
        .map((frame) => [frame.time - frames[0]!.time, seconds(frame) * 1e3] as const)
        .filter(([time]) => time <= WINDOW_SECONDS_SHOWN);
    return (
      <LineChart
        description={m.window}
        x={{ label: m.sinceLoad, domain: [0, WINDOW_SECONDS_SHOWN] }}
        y={{ label: m.eachFrame, domain: [0, 40] }}
        rules={[{ y: host.tickInterval * 1e3, label: '1 tick' }]}
        series={[
          {
            label: m.passed,
            colour: 'ink-soft',
            dashed: true,
            part: 'passed',
            points: points((frame) => frame.frameTime),
          },
          {
            label: m.counted,
            colour: 'server',
            step: true,
            part: 'counted',
            points: points((frame) => frame.hostFrameTime),
          },
        ]}
      />
    );
  },
  numbers: {
    speed: ({ derived }) => formatShare(gameSpeed(derived.slice(0, 10))),
  },
  goals: {
    fullSpeed: {
      isMet: ({ values, derived }) =>
        values.command !== 'map depot' && !derived.some(({ shortened }) => shortened),
      solution: { fps: 70 },
    },
  },
});
