// The one place where the bytes of a file, a link or standard input become text.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { defineMessages, localize } from '../i18n/catalogue.ts';
import { InputError } from '../i18n/input-error.ts';

export type ByteChunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

interface TextOptions {
  /** Called with the running total of bytes. It throws to refuse the file before all is read. */
  checkSize?: (byteCount: number) => void;
  /** Keeps zero-width spaces, for JSON whose strings must come back as they were saved. */
  keepZeroWidth?: boolean;
  /** Leaves all but NULs as they are, for JSON so large that searching it costs a tenth of the time. */
  isRaw?: boolean;
}

/** How much of the start of a file is looked at to tell what it is. */
export const HEAD_BYTES = 4096;
/** Each slice of a file is a round trip to the browser, in which a busy reader stands idle. */
const CHUNK_BYTES = 1 << 23;
/** Short strings are collected quickly, which keeps the heap small for a file of any size. */
const PIECE_BYTES = 1 << 16;

/** Zip (and so .xlsx), gzip, 7z, rar and .xls. */
const ARCHIVE_MAGIC = ['PK\x03\x04', '\x1f\x8b', '7z\xbc\xaf', 'Rar!', '\xd0\xcf\x11\xe0'];
const BINARY_MAGIC = ['%PDF', '\x89PNG', '\xff\xd8\xff', 'HL2DEMO'];
/** A tenth of random bytes are control characters. Text has almost none. */
const MAX_CONTROL_SHARE = 0.04;

/** The ASCII control characters that are not white space. */
const CONTROLS = /[^\t-\r -\uffff]/g;
const ZERO_WIDTH = /[\ufeff\u200b]/g;
/** ASCII with NULs between its characters, as UTF-16 without a byte order mark has. */
const NUL_SPACED = /[\t-~]\0{1,3}[\t-~]\0/;
/** In such text, the two bytes of a wider character. Either may pass for a line end or a digit. */
const WIDE_CHARACTER = /[^\0](\0\0)?[^\0]/;

const messages = defineMessages({
  en: {
    unreadable:
      'The file cannot be read. It may be a folder, or another program may still be writing it.',
    binary:
      'This is a binary file, not a text file. Bring a CSV, JSON or .cfg file. If it is text, save it as UTF-8.',
    archive:
      'This is a binary file: an archive or a spreadsheet workbook. Unpack it, or save the sheet as CSV.',
    nuls: 'The file holds NULs, as UTF-16 without a byte order mark does, and characters outside ASCII, which cannot be read that way. Save it as UTF-8.',
  },
  zh: {
    unreadable: '无法读取这个文件。它可能是文件夹，或者别的程序还在往里写。',
    binary:
      '这是二进制文件，不是文本文件。请提供 CSV、JSON 或 .cfg 文件。如果它其实是文本，请另存为 UTF-8。',
    archive: '这是二进制文件：压缩包或电子表格工作簿。请先解压，或把表格另存为 CSV。',
    nuls: '文件里有 NUL 字符（没有 BOM 的 UTF-16 就是这样），还有 ASCII 以外的字符，因此无法正确读取。请另存为 UTF-8。',
  },
});

const refusal = (cause: keyof typeof messages.en): InputError =>
  new InputError(localize(messages, (m) => m[cause]));

/** Reads a blob in slices, since not every browser can iterate over `blob.stream()`. */
export async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  const read = (start: number): Promise<ArrayBuffer | null> =>
    blob
      .slice(start, start + CHUNK_BYTES)
      .arrayBuffer()
      .catch(() => null);
  // The next slice is fetched while the caller works on this one.
  let next = read(0);
  for (let start = 0; start < blob.size; start += CHUNK_BYTES) {
    const bytes = await next;
    next = read(start + CHUNK_BYTES);
    if (!bytes) throw refusal('unreadable');
    yield new Uint8Array(bytes);
  }
}

/** Cuts the bytes into pieces of `PIECE_BYTES`, however the source delivers them. */
async function* inPieces(
  chunks: ByteChunks,
  checkSize: TextOptions['checkSize'],
): AsyncGenerator<Uint8Array> {
  const piece = new Uint8Array(PIECE_BYTES);
  let filled = 0;
  let byteCount = 0;
  for await (const chunk of chunks) {
    byteCount += chunk.length;
    checkSize?.(byteCount);
    for (let start = 0; start < chunk.length;) {
      const part = chunk.subarray(start, start + PIECE_BYTES - filled);
      start += part.length;
      if (part.length === PIECE_BYTES) {
        yield part;
        continue;
      }
      piece.set(part, filled);
      filled = (filled + part.length) % PIECE_BYTES;
      if (filled === 0) yield piece.slice();
    }
  }
  yield piece.subarray(0, filled);
}

function refuseBinary(bytes: Uint8Array, text: string): void {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (ARCHIVE_MAGIC.some((magic) => start.startsWith(magic))) throw refusal('archive');
  // NULs count only in long runs, and not at the end, where a crash can leave them.
  const head = text.slice(0, HEAD_BYTES).replace(/(?<=[^\0])(\0+$|\0{1,2}(?!\0))/g, '');
  const controls = head.match(CONTROLS)?.length ?? 0;
  const hasMagic = BINARY_MAGIC.some((magic) => start.startsWith(magic));
  if (hasMagic || controls > 1 + head.length * MAX_CONTROL_SHARE) throw refusal('binary');
}

/**
 * The web standard's decoding: a byte order mark names the encoding, and all else is UTF-8.
 * It is streamed, because a capture can be larger than the longest string.
 */
async function* decode(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of pieces) {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? undefined);
    const text = decoder.decode(piece, { stream: piece.length === PIECE_BYTES });
    if (isFirst) refuseBinary(piece, text);
    yield text;
  }
}

/** Dropping the NULs gives the true text only if each character has one byte that is not NUL. */
async function* refuseWideCharacters(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let spacedTail = '';
  for await (const piece of pieces) {
    if (spacedTail || (piece.includes('\0') && NUL_SPACED.test(piece))) {
      // Whole lines may come before the first NUL: PowerShell appends UTF-16 to any file.
      const start = spacedTail ? 0 : piece.lastIndexOf('\n', piece.indexOf('\0') - 2) + 1;
      const spaced = spacedTail + piece.slice(start);
      if (WIDE_CHARACTER.test(spaced)) throw refusal('nuls');
      spacedTail = spaced.slice(-3);
    }
    yield piece;
  }
}

/**
 * The text of a file, piece by piece, with "\n" for every kind of line end and no invisible
 * characters. A byte that is not valid becomes U+FFFD. Archives and binary files are refused.
 */
export async function* streamText(
  chunks: ByteChunks,
  { checkSize, keepZeroWidth, isRaw }: TextOptions = {},
): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const piece of refuseWideCharacters(decode(inPieces(chunks, checkSize)))) {
    if (isRaw) {
      yield piece.replaceAll('\0', '');
      continue;
    }
    const text = (keepZeroWidth ? piece : piece.replace(ZERO_WIDTH, '')).replace(CONTROLS, '');
    const start = endedInReturn && text.startsWith('\n') ? 1 : 0;
    endedInReturn = text.endsWith('\r');
    yield text.slice(start).replace(/\r\n?/g, '\n');
  }
}

/** All of `streamText` as one string. */
export async function readText(chunks: ByteChunks, options?: TextOptions): Promise<string> {
  let text = '';
  for await (const piece of streamText(chunks, options)) text += piece;
  return text;
}
