const MB = 1e6;

/** After unpacking. The file is streamed, and only its spans are kept. */
export const MAX_TRACE_BYTES = 1000 * MB;
/** One event, or all that stands before the first. Each is held as one string. */
export const MAX_EVENT_CHARACTERS = 100 * MB;
/** TypeScript's compiler writes a thread for each source file. */
export const MAX_THREADS = 10_000;
/** The timeline draws the first `MAX_DEPTH`; the lists count them all. */
export const MAX_NESTING = 1000;
/** "B" events in a row, in order of time. Fewer may yet turn out to be a file that is sorted by phase. */
export const MAX_BEGINS_IN_A_ROW = 100_000;
/** Call depths, in all threads together. */
export const MAX_LANES = 100_000;
/** Longer names are cut. */
export const MAX_NAME_LENGTH = 1000;
/** A page's functions, which its `FunctionCall` spans are named after. Further ones keep that name. */
export const MAX_FUNCTIONS = 10_000;
/** Counters, instants and flows by name. Each takes a row of the picture, so further ones are left out. */
export const MAX_SERIES = 200;
