import { PAGE_ROWS, type ColumnArray } from './column.ts';

/**
 * A full page of spans in nine bytes each: a start, and a code for a name and a length. Modelled
 * costs repeat, so a page seldom has a dozen such pairs. With jitter it has too many to pack.
 */
export interface PackedSpans {
  starts: Float64Array;
  codes: Uint8Array;
  /** Both by code. */
  lengths: Float64Array;
  ids: Uint8Array;
}

export interface SpanPage {
  start: ColumnArray;
  end: ColumnArray;
  span: ColumnArray;
}

const MAX_CODES = 32;
const ROW_BYTES = Float64Array.BYTES_PER_ELEMENT + 1;
export const PACKED_BYTES = (PAGE_ROWS + MAX_CODES) * ROW_BYTES;

export function packedSpansIn(buffer: ArrayBuffer): PackedSpans {
  const doubles = new Float64Array(buffer, 0, PAGE_ROWS + MAX_CODES);
  const bytes = new Uint8Array(buffer, doubles.byteLength);
  return {
    starts: doubles.subarray(0, PAGE_ROWS),
    lengths: doubles.subarray(PAGE_ROWS),
    codes: bytes.subarray(0, PAGE_ROWS),
    ids: bytes.subarray(PAGE_ROWS),
  };
}

/** False if the page cannot be packed without changing a bit of it. */
export function packSpans({ start, end, span }: SpanPage, packed: PackedSpans): boolean {
  const { codes, lengths, ids } = packed;
  // A span nearly always lasts as long as the last one of its name.
  const lastCodes = new Uint8Array(256);
  let codeCount = 0;
  lengths[0] = NaN;
  for (let row = 0; row < PAGE_ROWS; row++) {
    const id = span[row]!;
    const from = start[row]!;
    const to = end[row]!;
    const length = to - from;
    if (from + length !== to) return false;
    let code = lastCodes[id]!;
    if (ids[code] !== id || lengths[code] !== length) {
      code = 0;
      while (code < codeCount && (ids[code] !== id || lengths[code] !== length)) code++;
      if (code === codeCount && codeCount++ === MAX_CODES) return false;
      ids[code] = id;
      lengths[code] = length;
      lastCodes[id] = code;
    }
    codes[row] = code;
  }
  packed.starts.set(start);
  return true;
}

export function unpackSpans({ starts, codes, lengths, ids }: PackedSpans, page: SpanPage): void {
  page.start.set(starts);
  codes.forEach((code, row) => {
    page.end[row] = starts[row]! + lengths[code]!;
    page.span[row] = ids[code]!;
  });
}
