/**
 * Yields a trace as text, in pieces. Call it once for a whole file. Or, while the trace grows, call
 * it with `more` for what is new since the last call, which may then be dropped from the trace.
 */
export type Exporter = (options?: { more?: boolean }) => Iterable<string>;

const CHUNK_LENGTH = 1 << 16;

/** Joins lines into pieces that are worth a system call or a part of a `Blob`. */
export function* inChunks(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
