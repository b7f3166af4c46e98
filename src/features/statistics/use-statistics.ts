import { useCallback } from 'react';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { statistics, type Statistics } from './statistics.ts';
import { useJob, type JobState } from '../../ui/jobs/use-job.ts';
import type { TimeRange } from '../../timeline/time-range.ts';

/** With no range, of the whole run. */
export function useStatistics(
  host: HostTrace,
  revision: number,
  range?: TimeRange | null,
): JobState<Statistics | null> {
  const [from, to] = [range?.from, range?.to];
  return useJob(
    useCallback(() => statistics(host, from, to), [host, from, to]),
    revision,
  );
}
