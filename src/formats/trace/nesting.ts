// The format gives spans in any order and without depths. This works out where each belongs.
import { getOrAdd } from '../../base/keys.ts';
import { MAX_NESTING } from './limits.ts';
import { refusal, type Warnings } from './messages.ts';

/** Microseconds. A writer that rounds a start and a length apart misses an end by this much. */
export const ROUNDING = 0.002;
/** A page reads its clock in steps of 0.1 ms, so measures that follow each other may overlap by two. */
export const PAGE_CLOCK_SLACK = 200;
/** The name of an end that has none. */
export const NO_NAME = -1;

/** In microseconds. A name is an index into the file's names. */
export class SpanList {
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly names: number[] = [];

  add(start: number, end: number, name: number): void {
    this.starts.push(start);
    this.ends.push(end);
    this.names.push(name);
  }
}

/** Beginnings and ends that have yet to be paired. Only those with the same `ids` entry can be. */
export class MarkList {
  readonly times: number[] = [];
  readonly names: number[] = [];
  readonly isEnd: boolean[] = [];
  readonly ids: string[] = [];

  add(time: number, name: number, isEnd: boolean, id = ''): void {
    this.times.push(time);
    this.names.push(name);
    this.isEnd.push(isEnd);
    this.ids.push(id);
  }
}

/** A plain array, whose sort is stable and quick on runs that are in order already. */
export function indices(length: number): number[] {
  const all = Array<number>(length);
  for (let index = 0; index < length; index++) all[index] = index;
  return all;
}

/**
 * By time. Within one moment the file's order tells an empty span from two that touch. Where that
 * order is in doubt ends go first: named ones at once, since a name shows a wrong match.
 */
function inOrderOfTime({ times, names, isEnd }: MarkList): {
  order: number[];
  wasInOrder: boolean;
} {
  const descents = times.filter((time, index) => index > 0 && time < times[index - 1]!).length;
  const order = indices(times.length);
  const goesFirst = (mark: number): number =>
    Number(isEnd[mark] && (names[mark] !== NO_NAME || descents * 5 > times.length));
  if (descents > 0) order.sort((a, b) => times[a]! - times[b]! || goesFirst(b) - goesFirst(a));
  return { order, wasInOrder: descents === 0 };
}

/** Pairs the marks, and adds them to `spans`. A call that never ends lasts until `traceEnd`. */
export function pairMarks(
  marks: MarkList,
  spans: SpanList,
  { isAsync, traceEnd, warnings }: { isAsync: boolean; traceEnd: number; warnings: Warnings },
): void {
  const { times, names, isEnd, ids } = marks;
  // A span takes its place when it begins, so that a caller comes before a callee with the same ends.
  const openById = new Map<string, number[]>();
  function begin(mark: number): void {
    const open = getOrAdd(openById, ids[mark]!, () => []);
    if (open.push(spans.starts.length) > MAX_NESTING) throw refusal((m) => m.tooDeep);
    spans.add(times[mark]!, NaN, names[mark]!);
  }
  /** False if nothing that it could end is open. */
  function end(mark: number, ofAnyName: boolean): boolean {
    const open = openById.get(ids[mark]!) ?? [];
    const name = names[mark]!;
    const place = open.findLastIndex(
      (row) => ofAnyName || name === NO_NAME || spans.names[row] === name,
    );
    if (place < 0) return false;
    spans.ends[open.splice(place, 1)[0]!] = times[mark]!;
    if (isAsync && open.length === 0) openById.delete(ids[mark]!);
    return true;
  }
  // An end that finds no beginning waits for the others of its moment, in case it is an empty span's.
  const waiting: number[] = [];
  function settle(): void {
    for (const mark of waiting.splice(0))
      if (!end(mark, false) && (isAsync || !end(mark, true))) warnings.add('unopened');
  }
  const { order, wasInOrder } = inOrderOfTime(marks);
  for (const mark of order) {
    if (waiting.length > 0 && (wasInOrder || times[mark] !== times[waiting[0]!])) settle();
    if (!isEnd[mark]) begin(mark);
    else if (!end(mark, false)) waiting.push(mark);
  }
  settle();
  for (const row of [...openById.values()].flat()) {
    warnings.add(isAsync ? 'unclosedAsync' : 'unclosed');
    if (!isAsync) spans.ends[row] = traceEnd;
  }
}

/** The spans that have an end, by their starts. Of two with the same ends, the first is the caller. */
export function callersFirst({ starts, ends }: SpanList): number[] {
  const rows = indices(starts.length);
  const ended = ends.includes(NaN) ? rows.filter((row) => !Number.isNaN(ends[row])) : rows;
  return ended.sort((a, b) => starts[a]! - starts[b]! || ends[b]! - ends[a]!);
}

interface Nesting {
  lanes: number[][];
  /** The rows that fit nowhere. */
  left: number[];
  /** What was cut from the spans of each name to make them fit. */
  trimmed: Map<number, number>;
}

/** Puts each of `rows` under the span that holds it. One that misses by `slack` at most is trimmed to fit. */
export function nest({ starts, ends, names }: SpanList, rows: number[], slack = ROUNDING): Nesting {
  const { lanes, left, trimmed }: Nesting = { lanes: [], left: [], trimmed: new Map() };
  const openEnds: number[] = [];
  let depth = 0;
  let latest = -Infinity;
  for (const row of rows) {
    const [start, end] = [starts[row]!, ends[row]!];
    while (depth > 0) {
      const inside = openEnds[depth - 1]! - start;
      if (inside > ROUNDING && (inside > slack || 2 * inside >= end - start)) break;
      latest = Math.max(latest, openEnds[--depth]!);
    }
    const room = depth > 0 ? openEnds[depth - 1]! : Infinity;
    if (end > room + slack) {
      left.push(row);
      continue;
    }
    if (depth === MAX_NESTING) throw refusal((m) => m.tooDeep);
    starts[row] = latest = Math.max(latest, start);
    openEnds[depth] = ends[row] = Math.max(latest, Math.min(end, room));
    const cut = end - start - (ends[row] - latest);
    if (cut > 2 * ROUNDING) trimmed.set(names[row]!, (trimmed.get(names[row]!) ?? 0) + cut);
    (lanes[depth++] ??= []).push(row);
  }
  return { lanes, left, trimmed };
}

/** Puts each of `rows` in the first lane that is free. */
export function pack({ starts, ends }: SpanList, rows: number[], warnings: Warnings): number[][] {
  const lanes: number[][] = [];
  const freeFrom: number[] = [];
  for (const row of rows) {
    const start = starts[row]!;
    let lane = 0;
    while (lane < freeFrom.length && freeFrom[lane]! > start) lane++;
    if (lane === MAX_NESTING) warnings.add('crowded');
    else {
      freeFrom[lane] = ends[row]!;
      (lanes[lane] ??= []).push(row);
    }
  }
  return lanes;
}
