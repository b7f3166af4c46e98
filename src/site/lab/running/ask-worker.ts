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
