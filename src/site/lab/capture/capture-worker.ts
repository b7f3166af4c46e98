import type { CaptureStream } from '../../../captures/capture.ts';
import { readCapture } from '../../../captures/read-capture.ts';
import type { ReplaySettings } from '../../../captures/replay.ts';
import { reportOn } from '../../../captures/report/report.ts';
import { chunksOf } from '../../../captures/text/blob-chunks.ts';
import { answerJob } from '../running/answer-job.ts';

export interface ReportJob {
  stream: CaptureStream;
  settings: ReplaySettings;
  fpsMax: number | undefined;
}
export type CaptureJob = { file: File } | ReportJob;

answerJob((job: CaptureJob, onProgress) => {
  if (!('file' in job)) return reportOn(job.stream, job.settings, job.fpsMax);
  const { file } = job;
  return readCapture(chunksOf(file), {
    fileName: file.name,
    sizeBytes: file.size,
    onProgress: (bytes) => onProgress(Math.floor((100 * bytes) / file.size) / 100),
  });
});
