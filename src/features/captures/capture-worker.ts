import type { CaptureStream } from '../../formats/capture/capture.ts';
import { readCapture } from '../../formats/capture/read-capture.ts';
import type { ReplaySettings } from '../../formats/capture/replay.ts';
import { reportOn } from './report/report.ts';
import { chunksOf } from '../../formats/text.ts';
import { answerJob } from '../../lab/running/answer-job.ts';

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
