import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { CaptureBuilder, NO_IDENTITY } from '../../src/formats/capture/capture-builder.ts';
import { reportOn } from '../../src/features/captures/report/report.ts';
import { CaptureReportView } from '../../src/features/captures/capture-report.tsx';
import { CaptureSource } from '../../src/features/captures/capture-source.tsx';
import { StreamPicker } from '../../src/features/captures/opened-capture.tsx';
import type { CaptureStream } from '../../src/formats/capture/capture.ts';

const nothing = (): void => {};

function streamOf(
  frames: number,
  msOf: (frame: number) => number,
  application = '',
): CaptureStream {
  const capture = new CaptureBuilder();
  const draft = capture.addStream({ ...NO_IDENTITY, application });
  for (let frame = 0; frame < frames; frame++) capture.addFrame(draft, msOf(frame));
  return capture.finish('list').streams[0]!;
}

function argsFor(stream: CaptureStream, tickrate = 64): ComponentProps<typeof CaptureReportView> {
  const { frameTimesMs, warnings } = stream;
  return { frameTimesMs, warnings, report: reportOn(stream, { tickrate }), onShow: nothing };
}

const uncapped = streamOf(
  4000,
  (n) => (n === 2600 ? 42 : 4.6 + Math.sin(n / 170) + Math.sin(n * n) / 2),
  'csgo.exe',
);
const vsync = streamOf(600, (n) => 1000 / 60 + Math.sin(n * n) / 5, 'dwm.exe');

export default {
  title: 'Capture',
  component: CaptureReportView,
  args: argsFor(uncapped, 128),
} satisfies Meta<typeof CaptureReportView>;
type Story = StoryObj<typeof CaptureReportView>;

export const Uncapped: Story = {};
export const SixtyOnSixtyFour: Story = { args: argsFor(vsync) };
export const OneAbsurdFrame: Story = {
  args: argsFor(streamOf(900, (n) => (n === 700 ? 50_000 : 7 + Math.sin(n * n)))),
};
export const OneFrame: Story = { args: argsFor(streamOf(1, () => 16.7)) };
export const AboveAThousandFps: Story = {
  args: argsFor(streamOf(5000, (n) => 0.7 + Math.sin(n / 200) / 5)),
};

const actions = { onFile: nothing, onPaste: nothing, onRecord: nothing, onCancel: nothing };
export const Empty: Story = { render: () => <CaptureSource {...actions} /> };
export const Reading: Story = {
  render: () => <CaptureSource {...actions} progress={{ task: 'reading', share: 0.4 }} />,
};
export const Streams: Story = {
  render: () => <StreamPicker streams={[vsync, uncapped]} chosen={uncapped} onChoose={nothing} />,
};
