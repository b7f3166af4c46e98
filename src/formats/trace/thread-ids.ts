import type { ThreadTrace } from '../../trace/thread.ts';

// A file's thread may give several tracks. Their ids begin alike: `7:1`, `7:1/timings`, `7:1/flat`.

/** The thread's `performance.measure` spans. */
export const TIMINGS_SUFFIX = '/timings';
/** Spans that are only packed into rows: one is not the caller of the one below it. */
export const FLAT_SUFFIX = '/flat';

export const isFlat = ({ id }: ThreadTrace): boolean => id.endsWith(FLAT_SUFFIX);
export const isUserTiming = ({ id }: ThreadTrace): boolean => id.includes(TIMINGS_SUFFIX);
export const familyOf = ({ id }: ThreadTrace): string => id.split('/')[0]!;
