import type { ThreadTrace } from '../../trace/thread.ts';

// A file's thread may give several tracks. Their ids begin alike: `7:1`, `7:1/timings`, `7:1/flat`.

/** The thread's `performance.measure` and `console.time` spans. */
export const TIMINGS_SUFFIX = '/timings';
/** Spans that are only packed into rows: one is not the caller of the one below it. */
export const FLAT_SUFFIX = '/flat';

export const isFlat = ({ id }: ThreadTrace): boolean => id.endsWith(FLAT_SUFFIX);
export const isUserTiming = ({ id }: ThreadTrace): boolean => id.includes(TIMINGS_SUFFIX);
export const familyOf = ({ id }: ThreadTrace): string => id.split('/')[0]!;

/** What a reader most likely came for is first: a program's own measures, then the busiest threads. */
export function interestOf(thread: ThreadTrace): number {
  if (isFlat(thread) || !thread.lanes[0]) return 0;
  const { columns, length } = thread.lanes[0];
  const busySeconds = columns.end.sum(0, length) - columns.start.sum(0, length);
  return isUserTiming(thread) ? Number.MAX_VALUE : busySeconds + Number.MIN_VALUE;
}

/** Whether `thread` is `base`, or holds the spans that overlap those of `base`. */
export const belongsTo = ({ id }: ThreadTrace, base: ThreadTrace): boolean =>
  id === base.id || id === base.id + FLAT_SUFFIX;
