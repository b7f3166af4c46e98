import { HEAD_BYTES, type ByteChunks } from './text.ts';

/** A gzip member inflates a thousandfold at most, so pieces this small bound what is in flight. */
const PIECE_BYTES = 16_384;

async function* inPieces(chunks: ByteChunks): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES)
      yield new Uint8Array(chunk.subarray(start, start + PIECE_BYTES));
  }
}

/** Unpacks gzip. If it is damaged or cut off, `onDamage` is called after the last good piece. */
export async function* inflate(
  chunks: ByteChunks,
  onDamage: () => void,
): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let sourceFailure: unknown;
  async function feed(): Promise<void> {
    // A write fails only where a read does, which is where that is dealt with.
    const hasFailed = (writing: Promise<void>): Promise<boolean> =>
      writing.then(
        () => false,
        () => true,
      );
    try {
      for await (const piece of inPieces(chunks)) if (await hasFailed(writer.write(piece))) return;
    } catch (error) {
      sourceFailure = error;
    }
    // Closing a stream that was cut off throws away what the reader has not yet taken.
    do await new Promise((resolve) => setTimeout(resolve));
    while (!isWaiting);
    await hasFailed(writer.close());
  }
  let isWaiting = false;
  void feed();
  try {
    for (;;) {
      isWaiting = true;
      const piece = await reader.read().catch(() => null);
      isWaiting = false;
      if (sourceFailure) throw sourceFailure;
      if (!piece) return onDamage();
      if (piece.done) return;
      yield piece.value;
    }
  } finally {
    isWaiting = true;
    await reader.cancel().catch(() => {});
  }
}

interface Peeked {
  /** The first `HEAD_BYTES`. */
  head: Uint8Array;
  /** All of the bytes, the head too. */
  chunks: AsyncGenerator<Uint8Array>;
}

async function peek(source: ByteChunks): Promise<Peeked> {
  const rest = (async function* () {
    yield* source;
  })();
  const first: Uint8Array[] = [];
  const head = new Uint8Array(HEAD_BYTES);
  let filled = 0;
  while (filled < HEAD_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    first.push(value);
    const part = value.subarray(0, HEAD_BYTES - filled);
    head.set(part, filled);
    filled += part.length;
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield* first;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head: head.subarray(0, filled), chunks: all() };
}

/** A file's bytes, unpacked if they are gzip, with a look at how they begin. */
export async function unpack(
  source: ByteChunks,
  onDamage: () => void,
): Promise<Peeked & { isGzip: boolean }> {
  const plain = await peek(source);
  const isGzip = plain.head[0] === 0x1f && plain.head[1] === 0x8b;
  return { ...(isGzip ? await peek(inflate(plain.chunks, onDamage)) : plain), isGzip };
}
