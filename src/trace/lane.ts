import { Column, PAGE_BITS, PAGE_MASK, PAGE_ROWS } from './column.ts';
import {
  PACKED_BYTES,
  packedSpansIn,
  packSpans,
  unpackSpans,
  type PackedSpans,
} from './packed-spans.ts';
import { Table } from './table.ts';

const SPAN = { start: 'time', end: 'time', span: 'u8' } as const;

type PackedPages = (PackedSpans | undefined)[];

/** A column that a packed page does not hold, and that is worked out from the row's code. */
class CodedColumn extends Column {
  private readonly packed: PackedPages;
  private readonly decode: (page: PackedSpans, offset: number) => number;

  constructor(packed: PackedPages, decode: CodedColumn['decode']) {
    super();
    this.packed = packed;
    this.decode = decode;
  }

  override at(row: number): number {
    const page = this.packed[row >> PAGE_BITS];
    return page ? this.decode(page, row & PAGE_MASK) : super.at(row);
  }
}

function endOf({ starts, codes, lengths }: PackedSpans, offset: number): number {
  return starts[offset]! + lengths[codes[offset]!]!;
}

function idOf({ codes, ids }: PackedSpans, offset: number): number {
  return ids[codes[offset]!]!;
}

/**
 * The spans of one depth on one thread: they never overlap, so both ends are sorted. A page is
 * packed once it is full, if it can be.
 */
export class Lane extends Table<typeof SPAN> {
  private readonly packed: PackedPages;
  /** Left over from a page that could not be packed, for the next to try. */
  private spare: ArrayBuffer | undefined;
  /** A lane that drops each page as soon as it is full stays small without the cost of packing. */
  private keepsFullPages = true;

  constructor() {
    const packed: PackedPages = [];
    super(SPAN, { end: new CodedColumn(packed, endOf), span: new CodedColumn(packed, idOf) });
    this.packed = packed;
  }

  /** Writes the lengths of `count` spans, all on one page, to the start of `seconds`. */
  readLengths(firstRow: number, count: number, seconds: Float64Array): void {
    const packed = this.packed[firstRow >> PAGE_BITS];
    if (packed) {
      const { codes, lengths } = packed;
      const offset = firstRow & PAGE_MASK;
      for (let index = 0; index < count; index++) seconds[index] = lengths[codes[offset + index]!]!;
      return;
    }
    const starts = this.columns.start.run(firstRow, count);
    const ends = this.columns.end.run(firstRow, count);
    for (let index = 0; index < count; index++) seconds[index] = ends[index]! - starts[index]!;
  }

  override dropBefore(time: number): void {
    super.dropBefore(time);
    this.keepsFullPages = this.length - this.first > PAGE_ROWS;
  }

  override remapAfter(origin: number, map: (time: number) => number): void {
    const { end } = this.columns;
    for (let row = this.length - 1; row >= this.first && end.at(row) > origin; row--) {
      if (this.packed[row >> PAGE_BITS]) this.unpack(row >> PAGE_BITS);
    }
    super.remapAfter(origin, map);
  }

  protected override openPage(index: number): void {
    const full = this.buffers[index - 1];
    if (full && this.keepsFullPages) {
      this.spare ??= new ArrayBuffer(PACKED_BYTES);
      if (packSpans(this.tail, packedSpansIn(this.spare))) {
        this.setPage(index - 1, this.spare);
        this.spare = undefined;
        this.reusable = full;
      }
    }
    super.openPage(index);
  }

  protected override setPage(index: number, buffer: ArrayBuffer): void {
    this.dropPage(index);
    if (buffer.byteLength !== PACKED_BYTES) return super.setPage(index, buffer);
    const packed = packedSpansIn(buffer);
    this.packed[index] = packed;
    this.columns.start.pages[index] = packed.starts;
    this.buffers[index] = buffer;
  }

  protected override dropPage(index: number): void {
    super.dropPage(index);
    this.packed[index] = undefined;
  }

  private unpack(index: number): void {
    const [packed, tail] = [this.packed[index]!, this.tail];
    super.openPage(index);
    unpackSpans(packed, this.tail);
    this.tail = tail;
  }
}
