import { InputError } from '../../i18n/input-error.ts';
import type { JobReply } from './answer-job.ts';

/**
 * Gives a fresh worker its one job, and ends the worker when `listen` settles it, when it fails or
 * when `signal` aborts. Not a comlink call, as the worker replies many times while it is busy.
 */
export function askWorker<Reply, Result>(
  worker: Worker,
  job: unknown,
  signal: AbortSignal,
  listen: (
    reply: Reply,
    resolve: (result: Result) => void,
    reject: (error: unknown) => void,
  ) => void,
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    worker.addEventListener('error', (event) => reject(new Error(event.message)));
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (!signal.aborted) listen(data, resolve, reject);
    });
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** Asks a worker that calls `answerJob`. What it refuses is thrown as an `InputError`. */
export function resultOfJob<Result>(
  worker: Worker,
  job: unknown,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result> {
  return askWorker<JobReply<Result>, Result>(worker, job, signal, (reply, resolve, reject) => {
    if ('share' in reply) onProgress?.(reply.share);
    else if ('refusal' in reply) reject(new InputError(reply.refusal));
    else resolve(reply.result);
  });
}
