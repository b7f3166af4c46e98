import type { Job } from '../../trace/job.ts';

/** Several jobs may run at once, and a frame must still fit between them. */
const SLICE_MS = 5;

/** Runs a job between the page's other tasks; a short one is done on return. Returns its cancel. */
export function runInSlices<Result>(
  job: Job<Result>,
  onDone: (result: Result) => void,
): () => void {
  let channel: MessageChannel | undefined;
  let cancelled = false;
  const cancel = (): void => {
    cancelled = true;
    channel?.port1.close();
  };
  const slice = (): void => {
    if (cancelled) return;
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = job.next();
      if (step.done) {
        cancel();
        return onDone(step.value);
      }
    } while (performance.now() < deadline);
    // A message, since a chain of timers is held to one every 4 ms.
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.addEventListener('message', slice);
      channel.port1.start();
    }
    channel.port2.postMessage(null);
  };
  slice();
  return cancel;
}
