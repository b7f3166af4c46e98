import { greatest } from 'd3';
import { clamp } from '../../../src/base/clamp.ts';
import { SPANS } from '../../../src/engine/events/spans.ts';
import type { Stage } from '../../../src/base/stages.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';

export interface StageArc {
  stage: Stage;
  start: number;
  end: number;
}

/** The main thread's time as a row of stages: the outermost spans that are not the host's own. */
export function stageArcs(host: HostTrace, from: number, to: number): StageArc[] {
  const arcs: StageArc[] = [];
  for (const { span, start, end } of host.threads.main.spansBetween(from, to)) {
    const { stage } = SPANS[span]!;
    const last = arcs.at(-1);
    if (stage === 'host' || (last && start < last.end)) continue;
    if (last?.stage === stage) last.end = end;
    else arcs.push({ stage, start, end });
  }
  return arcs;
}

/** How much of a stage's longest arc is over. The client also has slivers at both ends of a frame. */
export function shareDone(arcs: readonly StageArc[], stage: Stage, time: number): number {
  const arc = greatest(
    arcs.filter((each) => each.stage === stage),
    ({ start, end }) => end - start,
  );
  return arc ? clamp((time - arc.start) / (arc.end - arc.start), 0, 1) : 0;
}
