import type { Capture } from '../../../captures/capture.ts';
import type { CaptureReport } from '../../../captures/report/report.ts';
import { InputError } from '../../../i18n/input-error.ts';
import { askWorker } from '../running/ask-worker.ts';
import type { CaptureJob, CaptureReply, ReportJob } from './capture-worker.ts';

function inWorker<Result>(
  job: CaptureJob,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result> {
  const worker = new Worker(new URL('./capture-worker.ts', import.meta.url), { type: 'module' });
  return askWorker<CaptureReply<Result>, Result>(worker, job, signal, (reply, resolve, reject) => {
    if ('share' in reply) onProgress?.(reply.share);
    else if ('refusal' in reply) reject(new InputError(reply.refusal));
    else resolve(reply.result);
  });
}

export const readInWorker = (
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Capture> => inWorker({ file }, signal, onProgress);

export const reportInWorker = (job: ReportJob, signal: AbortSignal): Promise<CaptureReport> =>
  inWorker(job, signal);
