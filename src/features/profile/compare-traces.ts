import type { TimeRange } from '../../timeline/time-range.ts';
import type { Job } from '../../trace/job.ts';
import type { Trace } from '../../trace/trace.ts';
import { familyOf } from '../../formats/trace/thread-ids.ts';
import { frameFigures, type FrameFigures } from './frame-figures.ts';
import { framesOf } from './frames.ts';
import { nameTimes } from './name-times.ts';

export interface TraceComparison {
  figures: [before: FrameFigures | null, after: FrameFigures | null];
  /** Where both have frames, so that a longer recording does not pass for a slower program. */
  isPerFrame: boolean;
  /** Self time in seconds, the greatest change first. Per frame, it is that of the frames' thread. */
  names: { name: string; before: number; after: number }[];
}

export function* compareTraces(
  traces: [before: Trace, after: Trace],
  frameSpan: string | undefined,
  range: Partial<TimeRange>,
): Job<TraceComparison> {
  // The same span is a frame in both, if both have it.
  const name = framesOf(traces[1], frameSpan)?.span?.name;
  const frames = traces.map((trace) => framesOf(trace, name));
  const counts = frames.map((each) =>
    each ? each.rows.rowFrom(range.to ?? Infinity) - each.rows.rowFrom(range.from ?? -Infinity) : 0,
  );
  const isPerFrame = counts.every((count) => count > 0);
  const names = new Map<string, TraceComparison['names'][number]>();
  for (const [index, side] of (['before', 'after'] as const).entries()) {
    const own = isPerFrame ? frames[index] : undefined;
    const family = own?.span && familyOf(own.span.thread);
    const times = yield* nameTimes(traces[index]!, {
      ...range,
      threads: (thread, process) =>
        !own || (process === own.process && (!family || familyOf(thread) === family)),
    });
    for (const each of times) {
      const row = names.get(each.name) ?? { name: each.name, before: 0, after: 0 };
      names.set(each.name, { ...row, [side]: each.self / (own ? counts[index]! : 1) });
    }
  }
  const change = (row: { before: number; after: number }): number =>
    Math.abs(row.after - row.before);
  return {
    figures: [yield* frameFigures(frames[0], range), yield* frameFigures(frames[1], range)],
    isPerFrame,
    names: [...names.values()].sort((a, b) => change(b) - change(a)),
  };
}
