import { Span, SPANS, type SpanKey } from '../../../src/engine/events/spans.ts';
import type { Stage } from '../../../src/base/stages.ts';
import type { Frame } from '../../../src/sim/recording/frames.ts';
import type { HostTrace } from '../../../src/sim/recording/host-trace.ts';

/**
 * The main calls of a frame, parents before children. A tick is not a call, but groups three
 * of them.
 */
const LAYERS = [
  { id: 'Frame', depth: 0 },
  { id: 'HS_RUN', depth: 1 },
  { id: 'RunPass', depth: 2 },
  { id: 'tick', depth: 3 },
  { id: 'Input', depth: 4 },
  { id: 'ServerFrame', depth: 4 },
  { id: 'GameFrame', depth: 5 },
  { id: 'Client', depth: 4 },
  { id: 'Prediction', depth: 3 },
  { id: 'Render', depth: 3 },
  { id: 'Sound', depth: 3 },
] as const satisfies readonly { id: SpanKey | 'tick'; depth: number }[];

export type LayerId = (typeof LAYERS)[number]['id'];

export interface Layer {
  id: LayerId;
  depth: number;
  /** The CS:GO name. A tick has none. */
  name: string | undefined;
  stage: Stage;
  /** Each time that it ran in the frame. */
  calls: { start: number; end: number }[];
}

export function layersOf(host: HostTrace, frame: Frame | undefined): Layer[] {
  const spans = frame ? host.threads.main.spansBetween(frame.time, frame.end) : [];
  const callsOf = (key: SpanKey) => spans.filter(({ span }) => span === Span[key]);
  const ticks = Array.from({ length: frame?.ticks ?? 0 }, (_, tick) =>
    host.ticks.row(host.ticks.rowFrom(frame!.time) + tick),
  );
  return LAYERS.map(({ id, depth }) => {
    if (id === 'tick') return { id, depth, name: undefined, stage: 'host', calls: ticks };
    const { name, stage } = SPANS[Span[id]]!;
    return { id, depth, name, stage, calls: callsOf(id) };
  });
}
