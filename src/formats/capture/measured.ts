// What a capture measured besides its frame times: one reader for tables and for CapFrameX's JSON.
import { parseNumber } from './number-column.ts';

/** The columns of each time, in order of preference. */
const TIME_COLUMNS = {
  /** From a frame's start to its present. It includes the sleep of a limiter in the game. */
  cpuBusyMs: ['mscpubusy', 'cpubusy'],
  cpuWaitMs: ['mscpuwait', 'cpuwait', 'msinpresentapi'],
  gpuBusyMs: ['msgpubusy', 'gpubusy', 'msgpuactive', 'gpuactive'],
  /** From a frame's present to the end of the GPU's work on it. */
  untilRenderedMs: ['msuntilrendercomplete', 'msrenderpresentlatency'],
  /** From a frame's present to the screen. */
  untilShownMs: ['msuntildisplayed'],
  /** How long a picture stayed on the screen: this frame's, or in some formats the one before. */
  onScreenMs: ['msbetweendisplaychange', 'displayedtime'],
  animationErrorMs: ['msanimationerror', 'animationerror'],
  clickToShownMs: ['msclicktophotonlatency', 'clicktophotonlatency'],
  inputToShownMs: ['msallinputtophotonlatency', 'allinputtophotonlatency'],
  pcLatencyMs: ['mspclatency', 'pclatency'],
};
export type MeasuredTime = keyof typeof TIME_COLUMNS;

const SIGNED: MeasuredTime[] = ['untilRenderedMs', 'animationErrorMs'];
const MAY_BE_ZERO: MeasuredTime[] = ['cpuWaitMs', 'animationErrorMs'];
/** A frame that was never shown has none of these, so its empty cell is no gap. */
const OF_SHOWN_FRAMES: MeasuredTime[] = ['untilShownMs', 'onScreenMs', 'animationErrorMs'];
/** Only a frame that answered an input has one of these. */
export const INPUT_DELAYS = ['clickToShownMs', 'inputToShownMs', 'pcLatencyMs'] as const;
/** No part of a frame, and no delay, outlasts the stream's longest frame by more than this. */
const MAX_EXCESS_MS = 1000;

/** The cells of one column that hold no usable number. */
export interface Gaps {
  missing: number;
  zero: number;
  impossible: number;
  /** How many should have held one. */
  cells: number;
}

/** Each array has a value for each frame, or NaN. What the file does not say is absent. */
export interface Measured extends Partial<Record<MeasuredTime, Float32Array>> {
  /** 1 or 0. */
  shown?: Float32Array;
  /** These three are those of most frames. */
  isComposed?: boolean;
  allowsTearing?: boolean;
  syncInterval?: number;
  /** A frame time runs from present to present, so it holds the wait of the frame before. */
  endsAtPresent?: boolean;
  gaps?: Partial<Record<MeasuredTime | 'shown', Gaps>>;
}

type Quantity = MeasuredTime | 'shown' | 'isComposed' | 'allowsTearing' | 'syncInterval';

const numberIn = (cell: string | undefined): number =>
  !cell || cell === 'NA' ? NaN : parseNumber(cell);

function flagIn(cell = ''): number {
  const value = numberIn(cell);
  if (value === 0 || value === 1) return value;
  return /^\s*true\s*$/i.test(cell) ? 1 : /^\s*false\s*$/i.test(cell) ? 0 : NaN;
}

/** "Hardware Composed: Independent Flip" goes past the compositor, despite its name. */
const composedIn = (cell = ''): number =>
  /^\s*composed/i.test(cell) ? 1 : /^\s*hardware/i.test(cell) ? 0 : NaN;

/** For a cell that is more than a number. */
type CellReader = (cell: string | undefined, cells: string[]) => number;

/** Where a file keeps its measurements, and how each is read from a row. */
export class MeasuredColumns {
  /** Every column that is read. */
  readonly columns: number[] = [];
  readonly readers: { quantity: Quantity; column: number; read: CellReader | undefined }[] = [];
  readonly endsAtPresent: boolean;

  /** `find` gives the column of the first of some keys that is there, or -1. */
  constructor(find: (...keys: string[]) => number) {
    const add = (quantity: Quantity, keys: string[], read?: CellReader): boolean => {
      const column = find(...keys);
      if (column < 0) return false;
      this.columns.push(column);
      this.readers.push({ quantity, column, read });
      return true;
    };
    this.endsAtPresent = find('msbetweenpresents') >= 0;
    if (!add('shown', ['dropped'], (cell) => 1 - flagIn(cell))) {
      add('shown', ['msuntildisplayed', 'displayedtime'], (cell) => Number(numberIn(cell) > 0));
    }
    for (const [time, keys] of Object.entries(TIME_COLUMNS)) {
      add(time as MeasuredTime, keys);
    }
    const busy = find(...TIME_COLUMNS.cpuBusyMs);
    if (busy >= 0 && find(...TIME_COLUMNS.untilShownMs) < 0) {
      add('untilShownMs', ['displaylatency'], (cell, cells) => {
        const fromStartMs = numberIn(cell);
        return fromStartMs && fromStartMs - numberIn(cells[busy]);
      });
    }
    add('isComposed', ['presentmode'], composedIn);
    add('allowsTearing', ['allowstearing'], flagIn);
    add('syncInterval', ['syncinterval']);
  }
}

const noGaps = (): Gaps => ({ missing: 0, zero: 0, impossible: 0, cells: 0 });

/** Puts NaN in place of each cell that must not reach an average, and counts them. */
function clean(
  time: MeasuredTime,
  values: Float32Array,
  limitMs: number,
  shown?: Float32Array,
): Gaps {
  const gaps = noGaps();
  const leastMs = SIGNED.includes(time) ? -limitMs : 0;
  const mayBeZero = MAY_BE_ZERO.includes(time);
  const expected = OF_SHOWN_FRAMES.includes(time) ? shown : undefined;
  for (let frame = 0; frame < values.length; frame++) {
    const ms = values[frame]!;
    if (expected?.[frame] !== 0) {
      gaps.cells++;
      if (Number.isNaN(ms)) gaps.missing++;
      else if (ms < leastMs || ms > limitMs) gaps.impossible++;
      else if (ms === 0 && !mayBeZero) gaps.zero++;
      else continue;
    }
    values[frame] = NaN;
  }
  return gaps;
}

const gapCount = ({ missing, zero, impossible }: Gaps): number => missing + zero + impossible;

/** The commonest value. These come in long runs, which are counted whole. */
function commonestOf(values: Float32Array): number | undefined {
  const counts = new Map<number, number>();
  for (let [first, end] = [0, 1]; first < values.length; first = end++) {
    const value = values[first]!;
    while (values[end] === value) end++;
    if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + end - first);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The measurements of one stream as they are read, row after row in one array. */
export class MeasuredRows {
  readonly #source: MeasuredColumns;
  #values = new Float32Array(0);
  #length = 0;

  constructor(source: MeasuredColumns) {
    this.#source = source;
  }

  add(cells: string[]): void {
    const { readers } = this.#source;
    if (this.#length + readers.length > this.#values.length) {
      const grown = new Float32Array(2 * this.#length + readers.length);
      grown.set(this.#values);
      this.#values = grown;
    }
    for (const { column, read } of readers) {
      this.#values[this.#length++] = read ? read(cells[column], cells) : numberIn(cells[column]);
    }
  }

  /** `rows` are those that were kept as frames. */
  finish(rows: number[], longestFrameMs: number): Measured {
    const { readers, endsAtPresent } = this.#source;
    const measured: Measured = { endsAtPresent };
    const allGaps: Measured['gaps'] = (measured.gaps = {});
    readers.forEach(({ quantity }, index) => {
      const values = new Float32Array(rows.length);
      for (let frame = 0; frame < rows.length; frame++) {
        values[frame] = this.#values[rows[frame]! * readers.length + index]!;
      }
      if (quantity === 'syncInterval') measured[quantity] = commonestOf(values);
      else if (quantity === 'isComposed' || quantity === 'allowsTearing') {
        const flag = commonestOf(values);
        if (flag !== undefined) measured[quantity] = flag === 1;
      } else {
        const gaps =
          quantity === 'shown'
            ? { ...noGaps(), missing: values.filter(Number.isNaN).length, cells: rows.length }
            : clean(quantity, values, longestFrameMs + MAX_EXCESS_MS, measured.shown);
        if (gapCount(gaps) > 0) allGaps[quantity] = gaps;
        if (gapCount(gaps) < gaps.cells) measured[quantity] = values;
      }
    });
    return measured;
  }
}
