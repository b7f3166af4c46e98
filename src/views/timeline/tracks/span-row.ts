import { SPANS, type SpanInfo } from '../../../engine/events/spans.ts';
import type { Thread } from '../../../engine/ports.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { spanPeaks } from '../../../trace/host-peaks.ts';
import type { Highlight } from '../options.ts';
import { addColumn, type Plot } from '../plot.ts';
import { textWidth, type Boxes, type Label, type Shape } from '../shapes.ts';
import { DIMMED_OPACITY, type TrackSource } from './track.ts';

interface SpanRow {
  thread: Thread;
  depth: number;
  top: number;
  height: number;
  /** Spans are named and set apart. Otherwise the row is one layer of a strip of colours. */
  named: boolean;
}

/** From this width on, a span is its own box, with a hairline of paper after it. */
const SEPARATE_PIXELS = 4;
const PADDING_PIXELS = 4;
const SHORTEST_NAME = 4;
const CHARACTER_PIXELS = textWidth('m', true);

function isDimmed(span: (typeof SPANS)[number], highlight?: Highlight | null): boolean {
  if (highlight?.span) return highlight.span !== span.key;
  return highlight?.stage !== undefined && highlight.stage !== span.stage;
}

/** The spans of one depth: the longest in each bucket, so that a hitch survives any zoom. */
export function drawSpanRow(source: TrackSource, plot: Plot, row: SpanRow): Shape[] {
  const { host, highlight, trace } = source;
  const lane = host.lanes[row.thread][row.depth];
  if (!lane) return [];
  const { start, end, span } = lane.columns;
  const groups = new Map<number, Boxes>();
  const labels: Label[] = [];

  function groupOf(id: number): Boxes {
    const info = SPANS[id]!;
    const group: Boxes = {
      kind: 'boxes',
      boxes: [],
      fill: `stage-${info.stage}`,
      part: `${info.stage} ${info.name}`,
      hatched: trace.timing === 'replayed',
      opacity: isDimmed(info, highlight) ? DIMMED_OPACITY : undefined,
    };
    groups.set(id, group);
    return group;
  }

  for (const index of plot.peakRows(spanPeaks(host, row.thread, row.depth))) {
    const startTime = start.at(index);
    const endTime = end.at(index);
    const left = plot.clippedX(startTime);
    const right = plot.clippedX(endTime);
    if (right < 0 || left > plot.width) continue;
    const id = span.at(index);
    const { boxes, opacity, part } = groups.get(id) ?? groupOf(id);
    if (!row.named) boxes.push(left, row.top, right - left, row.height);
    else if (right - left < SEPARATE_PIXELS) {
      const x = plot.bucketX(startTime);
      addColumn(boxes, x, Math.max(right, x + plot.bucketPixels), row.top, row.top + row.height);
    } else {
      boxes.push(Math.round(left), row.top, Math.round(right) - Math.round(left) - 1, row.height);
      const x = Math.max(0, left) + PADDING_PIXELS;
      const room = Math.min(plot.width, right) - x - PADDING_PIXELS;
      const text = nameWithin(room, SPANS[id]!, endTime - startTime);
      if (!text) continue;
      const { stage } = SPANS[id]!;
      const fill = opacity ? 'ink-soft' : stage === 'sleep' ? 'ink' : 'on-stage';
      const y = row.top + row.height / 2 + 4;
      labels.push({ kind: 'label', x, y, text, fill, mono: true, part });
    }
  }
  return [...groups.values(), ...labels];
}

function nameWithin(pixels: number, { name }: SpanInfo, seconds: number): string | undefined {
  const room = Math.floor(pixels / CHARACTER_PIXELS);
  if (room < SHORTEST_NAME) return undefined;
  if (name.length <= room) {
    const full = `${name} · ${formatDuration(seconds)}`;
    return full.length <= room ? full : name;
  }
  // Many names share their beginning, and differ only after it.
  const tail = name.replace(/^(_Host_RunFrame_|\w+::|FrameUpdate)/, '…');
  if (tail.length <= room) return tail;
  const bare = tail.replace('…', '');
  return bare.length <= room ? bare : `${bare.slice(0, room - 1)}…`;
}
