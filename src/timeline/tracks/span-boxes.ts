import { SPANS, type SpanInfo } from '../../engine/events/spans.ts';
import type { Thread } from '../../engine/ports.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import { spanPeaks, type Winners } from '../../trace/peaks.ts';
import type { ColourToken } from '../../ui/theme/palette.ts';
import type { Highlight } from '../options.ts';
import type { Plot } from '../plot.ts';
import type { Band, Boxes } from '../shapes.ts';
import { DIMMED_OPACITY, type TrackSource } from './track.ts';

/** Between a span's edge and its label. */
export const PADDING_PIXELS = 3;

/** The longest span of each bucket: its start, its length as the value, and its id as the tag. */
export function spansInView(host: HostTrace, plot: Plot, thread: Thread, depth: number): Winners {
  const lane = host.threads[thread].lanes[depth];
  if (!lane) return { rows: [], times: [], values: [], tags: [] };
  const peaks = spanPeaks(host.threads[thread].lanes[depth]!);
  const winners = peaks.winners(plot.view.from, plot.view.to, plot.bucketSeconds);
  // The last span to start before the view may reach into it, whether or not it won its bucket.
  const before = lane.rowFrom(plot.view.from) - 1;
  if (before >= lane.first && before !== winners.rows[0]) peaks.include(winners, before, 'unshift');
  return winners;
}

function isDimmed(span: (typeof SPANS)[number], highlight?: Highlight | null): boolean {
  if (highlight?.span) return highlight.span !== span.key;
  return highlight?.stage !== undefined && highlight.stage !== span.stage;
}

type Opacity = (span: SpanInfo) => number | undefined;

/** One shape for each kind of span that is drawn, in the colour of its stage. */
export class SpanBoxes {
  readonly shapes: Boxes[] = [];
  private readonly byId = new Map<number, Boxes>();
  private readonly source: TrackSource;
  private readonly band: Band;
  private readonly opacityOf: Opacity | undefined;

  constructor(source: TrackSource, band: Band, opacityOf?: Opacity) {
    this.source = source;
    this.band = band;
    this.opacityOf = opacityOf;
  }

  of(id: number): Boxes {
    return this.byId.get(id) ?? this.add(id);
  }

  private add(id: number): Boxes {
    const span = SPANS[id]!;
    const shape: Boxes = {
      kind: 'boxes',
      boxes: [],
      fill: `stage-${span.stage}`,
      part: `${span.stage} ${span.name}`,
      hatched: this.source.trace.timing === 'replayed',
      opacity: isDimmed(span, this.source.highlight) ? DIMMED_OPACITY : this.opacityOf?.(span),
      band: this.band,
    };
    this.byId.set(id, shape);
    this.shapes.push(shape);
    return shape;
  }
}

/** The colour of a label on these boxes: `onPale` unless they are in full colour. */
export function inkOn({ opacity, fill }: Boxes, onPale: ColourToken): ColourToken {
  return opacity || fill === 'stage-sleep' ? onPale : 'on-stage';
}
