import { getOrAdd } from '../../base/keys.ts';
import { isFlat, isUserTiming } from '../../formats/trace/thread-ids.ts';
import { inSteps, type Job } from '../../trace/job.ts';
import type { PlacedSpan } from '../../trace/span-search.ts';
import type { ThreadTrace } from '../../trace/thread.ts';
import type { Trace } from '../../trace/trace.ts';

/** The spans of one name. Times are seconds. */
export interface NameTime {
  name: string;
  count: number;
  /** The plain sum, so a call that calls itself counts twice. */
  total: number;
  /** Less the time in the spans directly under them. */
  self: number;
  longest: PlacedSpan;
}

export interface NameQuery {
  /** Spans are cut to this stretch. */
  from?: number;
  to?: number;
  threads?: (thread: ThreadTrace, processIndex: number) => boolean;
}

/** Subtracting children leaves rounding errors, which are no time at all. */
const ROUNDING_SECONDS = 1e-10;

/** Total and self time for each name in any trace, most self time first. */
export function* nameTimes(trace: Trace, query: NameQuery = {}): Job<NameTime[]> {
  const { from = -Infinity, to = Infinity, threads: isWanted = () => true } = query;
  const byName = new Map<string, NameTime>();
  for (const [process, { names, threads }] of trace.processes.entries()) {
    const byId: (NameTime | undefined)[] = [];
    const entryOf = (id: number): NameTime =>
      (byId[id] ??= getOrAdd(byName, names[id]!.name, () => ({
        name: names[id]!.name,
        count: 0,
        total: 0,
        self: 0,
        longest: { process, thread: 0, depth: 0, span: id, start: 0, end: -1 },
      })));
    const hasMeasures = threads.some((each) => isUserTiming(each) && isWanted(each, process));
    if (hasMeasures && from === -Infinity && to === Infinity) {
      for (const [id, { trimmedSeconds }] of names.entries()) {
        if (!trimmedSeconds) continue;
        entryOf(id).total += trimmedSeconds;
        entryOf(id).self += trimmedSeconds;
      }
    }
    for (const [thread, each] of threads.entries()) {
      if (!isWanted(each, process)) continue;
      for (const [depth, lane] of each.lanes.entries()) {
        const parents = isFlat(each) ? undefined : each.lanes[depth - 1];
        const { start, end, span } = lane.columns;
        const before = lane.rowFrom(from) - 1;
        const firstRow = before >= lane.first && end.at(before) > from ? before : before + 1;
        yield* inSteps(firstRow, lane.rowFrom(to), (first, last) => {
          let parent = parents ? Math.max(parents.first, parents.rowAt(start.at(first))) : 0;
          for (let row = first; row < last; row++) {
            const began = start.at(row);
            const ended = end.at(row);
            const seconds = Math.min(ended, to) - Math.max(began, from);
            const entry = entryOf(span.at(row));
            entry.count++;
            entry.total += seconds;
            entry.self += seconds;
            if (ended - began > entry.longest.end - entry.longest.start)
              entry.longest = { process, thread, depth, ...lane.row(row) };
            if (!parents || !(seconds > 0)) continue;
            while (parent < parents.length && parents.columns.end.at(parent) <= began) parent++;
            // A span is written when it ends, so in a growing trace the parent may be yet to come.
            if (parent < parents.length && parents.columns.start.at(parent) <= began)
              entryOf(parents.columns.span.at(parent)).self -= seconds;
          }
        });
      }
    }
  }
  const all = [...byName.values()].filter(({ count }) => count > 0);
  for (const entry of all) if (entry.self < ROUNDING_SECONDS) entry.self = 0;
  return all.sort((a, b) => b.self - a.self || b.total - a.total || (a.name < b.name ? -1 : 1));
}
