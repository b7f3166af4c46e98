import { STAGES, type Stage } from '../base/stages.ts';
import type { ThreadTrace } from './thread.ts';
import { inSteps, type Job } from './job.ts';

export type StageTimes = Record<Stage, number>;

/** Subtracting children leaves rounding errors, which grow with the run and are no time at all. */
const ROUNDING_SECONDS = 1e-9;
const ROUNDING_SHARE = 1e-9;

/** Self time on one thread between two moments: each instant goes to the innermost span open. */
export function* stageTimes(
  { lanes, names }: ThreadTrace,
  from: number,
  to: number,
): Job<StageTimes> {
  const bySpan = new Float64Array(names.length);
  for (const [depth, lane] of lanes.entries()) {
    const parents = lanes[depth - 1];
    const { start, end, span } = lane.columns;
    yield* inSteps(Math.max(lane.first, lane.rowAt(from)), lane.rowFrom(to), (first, last) => {
      let parent = parents ? Math.max(parents.first, parents.rowAt(start.at(first))) : 0;
      for (let row = first; row < last; row++) {
        const began = start.at(row);
        const seconds = Math.min(end.at(row), to) - Math.max(began, from);
        if (!(seconds > 0)) continue;
        bySpan[span.at(row)]! += seconds;
        if (!parents) continue;
        while (parent < parents.length && parents.columns.end.at(parent) <= began) parent++;
        // A span is written when it ends, so in a growing trace the parent may be yet to come.
        if (parent < parents.length && parents.columns.start.at(parent) <= began)
          bySpan[parents.columns.span.at(parent)]! -= seconds;
      }
    });
  }
  const times = Object.fromEntries(STAGES.map((stage) => [stage, 0])) as StageTimes;
  const rounding = ROUNDING_SECONDS + bySpan.reduce((a, b) => Math.max(a, b), 0) * ROUNDING_SHARE;
  for (const [id, { stage }] of names.entries()) {
    if (bySpan[id]! > rounding) times[stage] += bySpan[id]!;
  }
  return times;
}
