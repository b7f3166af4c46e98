import type { Meta, StoryObj } from '@storybook/react-vite';
import { range } from 'd3';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { summarize } from '../../src/sim/recording/summary.ts';
import { FrameBars } from '../../content/shared/frame-bars.tsx';
import { LineChart, type DataPoint } from '../../src/ui/charts/line-chart.tsx';
import { TickStrip } from '../../content/chapters/slicing-time/tick-strip.tsx';
import { HostTrace } from '../../src/sim/recording/host-trace.ts';

const hostAt = (fps: number, hitchMs = 0, tickrate = 64): HostTrace =>
  runScenario({
    tickrate,
    duration: 1,
    cvars: { fps_max: fps },
    events: hitchMs > 0 ? [{ type: 'hitch', time: 0.2, ms: hitchMs }] : [],
  }).hosts[0];

const nothing = new HostTrace('listen', 1 / 64);
const stalled = hostAt(100, 300, 128);
const clocks = range(stalled.frames.length).map((frame) => ({
  wall: stalled.frames.columns.time.at(frame),
  game: summarize(stalled, 0, frame + 1).gameTime,
}));
const withoutTick = (tickrate: number): DataPoint[] =>
  range(60, 401, 20).map((fps) => {
    const { framesWithoutTick, frames } = summarize(hostAt(fps, 0, tickrate));
    return [fps, (framesWithoutTick / frames) * 100];
  });

export default { title: 'Charts' } satisfies Meta;

export const Digits: StoryObj = {
  render: () => (
    <>
      <TickStrip host={hostAt(144)} label="144 fps" time={0.05} />
      <TickStrip host={hostAt(60)} label="60 fps" count={24} />
      <TickStrip host={stalled} />
    </>
  ),
};

export const Bars: StoryObj = {
  render: () => (
    <FrameBars host={hostAt(100, 40)} from={0.1} rules={[{ seconds: 1 / 64, label: 'one tick' }]} />
  ),
};

export const BarOffTheChart: StoryObj = {
  render: () => <FrameBars host={stalled} from={0.1} count={120} topSeconds={0.02} time={0.15} />,
};

export const GameTimeAgainstWallTime: StoryObj = {
  render: () => (
    <LineChart
      description="Game time falls behind wall time at a hitch, and stays behind."
      x={{ label: 'wall time (s)' }}
      y={{ label: 'time (s)' }}
      series={[
        {
          label: 'wall time',
          points: clocks.map(({ wall }) => [wall, wall]),
          colour: 'ink-soft',
          dashed: true,
        },
        {
          label: 'game time',
          points: clocks.map(({ wall, game }) => [wall, game]),
          colour: 'server',
          step: true,
        },
      ]}
      rules={[{ x: 0.2, label: 'hitch' }]}
    />
  ),
};

export const MeasureAgainstFpsMax: StoryObj = {
  render: () => {
    const points = withoutTick(64);
    const [x, y] = points[3]!;
    return (
      <LineChart
        description="The higher the frame rate, the more frames run no tick."
        x={{ label: 'fps_max', log: true, ticks: [60, 64, 128, 200, 300, 400] }}
        y={{ label: 'frames without a tick', domain: [0, 100], format: (value) => `${value}%` }}
        series={[
          { label: '64 tick', points, colour: 'accent' },
          { label: '128 tick, as on other servers', points: withoutTick(128) },
        ]}
        dot={{ x, y, label: `${x} fps` }}
      />
    );
  },
};

export const Empty: StoryObj = {
  render: () => (
    <>
      <TickStrip host={nothing} count={24} />
      <FrameBars host={nothing} />
      <LineChart description="Nothing" x={{ label: 'x' }} y={{ label: 'y' }} series={[]} />
    </>
  ),
};
