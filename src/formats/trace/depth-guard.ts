import { MAX_BEGINS_IN_A_ROW, MAX_NESTING } from './limits.ts';
import { refusal } from './messages.ts';
import { ROUNDING } from './nesting.ts';

/** A span, and the most levels that are known to lie in it, its own included. */
interface Tower {
  start: number;
  end: number;
  levels: number;
}

const holds = (outer: Tower, inner: Tower): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) throw refusal((m) => m.tooDeep);
}

/**
 * Refuses a thread that is too deep while the file is still being read. It follows the orders in
 * which programs write: callers first, callees first, and "B" and "E" by time. `nest` finds the rest.
 */
export class DepthGuard {
  private readonly callers: Tower[] = [];
  private readonly callees: Tower[] = [];
  private openMarks = 0;
  /** Infinite once a mark has come out of order. */
  private lastMarkTime = -Infinity;

  addSpan(start: number, end: number): void {
    // Empty spans lie side by side.
    if (end - start <= ROUNDING) return;
    const { callers, callees } = this;
    const span = { start, end, levels: 1 };
    while (callers.length > 0 && !holds(callers.at(-1)!, span)) callers.pop();
    checkDepth(callers.push(span));
    while (callees.length > 0 && holds(span, callees.at(-1)!))
      span.levels = Math.max(span.levels, callees.pop()!.levels + 1);
    checkDepth(span.levels);
    // Outermost spans never find a caller, and must not pile up.
    if (callees.push(span) > 4 * MAX_NESTING) callees.splice(0, 2 * MAX_NESTING);
  }

  addMark(time: number, isEnd: boolean): void {
    if (time < this.lastMarkTime) this.lastMarkTime = Infinity;
    if (this.lastMarkTime === Infinity) return;
    this.lastMarkTime = time;
    if (isEnd || this.openMarks > MAX_BEGINS_IN_A_ROW) checkDepth(this.openMarks);
    this.openMarks = Math.max(0, this.openMarks + (isEnd ? -1 : 1));
  }
}
