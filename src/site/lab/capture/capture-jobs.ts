import type { Capture } from '../../../captures/capture.ts';
import type { CaptureReport } from '../../../captures/report/report.ts';
import { InputError } from '../../../i18n/input-error.ts';
import type { CaptureJob, CaptureReply, ReportJob } from './capture-worker.ts';

function inWorker<Result>(
  job: CaptureJob,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result> {
  const worker = new Worker(new URL('./capture-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    worker.addEventListener('error', (event) => reject(new Error(event.message)));
    worker.addEventListener('message', ({ data }: MessageEvent<CaptureReply<Result>>) => {
      if (signal.aborted) return;
      if ('share' in data) onProgress?.(data.share);
      else if ('refusal' in data) reject(new InputError(data.refusal));
      else resolve(data.result);
    });
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

export const readInWorker = (
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Capture> => inWorker({ file }, signal, onProgress);

export const reportInWorker = (job: ReportJob, signal: AbortSignal): Promise<CaptureReport> =>
  inWorker(job, signal);
