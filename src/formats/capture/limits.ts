const MB = 1e6;

/** An hour of FrameView, the widest format, at 300 fps is 550 MB. */
export const MAX_CAPTURE_BYTES = 1000 * MB;
/** JSON is parsed whole, so it gets less room than a table. */
export const MAX_JSON_CHARACTERS = 200 * MB;
export const MAX_LINE_CHARACTERS = 1_000_000;
/** In all streams together. */
export const MAX_CAPTURE_FRAMES = 10_000_000;
export const MAX_STREAMS = 2000;
/** The header, or the first number of a list, must stand within this many lines that hold text. */
export const MAX_PREAMBLE_LINES = 200;
/** Where frames of this length are the rule, the numbers are something else. */
export const DAY_MS = 86_400_000;
/** Not even a 64-bit counter that wrapped gives more. */
export const MAX_FRAME_MS = 2 ** 64;
