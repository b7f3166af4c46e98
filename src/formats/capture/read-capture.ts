import type { Capture } from './capture.ts';
import { detectReader, isSignificant, type NumberedLine } from './detect.ts';
import { looksLikeJson, readJsonCapture } from './json.ts';
import type { LineReader } from './table.ts';
import { MAX_CAPTURE_BYTES, MAX_PREAMBLE_LINES } from './limits.ts';
import { refusal } from './messages.ts';
import { streamText, type ByteChunks } from '../text.ts';
import { splitLines, type LineBlock } from './rows.ts';

interface ReadOptions {
  /** Only helps to explain a refusal: the content alone decides the format. */
  fileName?: string;
  /** If known, a file over the limit is refused before any of it is read. */
  sizeBytes?: number;
  signal?: AbortSignal;
  onProgress?: (bytesRead: number) => void;
}

/** Detection starts early if the first lines are very long, which would make it slow. */
const MAX_PREAMBLE_CHARACTERS = 1 << 20;

async function* watch(chunks: ByteChunks, options: ReadOptions): AsyncGenerator<Uint8Array> {
  let bytesRead = 0;
  for await (const chunk of chunks) {
    options.signal?.throwIfAborted();
    yield chunk;
    options.onProgress?.((bytesRead += chunk.length));
  }
}

/** Holds back the first lines until they show the format, then feeds that format's reader. */
async function readLines(blocks: AsyncIterable<LineBlock>, fileName: string): Promise<Capture> {
  const start: NumberedLine[] = [];
  let characters = 0;
  let reader: LineReader | undefined;

  const begin = (): LineReader => {
    const detected = detectReader(start, fileName);
    for (const { text, line } of start) {
      if (line >= detected.fromLine) detected.reader.add({ firstLine: line, lines: [text] });
    }
    return detected.reader;
  };

  for await (const { firstLine, lines } of blocks) {
    let index = 0;
    for (; !reader && index < lines.length; index++) {
      const text = lines[index] ?? '';
      if (!isSignificant(text)) continue;
      start.push({ text, line: firstLine + index });
      characters += text.length;
      if (start.length === MAX_PREAMBLE_LINES || characters > MAX_PREAMBLE_CHARACTERS) {
        reader = begin();
      }
    }
    if (index < lines.length) {
      reader?.add({ firstLine: firstLine + index, lines: lines.slice(index) });
    }
  }
  return (reader ?? begin()).finish();
}

/** Reads a capture in any known format. Throws an `InputError` that says why, if it is not one. */
export async function readCapture(chunks: ByteChunks, options: ReadOptions = {}): Promise<Capture> {
  const checkSize = (byteCount: number): void => {
    if (byteCount > MAX_CAPTURE_BYTES) throw refusal((m) => m.tooLarge(MAX_CAPTURE_BYTES));
  };
  checkSize(options.sizeBytes ?? 0);
  const rest = streamText(watch(chunks, options), { checkSize });
  const first = (await rest.next()).value ?? '';
  async function* pieces(): AsyncGenerator<string> {
    yield first;
    yield* rest;
  }
  try {
    return looksLikeJson(first)
      ? await readJsonCapture(pieces())
      : await readLines(splitLines(pieces()), options.fileName ?? '');
  } finally {
    await rest.return(undefined);
  }
}
