import type { Stage } from '../base/stages.ts';
import type { Localized } from '../i18n/catalogue.ts';
import { Table } from './table.ts';

/** Spans nested deeper than this are counted and reported, but not stored. */
export const MAX_DEPTH = 128;

export interface SpanName {
  name: string;
  /** Gives the span its colour. */
  stage: Stage;
  /** For a label that has no room for `name`. */
  short?: string;
  /** What a reader cut from the spans of this name, in all, so that they nest. */
  trimmedSeconds?: number;
}

/** `span` is an index into the process's names. */
const SPAN = { start: 'time', end: 'time', span: 'u16' } as const;

/** The spans of one depth on one thread. They never overlap, so both ends are sorted. */
export type Lane = Table<typeof SPAN>;

export interface TracedSpan {
  /** An index into the process's names. */
  span: number;
  start: number;
  end: number;
  depth: number;
}

/** One thread's nested spans. A span is stored when it ends. */
export class ThreadTrace {
  /** Unique in its process, and the same in every run of a program. */
  readonly id: string;
  readonly name: Localized;
  /** The process's names, shared by all its threads. */
  readonly names: readonly SpanName[];
  /** Indexed by depth. */
  readonly lanes: Lane[] = [];
  /** How many spans were left out for lying deeper than `MAX_DEPTH`. */
  tooDeep = 0;
  private readonly onTooDeep: (time: number) => void;
  private readonly openStarts = new Float64Array(MAX_DEPTH);
  private readonly openSpans = new Uint16Array(MAX_DEPTH);
  private depth = 0;

  constructor(
    id: string,
    name: Localized,
    names: readonly SpanName[],
    onTooDeep: (time: number) => void,
  ) {
    this.id = id;
    this.name = name;
    this.names = names;
    this.onTooDeep = onTooDeep;
  }

  get spanCount(): number {
    return this.lanes.reduce((sum, lane) => sum + lane.length, 0);
  }

  begin(span: number, time: number): void {
    const depth = this.depth++;
    if (depth < MAX_DEPTH) {
      this.openStarts[depth] = time;
      this.openSpans[depth] = span;
    } else if (this.tooDeep++ === 0) this.onTooDeep(time);
  }

  end(time: number): void {
    const depth = --this.depth;
    if (depth >= MAX_DEPTH) return;
    const lane = this.lanes[depth] ?? this.lane(depth);
    const offset = lane.append();
    const page = lane.tail;
    page.start[offset] = this.openStarts[depth]!;
    page.end[offset] = time;
    page.span[offset] = this.openSpans[depth]!;
  }

  /** The lane at a depth, made if this is its first use. */
  lane(depth: number): Lane {
    while (this.lanes.length <= depth) this.lanes.push(new Table(SPAN));
    return this.lanes[depth]!;
  }

  /** The spans that start in [from, to), in the order they began: parents before children. */
  spansBetween(from: number, to: number): TracedSpan[] {
    const found: TracedSpan[] = [];
    this.lanes.forEach((lane, depth) => {
      const { start, end, span } = lane.columns;
      for (let row = lane.rowFrom(from); row < lane.length && start.at(row) < to; row++) {
        found.push({ span: span.at(row), start: start.at(row), end: end.at(row), depth });
      }
    });
    return parentsFirst(found);
  }

  /** The call stack at a moment, outermost first. */
  stackAt(time: number): TracedSpan[] {
    const stack: TracedSpan[] = [];
    for (const [depth, lane] of this.lanes.entries()) {
      const row = lane.rowAt(time);
      if (row < lane.first || lane.columns.end.at(row) <= time) break;
      stack.push({ ...lane.row(row), depth });
    }
    return stack;
  }
}

/**
 * Sorts by start, then by depth. But where the depths that begin at one moment have a gap, the
 * spans below it have no length and close a parent that began earlier, so they come first.
 */
function parentsFirst(spans: TracedSpan[]): TracedSpan[] {
  spans.sort((a, b) => a.start - b.start || a.depth - b.depth);
  const ordered: TracedSpan[] = [];
  let moment = 0;
  let place = 0;
  spans.forEach((span, index) => {
    const previous = spans[index - 1];
    if (span.start !== previous?.start) place = moment = index;
    else if (span.depth > previous.depth + 1) place = moment;
    if (place === index) ordered.push(span);
    else ordered.splice(place, 0, span);
    place++;
  });
  return ordered;
}
