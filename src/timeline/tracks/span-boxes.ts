import type { KeyEntry } from '../key.ts';
import type { Plot } from '../plot.ts';
import type { Band, Boxes } from '../shapes.ts';
import type { TrackSource } from '../track.ts';
import { spanPeaks, type Winners } from '../../trace/peaks.ts';
import type { Lane, SpanName } from '../../trace/thread.ts';
import type { ColourToken } from '../../ui/theme/palette.ts';

/** Between a span's edge and its label. */
export const PADDING_PIXELS = 3;

const MODELLED = { en: 'stages are modelled', zh: '各阶段来自模型' };

/** A capture gives whole frames only, so the stages inside them must not pass for measurements. */
export function modelledKey({ trace, locale }: TrackSource): KeyEntry[] {
  return trace.timing === 'replayed'
    ? [{ text: MODELLED[locale], sign: 'hatch', colour: 'stage-host' }]
    : [];
}

/** The longest span of each bucket: its start, its length as the value, and its name as the tag. */
export function spansInView(lane: Lane | undefined, plot: Plot): Winners {
  if (!lane) return { rows: [], times: [], values: [], tags: [] };
  const peaks = spanPeaks(lane);
  const winners = peaks.winners(plot.view.from, plot.view.to, plot.bucketSeconds);
  // The last span to start before the view may reach into it, whether or not it won its bucket.
  const before = lane.rowFrom(plot.view.from) - 1;
  if (before >= lane.first && before !== winners.rows[0]) peaks.include(winners, before, 'unshift');
  return winners;
}

type Opacity = (span: SpanName) => number | undefined;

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
    const span = this.source.process.names[id]!;
    const shape: Boxes = {
      kind: 'boxes',
      boxes: [],
      fill: `stage-${span.stage}`,
      part: `${span.stage} ${span.name}`,
      hatched: this.source.trace.timing === 'replayed',
      opacity: this.opacityOf?.(span),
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
