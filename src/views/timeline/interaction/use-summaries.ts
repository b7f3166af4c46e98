import { useEffect } from 'react';
import { summariseAhead } from '../../../trace/peaks/host-peaks.ts';
import type { Trace } from '../../../trace/trace.ts';

/** A few milliseconds of work. */
const ROWS_PER_SLICE = 400_000;
/** A smaller trace is summarised in one go, if it is ever seen from far enough away. */
const FEWEST_SPANS = 500_000;

/** Summarises a long trace in slices as it grows, so that zooming out never has to wait for it. */
export function useSummaries(trace: Trace | undefined): void {
  const revision = trace?.revision;
  useEffect(() => {
    if (!trace || trace.spanCount < FEWEST_SPANS) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const work = (): void => {
      if (trace.hosts.some((host) => summariseAhead(host, ROWS_PER_SLICE)))
        timer = setTimeout(work);
    };
    work();
    return () => clearTimeout(timer);
  }, [trace, revision]);
}
