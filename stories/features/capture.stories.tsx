import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { CaptureBuilder, NO_IDENTITY } from '../../src/formats/capture/capture-builder.ts';
import { reportOn } from '../../src/features/captures/report/report.ts';
import { CaptureReportView } from '../../src/features/captures/capture-report.tsx';
import { CaptureSource } from '../../src/features/captures/capture-source.tsx';
import { StreamPicker } from '../../src/features/captures/opened-capture.tsx';
import { CaptureComparison } from '../../src/features/captures/capture-comparison.tsx';
import { finish } from '../../src/trace/job.ts';
import { barsOf, measuredTracks } from '../../src/features/captures/measured-tracks.ts';
import { analyse } from '../../src/features/captures/report/analysis.ts';
import { compareCaptures } from '../../src/features/captures/report/figures.ts';
import { evenCosts, sampleCapture } from '../../src/features/captures/report/sample-captures.ts';
import { ScreenFields } from '../../src/features/captures/screen-fields.tsx';
import { readCapture } from '../../src/formats/capture/read-capture.ts';
import { captureScenario } from '../../src/formats/capture/replay.ts';
import { runScenario } from '../../src/sim/run-scenario.ts';
import { TimelineFigure } from '../../src/timeline/timeline-figure.tsx';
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

async function sample(...made: Parameters<typeof sampleCapture>): Promise<CaptureStream> {
  return (await readCapture([new TextEncoder().encode(sampleCapture(...made))])).streams[0]!;
}

const gpuBound = await sample(evenCosts(2, 8), { framesInFlight: 3, seconds: 4 });
const capped = await sample(evenCosts(2, 8), { framesInFlight: 3, seconds: 4, capFps: 115 });
const inWindow = await sample(
  ({ frame, noise }) => ({ cpu: 6 * noise(0.1), gpu: frame % 100 === 10 ? 30 : 3 }),
  { sync: 'composed', refreshHz: 60, seconds: 4 },
);

export const Healthy: Story = { args: argsFor(capped) };
export const QueueWithPrediction: Story = { args: argsFor(gpuBound) };
export const SpikesInAWindow: Story = { args: argsFor(inWindow) };
export const AskingForTheScreen: Story = {
  render: () => (
    <ScreenFields given={undefined} found={analyse(capped).screen} onChange={nothing} />
  ),
};
export const BeforeAndAfter: Story = {
  render: () => <CaptureComparison {...compareCaptures(analyse(gpuBound), analyse(capped))} />,
};
export const MeasuredTracks: Story = {
  render: () => (
    <TimelineFigure
      label="What a capture measured"
      trace={runScenario(captureScenario(inWindow))}
      view={{ from: 0.02, to: 0.16 }}
      kinds={[({ locale }) => measuredTracks(finish(barsOf(inWindow)), locale)]}
    />
  ),
};

const actions = { onFile: nothing, onPaste: nothing, onRecord: nothing, onCancel: nothing };
export const Empty: Story = { render: () => <CaptureSource {...actions} /> };
export const Reading: Story = {
  render: () => <CaptureSource {...actions} progress={{ task: 'reading', share: 0.4 }} />,
};
export const Streams: Story = {
  render: () => <StreamPicker streams={[vsync, uncapped]} chosen={uncapped} onChoose={nothing} />,
};
