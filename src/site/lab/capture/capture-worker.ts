import type { Capture, CaptureStream } from '../../../captures/capture.ts';
import { readCapture } from '../../../captures/read-capture.ts';
import type { ReplaySettings } from '../../../captures/replay.ts';
import { reportOn, type CaptureReport } from '../../../captures/report/report.ts';
import { chunksOf } from '../../../captures/text/blob-chunks.ts';
import type { Localized } from '../../../i18n/catalogue.ts';
import { describeError } from '../session/notices.ts';

export interface ReportJob {
  stream: CaptureStream;
  settings: ReplaySettings;
  fpsMax: number | undefined;
}
export type CaptureJob = { file: File } | ReportJob;
export type CaptureReply<Result> = { share: number } | { result: Result } | { refusal: Localized };

const reply = (message: CaptureReply<Capture | CaptureReport>): void => postMessage(message);

function read(file: File): Promise<Capture> {
  return readCapture(chunksOf(file), {
    fileName: file.name,
    sizeBytes: file.size,
    onProgress: (bytes) => reply({ share: Math.floor((100 * bytes) / file.size) / 100 }),
  });
}

async function work(job: CaptureJob): Promise<void> {
  try {
    reply({
      result: 'file' in job ? await read(job.file) : reportOn(job.stream, job.settings, job.fpsMax),
    });
  } catch (error) {
    reply({ refusal: describeError(error) });
  }
}

// One worker does one job. The page cancels it by ending the worker.
addEventListener('message', ({ data }: MessageEvent<CaptureJob>) => void work(data));
