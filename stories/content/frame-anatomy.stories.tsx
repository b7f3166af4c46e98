import type { Meta, StoryObj } from '@storybook/react-vite';
import { runEngine } from '../../src/site/book/figure/figure-run.ts';
import { CallLadder, type Call } from '../../content/chapters/failures/call-ladder.tsx';
import { FrameLedger } from '../../content/shared/frame-ledger.tsx';
import { Handover } from '../../content/chapters/two-threads/handover.tsx';
import { ThreadLanes } from '../../content/chapters/two-threads/thread-lanes.tsx';

const WIDTH = 720;
const PHONE_WIDTH = 311;

const loading = runEngine({
  start: 'menu',
  duration: 1,
  script: [{ frame: 0, command: 'map yard' }],
});
const threaded = (server: number) =>
  runEngine({
    duration: 0.5,
    cvars: { host_thread_mode: 2, fps_max: 0 },
    costsMs: { server, render: 8 },
  });

const calls: Call[] = [
  { name: 'CEngine::Frame', stage: 'host', depth: 0, entered: true },
  { name: '_Host_RunFrame', stage: 'host', depth: 1, entered: true },
  { name: 'Cbuf_Execute', stage: 'host', depth: 2, entered: true },
  { name: 'SV_Frame', stage: 'server', depth: 2, entered: false },
];

export default {
  title: 'Frame anatomy',
  decorators: [
    (Story, { parameters }) => (
      <div style={{ width: parameters['width'] ?? WIDTH }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta;

const ledger = (count: number, width: number): StoryObj => ({
  parameters: { width },
  render: () => (
    <FrameLedger
      frames={loading.frames.slice(0, count)}
      noteOf={({ ticks }) => `${ticks} tick`}
      maxSeconds={1}
      width={width}
    />
  ),
});
export const Ledger = ledger(3, WIDTH);
export const LedgerOnAPhone = ledger(3, PHONE_WIDTH);
export const EmptyLedger = ledger(0, WIDTH);

export const Ladder: StoryObj = {
  render: () => (
    <CallLadder
      calls={calls}
      jump={{ to: '_Host_RunFrame', label: 'host_enddemo' }}
      width={WIDTH}
    />
  ),
};
export const EmptyLadder: StoryObj = { render: () => <CallLadder calls={[]} width={WIDTH} /> };

const threads = (server: number): StoryObj => ({
  render: () => {
    const { host, frames } = threaded(server);
    return (
      <>
        <ThreadLanes
          runs={[{ label: 'host_thread_mode 2', host, threads: ['main', 'worker'], from: 0 }]}
          seconds={0.1}
          width={WIDTH}
        />
        <Handover frames={frames} width={WIDTH} />
      </>
    );
  },
});
export const Threads = threads(5);
export const OverloadedWorker = threads(20);
export const NoThreads: StoryObj = {
  render: () => (
    <>
      <ThreadLanes runs={[]} seconds={0.1} width={WIDTH} />
      <Handover frames={[]} width={WIDTH} />
    </>
  ),
};
