import { SPANS, type SpanInfo, type Stage } from '../../../engine/events/spans.ts';
import type { Thread } from '../../../engine/ports.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { spanPeaks } from '../../../trace/peaks/host-peaks.ts';
import { HITCH } from '../../../trace/search/landmarks.ts';
import type { Highlight } from '../options.ts';
import { addColumn, type Plot } from '../plot.ts';
import { textWidth, type Boxes, type Label, type Shape } from '../shapes.ts';
import { DIMMED_OPACITY, type TrackSource } from './track.ts';

interface SpanRow {
  thread: Thread;
  depth: number;
  top: number;
  height: number;
  /** Makes the row one layer of a strip of colours, in which these stages are named. */
  stageNames?: Partial<Record<Stage, string>>;
}

/** From this width on, a span is its own box, with a hairline of paper after it. */
const SEPARATE_PIXELS = 4;
/** With fewer pixels than this to a frame, most spans are only samples of their bucket. */
export const CROWDED_FRAME_PIXELS = 4;
/** In a strip, where spans keep their true width, a narrower one would not tint its pixel. */
const FAINTEST_PIXELS = 0.15;
const PADDING_PIXELS = 3;
/** The host's own spans only wrap the work, and step back. */
const WRAPPER_OPACITY = 0.55;
const SAMPLE_OPACITY = 0.4;
const SHORTEST_NAME = 4;
const SHORTEST_CUT_NAME = 7;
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
  const crowded = !plot.hasRoom(host.frames, CROWDED_FRAME_PIXELS);

  function groupOf(id: number, isSample: boolean): Boxes {
    const key = 2 * id + Number(isSample);
    let group = groups.get(key);
    if (group) return group;
    const info = SPANS[id]!;
    const wrapperOpacity = !row.stageNames && info.stage === 'host' ? WRAPPER_OPACITY : undefined;
    const ownOpacity = isSample ? SAMPLE_OPACITY : wrapperOpacity;
    const opacity = isDimmed(info, highlight) ? DIMMED_OPACITY : ownOpacity;
    const part = `${info.stage} ${info.name}`;
    const hatched = trace.timing === 'replayed';
    group = {
      kind: 'boxes',
      boxes: [],
      fill: `stage-${info.stage}`,
      part,
      hatched,
      opacity,
      rounded: !row.stageNames && !isSample,
    };
    groups.set(key, group);
    return group;
  }

  const grain = crowded ? plot.coarser() : plot;
  function drawSpan(index: number, startTime: number, seconds: number): void {
    const left = plot.clippedX(startTime);
    const right = plot.clippedX(startTime + seconds);
    if (right < 0 || left > plot.width) return;
    const id = span.at(index);
    const bottom = row.top + row.height;
    if (row.stageNames) {
      // The frame itself has already laid the host's colour.
      if (row.depth > 0 && SPANS[id]!.stage === 'host') return;
      const { boxes, opacity, part } = groupOf(id, false);
      if (right - left < FAINTEST_PIXELS) return;
      boxes.push(left, row.top, right - left, row.height);
      const first = Math.max(0, left);
      const last = Math.min(plot.width, right);
      const text = row.stageNames[SPANS[id]!.stage];
      if (!text || textWidth(text) + 2 * PADDING_PIXELS > last - first) return;
      const fill = opacity || SPANS[id]!.stage === 'sleep' ? 'ink-soft' : 'on-stage';
      labels.push({
        kind: 'label',
        x: (first + last) / 2,
        y: bottom - 7,
        text,
        fill,
        anchor: 'middle',
        part,
      });
    } else if (right - left >= SEPARATE_PIXELS) {
      const { boxes, opacity, part } = groupOf(id, false);
      boxes.push(Math.round(left), row.top, Math.round(right) - Math.round(left) - 1, row.height);
      const x = Math.max(0, left) + PADDING_PIXELS;
      const text = nameWithin(
        Math.min(plot.width, right) - x - PADDING_PIXELS,
        SPANS[id]!,
        seconds,
      );
      const fill = opacity || SPANS[id]!.stage === 'sleep' ? 'ink' : 'on-stage';
      if (text) labels.push({ kind: 'label', x, y: bottom - 4, text, fill, mono: true, part });
    } else {
      if (crowded) {
        const x = grain.bucketX(startTime);
        addColumn(groupOf(id, true).boxes, x, x + grain.bucketPixels, row.top, bottom);
        if (seconds < HITCH.shortestSeconds) return;
      }
      const leastRight = left + (crowded ? 2 : 0);
      addColumn(groupOf(id, false).boxes, left, Math.max(right, leastRight), row.top, bottom);
    }
  }

  // The last span to start before the view may reach into it, whether or not it won its bucket.
  const { from, to } = plot.view;
  const before = lane.rowFrom(from) - 1;
  if (before >= lane.first) drawSpan(before, start.at(before), end.at(before) - start.at(before));
  spanPeaks(host, row.thread, row.depth).visit(
    from,
    to,
    grain.bucketSeconds,
    (index, time, seconds) => {
      if (index > before) drawSpan(index, time, seconds);
    },
  );

  // What stands out is painted over what only stands for its bucket.
  const boxes = [...groups].sort(([a], [b]) => (b % 2) - (a % 2)).map(([, group]) => group);
  return [...boxes, ...labels];
}

function nameWithin(pixels: number, { name }: SpanInfo, seconds: number): string | undefined {
  const room = Math.floor(pixels / CHARACTER_PIXELS);
  if (room < SHORTEST_NAME) return undefined;
  if (name.length <= room) {
    const full = `${name} · ${formatDuration(seconds)}`;
    return full.length <= room ? full : name;
  }
  // Many names share their beginning, and differ only after it.
  const tail = name.replace(/^(_Host_(RunFrame_)?|\w+::|FrameUpdate)/, '');
  if (tail.length <= room) return tail;
  return room >= SHORTEST_CUT_NAME ? `${tail.slice(0, room - 1)}…` : undefined;
}
