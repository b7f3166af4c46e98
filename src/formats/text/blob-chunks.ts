import { refusal } from '../capture/messages.ts';

const CHUNK_BYTES = 1 << 20;

/** By slices, since not every browser can iterate over `blob.stream()`. */
export async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < blob.size; start += CHUNK_BYTES) {
    const slice = blob.slice(start, start + CHUNK_BYTES);
    const bytes = await slice.arrayBuffer().catch(() => null);
    if (!bytes) throw refusal((m) => m.unreadable);
    yield new Uint8Array(bytes);
  }
}
