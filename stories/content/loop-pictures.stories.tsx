import type { Meta, StoryObj } from '@storybook/react-vite';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';
import { HostTrace } from '../../src/sim/recording/host-trace.ts';
import { ClockRibbons } from '../../content/chapters/hitches/clock-ribbons.tsx';
import { CommandPackets } from '../../content/chapters/final-tick/command-packets.tsx';
import { FrameDrift } from '../../content/chapters/limiter/frame-drift.tsx';

const nothing = new HostTrace('client', 1 / 64);
const drifting = (oversleep: number): HostTrace =>
  runEngine({ platform: 'windows', cvars: { fps_max: 200 }, costsMs: { oversleep }, duration: 1 })
    .host;
const stalled = runEngine({
  cvars: { fps_max: 60 },
  events: [{ type: 'hitch', time: 0.1, ms: 300 }],
  duration: 1,
});
const sending = (fps: number, loss: number): HostTrace =>
  runEngine({
    role: 'client',
    remoteServer: {},
    cvars: { fps_max: fps, net_fakeloss: loss },
    duration: 1,
  }).host;

export default { title: 'Loop pictures' } satisfies Meta;

export const DriftWithASpin: StoryObj = {
  render: () => <FrameDrift host={drifting(0.3)} maxSeconds={0.01} width={640} />,
};
export const DriftOffTheScale: StoryObj = {
  render: () => <FrameDrift host={drifting(15)} maxSeconds={0.01} width={640} />,
};
export const RibbonsWithLostTime: StoryObj = {
  render: () => (
    <ClockRibbons frames={stalled.frames} tickInterval={1 / 64} maxSeconds={0.6} width={640} />
  ),
  globals: { theme: 'dark', locale: 'zh' },
};
export const ChokedCommands: StoryObj = {
  render: () => <CommandPackets host={sending(40, 0)} from={0.1} width={640} />,
};
export const MostPacketsLost: StoryObj = {
  render: () => <CommandPackets host={sending(144, 70)} from={0.1} delivery width={640} />,
};
export const Empty: StoryObj = {
  render: () => (
    <>
      <FrameDrift host={nothing} maxSeconds={0.01} width={640} />
      <ClockRibbons frames={[]} tickInterval={1 / 64} maxSeconds={0.6} width={640} />
      <CommandPackets host={nothing} from={0} width={640} />
    </>
  ),
};
