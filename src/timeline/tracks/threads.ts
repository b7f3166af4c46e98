import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, formatDuration, formatNumber } from '../../i18n/format.ts';
import { addColumn, type Plot } from '../plot.ts';
import { textWidth, type Band, type Label, type Shape } from '../shapes.ts';
import { inkOn, modelledKey, PADDING_PIXELS, SpanBoxes, spansInView } from './span-boxes.ts';
import type { Explanation, Track, TrackHit, TrackSource } from '../track.ts';
import { spanPeaks } from '../../trace/peaks.ts';
import type { PlacedSpan } from '../../trace/span-search.ts';
import { MAX_DEPTH, type Lane, type SpanName, type ThreadTrace } from '../../trace/thread.ts';
import { FRAMES } from '../../trace/trace.ts';

export const STACK_ROW_PIXELS = 17;
const SAMPLED_BELOW_FRAME_PIXELS = 4;
/** A span this long can be felt, so it keeps its full colour at any zoom. */
const NOTABLE_SECONDS = 0.02;
/** From this width on, a span is its own box, with a hairline of paper after it. */
const SEPARATE_PIXELS = 4;
/** The host's own spans only wrap the work, so they are paler. */
const WRAPPER_OPACITY = 0.55;
const SAMPLE_OPACITY = 0.4;
const MIN_NAME_LENGTH = 4;
const MIN_CUT_NAME_LENGTH = 7;
/** The shortest that a duration can add to a name. */
const MIN_SUFFIX_LENGTH = ' · 1 s'.length;
const CHARACTER_PIXELS = textWidth('m', true);

const messages = defineMessages({
  en: {
    caption: 'each call lies under its caller',
    sampled: 'the longest span at each point: zoom in for all',
    timing: {
      modelled: 'The length is a modelled cost.',
      replayed: 'Modelled: a replay takes only the length of the whole frame.',
      measured: 'Measured on a real clock.',
    },
    tooDeep: (count: number) => `${formatCount(count, 'span')} deeper than ${MAX_DEPTH} left out`,
  },
  zh: {
    caption: '被调用者位于调用者下方',
    sampled: '只画该处最长的区段，放大可见全部',
    timing: {
      modelled: '时长来自开销模型。',
      replayed: '来自模型：回放只用到整帧的时长。',
      measured: '在真实时钟上测得。',
    },
    tooDeep: (count) => `${formatNumber(count)} 个深于 ${MAX_DEPTH} 层的区段未显示`,
  },
});

/** What a caller knows of a program that its trace does not say. */
interface ThreadNotes {
  caption?: (thread: ThreadTrace) => string | undefined;
  explain?: (name: string) => Pick<Explanation, 'text' | 'page'> | undefined;
}

/** A call stack for each thread. */
export function threadTracks(source: TrackSource, notes: ThreadNotes = {}): Track[] {
  return source.process.threads.map((_, index) => threadTrack(source, index, notes));
}

function threadTrack(source: TrackSource, threadIndex: number, notes: ThreadNotes): Track {
  const { trace, process, processIndex, locale } = source;
  const m = messages[locale];
  const thread = process.threads[threadIndex]!;
  const [firstDepth, lastDepth] = source.depths ?? [0, MAX_DEPTH];
  const lanes = thread.lanes.slice(firstDepth, lastDepth + 1);
  const bandOf = (index: number): Band => ({
    top: index * STACK_ROW_PIXELS,
    height: STACK_ROW_PIXELS - 1,
  });

  function findSpan(span: PlacedSpan): TrackHit | null {
    if (span.thread !== threadIndex || !lanes[span.depth - firstDepth]) return null;
    const { name, stage } = process.names[span.span]!;
    const value = formatDuration(span.end - span.start);
    const note = m.timing[trace.timing];
    const explanation = { title: name, code: true, stage, value, note, ...notes.explain?.(name) };
    return {
      from: span.start,
      to: span.end,
      band: bandOf(span.depth - firstDepth),
      span,
      explanation,
    };
  }

  return {
    id: thread.id,
    title: thread.name[locale],
    height: Math.max(1, lanes.length) * STACK_ROW_PIXELS,
    isEmpty: threadIndex > 0 && thread.lanes.length === 0,
    draw(plot) {
      const outermost = process.part(FRAMES) ?? thread.lanes[0];
      const sampled =
        outermost !== undefined && !plot.hasRoom(outermost, SAMPLED_BELOW_FRAME_PIXELS);
      const key = modelledKey(source);
      if (thread.tooDeep > 0)
        key.unshift({ text: m.tooDeep(thread.tooDeep), sign: 'triangle', colour: 'danger' });
      return {
        caption: sampled
          ? m.sampled
          : (notes.caption?.(thread) ?? (thread.lanes.length === 1 ? '' : m.caption)),
        key,
        shapes: lanes.flatMap((lane, index) =>
          drawLane(source, lane, plot, bandOf(index), sampled),
        ),
      };
    },
    hit(plot, x, y) {
      const index = Math.floor(y / STACK_ROW_PIXELS);
      const lane = lanes[index];
      const row = lane && rowDrawnAt(lane, plot, plot.timeAt(x));
      if (!lane || row === undefined) return null;
      const place = { process: processIndex, thread: threadIndex, depth: firstDepth + index };
      return findSpan({ ...lane.row(row), ...place });
    },
    findSpan,
    overview: thread.lanes[0] && ((plot, height) => drawLongest(thread.lanes[0]!, plot, height)),
  };
}

function rowDrawnAt(lane: Lane, plot: Plot, time: number): number | undefined {
  const row = plot.nearestRow(lane, time);
  if (row === undefined) return undefined;
  // Among spans too small to tell apart, the one drawn is the longest.
  const isTiny = lane.columns.end.at(row) - lane.columns.start.at(row) < plot.bucketSeconds;
  return isTiny ? (spanPeaks(lane).winners(time, time, plot.bucketSeconds).rows[0] ?? row) : row;
}

/** The longest span of each bucket as a column. Heights are square roots, so short ones still show. */
function drawLongest(lane: Lane, plot: Plot, height: number): Shape[] {
  const { times, values } = spansInView(lane, plot);
  const scaleSeconds = Math.max(NOTABLE_SECONDS, ...values);
  const boxes: number[] = [];
  times.forEach((start, index) => {
    const left = plot.bucketX(start);
    const right = Math.max(left + plot.bucketPixels, plot.clippedX(start + values[index]!));
    addColumn(
      boxes,
      left,
      right,
      height - Math.sqrt(values[index]! / scaleSeconds) * (height - 2),
      height,
    );
  });
  return [{ kind: 'boxes', boxes, fill: 'stage-host', opacity: 0.5 }];
}

/**
 * The spans of one depth: the longest in each bucket, so that a hitch survives any zoom.
 * When `sampled`, most spans only stand for their bucket, and are drawn pale.
 */
function drawLane(
  source: TrackSource,
  lane: Lane,
  plot: Plot,
  band: Band,
  sampled: boolean,
): Shape[] {
  const { top, height } = band;
  const buckets = sampled ? plot.coarser() : plot;
  const { times, values, tags } = spansInView(lane, buckets);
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
      const text = nameWithin(room, source.process.names[id]!, seconds);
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
      if (seconds >= NOTABLE_SECONDS)
        addColumn(spans.of(id).boxes, left, Math.max(right, left + 2), top, top + height);
    } else addColumn(spans.of(id).boxes, left, right, top, top + height);
  }
  // What stands out is painted over what only stands for its bucket.
  return [...samples.shapes, ...spans.shapes, ...labels];
}

function nameWithin(
  pixels: number,
  { name, short = name }: SpanName,
  seconds: number,
): string | undefined {
  const room = Math.floor(pixels / CHARACTER_PIXELS);
  if (room < MIN_NAME_LENGTH) return undefined;
  if (name.length <= room) {
    if (name.length + MIN_SUFFIX_LENGTH > room) return name;
    const full = `${name} · ${formatDuration(seconds)}`;
    return full.length <= room ? full : name;
  }
  if (short.length <= room) return short;
  return room >= MIN_CUT_NAME_LENGTH ? `${short.slice(0, room - 1)}…` : undefined;
}
