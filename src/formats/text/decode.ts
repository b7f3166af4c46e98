import { decodeEightBit } from '../../i18n/encoding.ts';
import { refusal } from '../capture/messages.ts';

export type ByteChunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const SNIFF_BYTES = 4096;
/** Small pieces die young, which keeps the heap flat whatever the source hands over. */
const PIECE_BYTES = 1 << 16;
/** Zip (and so .xlsx), gzip, 7z, rar and .xls. */
const ARCHIVE_MAGIC = ['PK\x03\x04', '\x1f\x8b', '7z\xbc\xaf', 'Rar!', '\xd0\xcf\x11\xe0'];
const BINARY_MAGIC = ['%PDF', '\x89PNG', '\xff\xd8\xff', 'HL2DEMO'];
/** Random bytes are one tenth control characters; text has next to none. */
const BINARY_CONTROL_SHARE = 0.04;

/** Padding, the DOS end-of-file mark, a stray BOM and a zero-width space. */
const INVISIBLES = ['\0', '\x1a', '\ufeff', '\u200b'];

type Decode = (bytes: Uint8Array, isLast: boolean) => string;

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function eightBitDecoder(): Decode {
  let held: Uint8Array = new Uint8Array();
  return (piece, isLast) => {
    const bytes = concat(held, piece);
    // Hold back the last character if it is not ASCII: the rest of it may be in the next piece.
    const tail = bytes.subarray(-3);
    const lead = isLast ? -1 : tail.findLastIndex((byte) => byte >= 0xc0);
    const end = lead < 0 ? bytes.length : bytes.length - tail.length + lead;
    held = bytes.slice(end);
    return decodeEightBit(bytes.subarray(0, end));
  };
}

function sniffUtf16(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zeros = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length / (head.length / 2);
  if (zeros(1) > 0.7 && zeros(0) < 0.1) return 'utf-16le';
  if (zeros(0) > 0.7 && zeros(1) < 0.1) return 'utf-16be';
  return undefined;
}

function chooseDecoder(head: Uint8Array): Decode {
  const start = String.fromCharCode(...head.subarray(0, 8));
  if (ARCHIVE_MAGIC.some((magic) => start.startsWith(magic))) throw refusal((m) => m.archive);
  if (BINARY_MAGIC.some((magic) => start.startsWith(magic))) throw refusal((m) => m.binary);

  const utf16 = sniffUtf16(head);
  // A crash can leave zeros after the text, so only what comes before them is judged.
  const sample = new TextDecoder(utf16).decode(head).replace(/(?<=[^\0])\0+$/, '');
  const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  if (controls > 1 + sample.length * BINARY_CONTROL_SHARE) throw refusal((m) => m.binary);

  if (!utf16) return eightBitDecoder();
  const decoder = new TextDecoder(utf16);
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

async function* decodePieces(chunks: ByteChunks, maxBytes: number): AsyncGenerator<string> {
  let decode: Decode | undefined;
  let bytes: Uint8Array = new Uint8Array();
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > maxBytes) throw refusal((m) => m.tooLarge(maxBytes));
    bytes = concat(bytes, chunk);
    if (!decode && bytes.length < SNIFF_BYTES) continue;
    decode ??= chooseDecoder(bytes.subarray(0, SNIFF_BYTES));
    for (; bytes.length > 0; bytes = bytes.subarray(PIECE_BYTES)) {
      yield decode(bytes.subarray(0, PIECE_BYTES), false);
    }
  }
  yield (decode ?? chooseDecoder(bytes))(bytes, true);
}

/** The text of a file in any encoding that Windows saves, with "\n" for every kind of line end. */
export async function* decodeText(chunks: ByteChunks, maxBytes: number): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const piece of decodePieces(chunks, maxBytes)) {
    if (piece === '') continue;
    const text = endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    endedInReturn = piece.endsWith('\r');
    const lines = text.includes('\r') ? text.replaceAll('\r\n', '\n').replaceAll('\r', '\n') : text;
    yield INVISIBLES.reduce((rest, invisible) => rest.replaceAll(invisible, ''), lines);
  }
}
