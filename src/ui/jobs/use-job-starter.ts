import { useEffect, useRef } from 'react';
import type { Job } from '../../trace/job.ts';
import { runInSlices } from './run-in-slices.ts';

/** For a job that a click starts. The next one cancels it, and so does a change of `subject`. */
export function useJobStarter(
  subject: unknown,
): <Result>(job: Job<Result>, onDone: (result: Result) => void) => void {
  const cancel = useRef<() => void>(null);
  useEffect(() => () => cancel.current?.(), [subject]);
  return (job, onDone) => {
    cancel.current?.();
    cancel.current = runInSlices(job, onDone);
  };
}
