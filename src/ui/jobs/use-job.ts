import { useEffect, useRef, useState } from 'react';
import type { Job } from '../../trace/job.ts';
import { runInSlices } from './run-in-slices.ts';

/** A growing trace is asked again no sooner than this after an answer, nor than that answer took. */
const REFRESH_MS = 250;

export interface JobState<Result> {
  /** The last answer, which stays until there is a new one. */
  result: Result | undefined;
  /** False while the answer is that of an earlier question. */
  answered: boolean;
  /** True until the answer is that of the newest question and revision. */
  busy: boolean;
}

/**
 * A new `ask` (memoize it) cancels the work in hand. A new `revision` lets it finish first, or a
 * trace that grows quickly would never get an answer.
 */
export function useJob<Result>(ask: () => Job<Result>, revision: number): JobState<Result> {
  const [answer, setAnswer] = useState<{ ask: unknown; revision: number; result: Result }>();
  const newest = useRef(revision);
  const refresh = useRef<() => void>(null);

  useEffect(() => {
    newest.current = revision;
    refresh.current?.();
  }, [revision]);

  useEffect(() => {
    let cancel: (() => void) | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let idle = false;
    let asked = NaN;
    let tookMs = 0;
    const start = (): void => {
      asked = newest.current;
      const startMs = performance.now();
      cancel = runInSlices(ask(), (result) => {
        setAnswer({ ask, revision: asked, result });
        idle = true;
        tookMs = performance.now() - startMs;
        refresh.current?.();
      });
    };
    refresh.current = () => {
      if (!idle || asked === newest.current) return;
      idle = false;
      timer = setTimeout(start, Math.max(REFRESH_MS, tookMs));
    };
    start();
    return () => {
      refresh.current = null;
      clearTimeout(timer);
      cancel?.();
    };
  }, [ask]);

  const answered = answer?.ask === ask;
  return { result: answer?.result, answered, busy: !answered || answer.revision !== revision };
}
