import { SPANS } from '../../../engine/events/spans.ts';
import type { Stage } from '../../../base/stages.ts';
import type { TrackMessages } from '../../../timeline/messages.ts';
import type { Plot } from '../../../timeline/plot.ts';
import { textWidth, type Band, type Boxes, type Label } from '../../../timeline/shapes.ts';
import {
  inkOn,
  PADDING_PIXELS,
  SpanBoxes,
  spansInView,
} from '../../../timeline/tracks/span-boxes.ts';
import type { TrackSource } from '../../../timeline/tracks/track.ts';

/** Painted over each other, the first depths leave the colour of the stage at work. */
const NAMED_AT_DEPTH: readonly (readonly Exclude<Stage, 'host'>[])[] = [
  ['sleep'],
  ['load'],
  [],
  ['input', 'server', 'client', 'render', 'sound'],
];
/** Spans keep their true width here, and a narrower one would not tint its pixel. */
const FAINTEST_PIXELS = 0.15;
const MIN_LABEL_PIXELS = 20;

/** The main thread as one strip of colours, with the stages named where they have room. */
export function drawStageStrip(
  source: TrackSource,
  plot: Plot,
  band: Band,
  m: TrackMessages,
): { boxes: Boxes[]; labels: Label[] } {
  const labels: Label[] = [];
  const layers = NAMED_AT_DEPTH.flatMap((named, depth) => {
    const spans = new SpanBoxes(source, band);
    const { times, values, tags } = spansInView(source.host, plot, 'main', depth);
    for (let index = 0; index < times.length; index++) {
      const { stage } = SPANS[tags[index]!]!;
      // The frame itself has already laid the host's colour.
      if (depth > 0 && stage === 'host') continue;
      const left = plot.clippedX(times[index]!);
      const right = plot.clippedX(times[index]! + values[index]!);
      if (right < 0 || left > plot.width || right - left < FAINTEST_PIXELS) continue;
      const group = spans.of(tags[index]!);
      group.boxes.push(left, band.top, right - left, band.height);

      const first = Math.max(0, left);
      const last = Math.min(plot.width, right);
      if (last - first < MIN_LABEL_PIXELS || stage === 'host' || !named.includes(stage)) continue;
      const text = m.stages[stage];
      if (textWidth(text) + 2 * PADDING_PIXELS > last - first) continue;
      labels.push({
        kind: 'label',
        x: (first + last) / 2,
        y: band.top + band.height - 7,
        text,
        fill: inkOn(group, 'ink-soft'),
        anchor: 'middle',
        part: group.part,
      });
    }
    return spans.shapes;
  });
  return { boxes: layers.flatMap(opaque), labels };
}

/** A dimmed layer would let the one beneath show through, so it gets paper to lie on. */
function opaque(shape: Boxes): Boxes[] {
  if (!shape.opacity) return [shape];
  return [{ kind: 'boxes', boxes: shape.boxes, fill: 'paper', band: shape.band }, shape];
}
