import type { Capture } from '../../formats/capture/capture.ts';
import type { CaptureReport } from './report/report.ts';
import { resultOfJob } from '../../lab/running/ask-worker.ts';
import type { CaptureJob, ReportJob } from './capture-worker.ts';

function inWorker<Result>(
  job: CaptureJob,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result> {
  const worker = new Worker(new URL('./capture-worker.ts', import.meta.url), { type: 'module' });
  return resultOfJob(worker, job, signal, onProgress);
}

export const readInWorker = (
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Capture> => inWorker({ file }, signal, onProgress);

export const reportInWorker = (job: ReportJob, signal: AbortSignal): Promise<CaptureReport> =>
  inWorker(job, signal);
