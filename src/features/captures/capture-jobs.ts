import { withWorker } from '../../lab/worker.ts';
import type { CaptureWorker } from './capture-worker.ts';

export function withCaptureWorker<Result>(
  signal: AbortSignal,
  use: (remote: CaptureWorker) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL('./capture-worker.ts', import.meta.url), { type: 'module' });
  return withWorker(worker, signal, use);
}
