import { transfer, type Remote } from 'comlink';
import type { Capture, CaptureStream } from '../../formats/capture/capture.ts';
import { readCapture } from '../../formats/capture/read-capture.ts';
import { chunksOf } from '../../formats/text.ts';
import { expose } from '../../lab/worker.ts';
import type { Scenario } from '../../sim/scenario/schema.ts';
import { analyse, withFileHz } from './report/analysis.ts';
import { compareCaptures } from './report/figures.ts';
import { reportOn } from './report/report.ts';

const buffersOf = ({ frameTimesMs, measured = {} }: CaptureStream): ArrayBufferLike[] =>
  [frameTimesMs, ...Object.values(measured)]
    .filter((value) => ArrayBuffer.isView(value))
    .map(({ buffer }) => buffer);

const captureWorker = {
  async read(file: File, onProgress: (share: number) => unknown): Promise<Capture> {
    const capture = await readCapture(chunksOf(file), {
      fileName: file.name,
      sizeBytes: file.size,
      onProgress: (bytes) => void onProgress(Math.floor((100 * bytes) / file.size) / 100),
    });
    const streams = capture.streams.map(withFileHz);
    return transfer({ ...capture, streams }, streams.flatMap(buffersOf));
  },
  reportOn,
  compare: (before: CaptureStream, after: CaptureStream, screen: Scenario['capturedOn']) =>
    compareCaptures(analyse(before, screen), analyse(after, screen)),
};

export type CaptureWorker = Remote<typeof captureWorker>;

expose(captureWorker);
