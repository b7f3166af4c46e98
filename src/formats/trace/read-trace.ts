import { isTraceRecording } from '../file-kind.ts';
import { unpack } from '../gzip.ts';
import { streamText, type ByteChunks } from '../text.ts';
import { ChromeReader, type NameOptions } from './chrome-reader.ts';
import { MAX_TRACE_BYTES } from './limits.ts';
import { refusal } from './messages.ts';
import { readTraceRecording, type TraceRecording } from './trace-recording.ts';

interface ReadOptions extends NameOptions {
  /** If known, a file over the limit is refused before any of it is read. */
  sizeBytes?: number;
}

function checkSize(byteCount: number): void {
  if (byteCount > MAX_TRACE_BYTES) throw refusal((m) => m.tooLarge);
}

async function allBytes(chunks: ByteChunks): Promise<Uint8Array<ArrayBuffer>> {
  const parts: [offset: number, bytes: Uint8Array][] = [];
  let byteCount = 0;
  for await (const chunk of chunks) {
    parts.push([byteCount, chunk]);
    checkSize((byteCount += chunk.length));
  }
  const all = new Uint8Array(byteCount);
  for (const [offset, bytes] of parts) all.set(bytes, offset);
  return all;
}

/** Reads Chrome trace JSON or a recording of a trace, plain or gzipped. */
export async function readTrace(
  source: ByteChunks,
  options: ReadOptions = {},
): Promise<TraceRecording> {
  checkSize(options.sizeBytes ?? 0);
  const reader = new ChromeReader(options);
  let isDamaged = false;
  const { head, chunks } = await unpack(source, () => {
    isDamaged = true;
    reader.warnings.add('damagedGzip');
  });
  if (head.length === 0) throw refusal((m) => (isDamaged ? m.damagedGzip : m.emptyFile));
  if (isTraceRecording(head)) {
    const bytes = await allBytes(chunks);
    if (isDamaged) throw refusal((m) => m.damagedRecording);
    return readTraceRecording(bytes, options);
  }
  for await (const text of streamText(chunks, { checkSize, isRaw: true })) reader.add(text);
  return reader.finish();
}
