import { SPANS, type SpanInfo } from '../../engine/events/spans.ts';
import type { Thread } from '../../engine/ports.ts';
import { formatDuration } from '../../i18n/format.ts';
import { HITCH } from '../../features/loop/landmarks.ts';
import { addColumn, type Plot } from '../plot.ts';
import { textWidth, type Band, type Label, type Shape } from '../shapes.ts';
import { inkOn, PADDING_PIXELS, SpanBoxes, spansInView } from './span-boxes.ts';
import type { TrackSource } from './track.ts';

interface SpanRow {
  thread: Thread;
  depth: number;
  band: Band;
  /** Most spans are only samples of their bucket. */
  sampled: boolean;
}

/** From this width on, a span is its own box, with a hairline of paper after it. */
const SEPARATE_PIXELS = 4;
/** The host's own spans only wrap the work, and step back. */
const WRAPPER_OPACITY = 0.55;
const SAMPLE_OPACITY = 0.4;
const MIN_NAME = 4;
const MIN_CUT_NAME = 7;
/** The shortest that a duration can add to a name. */
const MIN_SUFFIX = ' · 1 s'.length;
const CHARACTER_PIXELS = textWidth('m', true);

/** The spans of one depth: the longest in each bucket, so that a hitch survives any zoom. */
export function drawSpanRow(source: TrackSource, plot: Plot, row: SpanRow): Shape[] {
  const { band, sampled } = row;
  const { top, height } = band;
  const buckets = sampled ? plot.coarser() : plot;
  const { times, values, tags } = spansInView(source.host, buckets, row.thread, row.depth);
  const samples = new SpanBoxes(source, band, () => SAMPLE_OPACITY);
  const spans = new SpanBoxes(source, band, ({ stage }) =>
    stage === 'host' ? WRAPPER_OPACITY : undefined,
  );
  const labels: Label[] = [];

  for (let index = 0; index < times.length; index++) {
    const start = times[index]!;
    const seconds = values[index]!;
    const id = tags[index]!;
    const left = plot.clippedX(start);
    const right = plot.clippedX(start + seconds);
    if (right < 0 || left > plot.width) continue;
    if (right - left >= SEPARATE_PIXELS) {
      const group = spans.of(id);
      group.boxes.push(Math.round(left), top, Math.round(right) - Math.round(left) - 1, height);
      const x = Math.max(0, left) + PADDING_PIXELS;
      const room = Math.min(plot.width, right) - x - PADDING_PIXELS;
      const text = nameWithin(room, SPANS[id]!, seconds);
      if (!text) continue;
      const fill = inkOn(group, 'ink');
      labels.push({
        kind: 'label',
        x,
        y: top + height - 4,
        text,
        fill,
        mono: true,
        part: group.part,
      });
    } else if (sampled) {
      const x = buckets.bucketX(start);
      addColumn(samples.of(id).boxes, x, x + buckets.bucketPixels, top, top + height);
      if (seconds >= HITCH.shortestSeconds)
        addColumn(spans.of(id).boxes, left, Math.max(right, left + 2), top, top + height);
    } else addColumn(spans.of(id).boxes, left, right, top, top + height);
  }
  // What stands out is painted over what only stands for its bucket.
  return [...samples.shapes, ...spans.shapes, ...labels];
}

function nameWithin(pixels: number, { name }: SpanInfo, seconds: number): string | undefined {
  const room = Math.floor(pixels / CHARACTER_PIXELS);
  if (room < MIN_NAME) return undefined;
  if (name.length <= room) {
    if (name.length + MIN_SUFFIX > room) return name;
    const full = `${name} · ${formatDuration(seconds)}`;
    return full.length <= room ? full : name;
  }
  // Many names share their beginning, and differ only after it.
  const tail = name.replace(/^(_Host_(RunFrame_)?|\w+::|FrameUpdate)/, '');
  if (tail.length <= room) return tail;
  return room >= MIN_CUT_NAME ? `${tail.slice(0, room - 1)}…` : undefined;
}
