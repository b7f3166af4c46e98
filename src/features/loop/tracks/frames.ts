import { clamp } from '../../../base/clamp.ts';
import type { Stage } from '../../../base/stages.ts';
import { defineMessages } from '../../../i18n/catalogue.ts';
import { formatDuration, formatMs } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import type { KeyEntry } from '../../../timeline/key.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';
import {
  firstFitting,
  LabelPlacer,
  textWidth,
  type Band,
  type Boxes,
  type Label,
  type Shape,
} from '../../../timeline/shapes.ts';
import {
  inkOn,
  modelledKey,
  PADDING_PIXELS,
  SpanBoxes,
  spansInView,
} from '../../../timeline/tracks/span-boxes.ts';
import type { Track } from '../../../timeline/track.ts';
import { stageNames } from '../../../ui/theme/messages.ts';
import { isBeforeHitch, isHitch } from '../landmarks.ts';
import {
  FRAME_PIXELS,
  frameColumns,
  frameEnd,
  frameName,
  greatestOf,
  hostTrack,
  tallestFrameNear,
  ticksInWords,
  type FrameBucket,
  type HostSource,
} from './host-track.ts';

const HEIGHT = 40;
const STRIP = { top: 17, height: 22 };
const LABELLED_FROM_PIXELS = 42;
const GAPPED_FROM_PIXELS = 8;
const BRACKETED_FROM_PIXELS = 10;
const BRACKET_EVERY_FRAMES = 10;

const messages = defineMessages({
  en: {
    title: 'Frames',
    caption: 'work in colour, then sleep',
    replayedCaption: 'their lengths are replayed',
    zoomedOut: 'height: the longest frame at each point',
    untilFrame: (length: string, frame: string) => `${length} until ${frame}`,
    hitch: (before: string) =>
      `A hitch. A frame time counts from the start of the frame before, so the cause lies in that one. ${before}`,
    frameTime: ' Its frame time counts from the start of the frame before.',
    frame: (work: string, wait: string, ticks: number) =>
      `Worked for ${work}, ran ${ticksInWords(ticks)}, then waited ${wait}.`,
    replayedFrame: (ticks: number) => `A replayed frame, which ran ${ticksInWords(ticks)}.`,
  },
  zh: {
    title: '帧',
    caption: '彩色是工作，之后是休眠',
    replayedCaption: '帧长来自回放数据',
    zoomedOut: '高度：该处最长的帧',
    untilFrame: (length, frame) => `${length} 后是${frame}`,
    hitch: (before) => `一次卡顿。帧时间从上一帧开始时算起，所以原因在上一帧。${before}`,
    frameTime: '它的帧时间从上一帧开始时算起。',
    frame: (work, wait, ticks) => `工作 ${work}，执行 ${ticks} 个 tick，然后等待 ${wait}。`,
    replayedFrame: (ticks) => `回放的帧，执行了 ${ticks} 个 tick。`,
  },
});

interface FrameBox {
  row: number;
  left: number;
  right: number;
  seconds: number;
  hitch: boolean;
}

export const framesTrack = hostTrack((source) => makeFramesTrack(source, true));
/** For a player's own frames, inside which the model's stages would mislead. */
export const framesWithoutStagesTrack = hostTrack((source) => makeFramesTrack(source, false));

function makeFramesTrack(source: HostSource, hasStages: boolean): Track {
  const { host, trace, locale } = source;
  const m = messages[locale];
  const isReplayed = trace.timing === 'replayed';

  function describe(row: number): string {
    const { time, end, ticks } = host.frames.row(row);
    const wait = Math.max(0, frameEnd(host, row) - end);
    return isReplayed
      ? m.replayedFrame(ticks)
      : m.frame(formatDuration(end - time), formatDuration(wait), ticks);
  }

  return {
    id: 'frames',
    title: m.title,
    height: HEIGHT,
    draw(plot) {
      if (!plot.hasRoom(host.frames, FRAME_PIXELS))
        return {
          caption: m.zoomedOut,
          shapes: drawFrameTimes(host, plot.coarser(), HEIGHT, source.onScale),
        };
      return {
        caption: isReplayed ? m.replayedCaption : m.caption,
        key: hasStages ? [...modelledKey(source), ...stageKey(source)] : [],
        shapes: drawFrames(source, plot, hasStages),
      };
    },
    hit(plot, x) {
      const at = plot.timeAt(x);
      // A frame time is measured when a frame begins, so its stretch starts at the frame before.
      const after = plot.hasRoom(host.frames, FRAME_PIXELS)
        ? undefined
        : tallestFrameNear(host, plot, at, 'longest');
      const row = after === undefined ? host.frames.rowAt(at) : after - 1;
      if (row < host.frames.first) return null;
      const endsInHitch = isBeforeHitch(host, row);
      const named = endsInHitch ? row + 1 : (after ?? row);
      const explanation = {
        title: frameName(named, locale),
        value: formatDuration(host.frames.columns.frameTime.at(named)),
        text: endsInHitch ? m.hitch(describe(row)) : describe(named) + m.frameTime,
        page: 'book/one-frame/',
      };
      return { from: host.frames.columns.time.at(row), to: frameEnd(host, row), explanation };
    },
    overview: (plot, height) =>
      drawFrameTimes(host, plot, height, [host]).filter((shape) => shape.kind !== 'label'),
  };
}

function stageKey({ host: { role }, locale }: HostSource): KeyEntry[] {
  const stages =
    role === 'dedicated'
      ? (['server'] as const)
      : (['input', 'server', 'client', 'render', 'sound'] as const);
  return stages
    .filter((stage) => stage !== 'server' || role !== 'client')
    .map((stage) => ({
      text: stageNames[locale][stage],
      sign: 'box',
      colour: `stage-${stage}`,
      part: stage,
    }));
}

function drawFrames(source: HostSource, plot: Plot, hasStages: boolean): Shape[] {
  const { host } = source;
  const grounds: number[] = [];
  const gaps: number[] = [];
  const boxes: FrameBox[] = [];
  for (const row of plot.allRows(host.frames)) {
    const [start, end] = [host.frames.columns.time.at(row), frameEnd(host, row)];
    const [left, right] = [plot.clippedX(start), plot.clippedX(end)];
    if (right < 0 || left > plot.width) continue;
    const hitch = isBeforeHitch(host, row);
    boxes.push({ row, left, right, seconds: end - start, hitch });
    addColumn(grounds, left, right, STRIP.top, STRIP.top + STRIP.height);
    if (right - left >= GAPPED_FROM_PIXELS)
      gaps.push(Math.round(right) - 2, STRIP.top, 2, STRIP.height);
  }
  const stages = hasStages ? drawStageStrip(source, plot, STRIP) : { boxes: [], labels: [] };
  return [
    { kind: 'boxes', boxes: grounds, fill: hasStages ? 'surface' : 'rule', band: STRIP },
    ...stages.boxes,
    { kind: 'boxes', boxes: gaps, fill: 'paper', band: STRIP },
    ...stages.labels,
    ...drawLengths(boxes, plot, source),
  ];
}

/** The time from one frame's start to the next is the next one's frame time, and is named so unless the two are alike. */
function nameOfLength({ host, locale }: HostSource, { row, seconds, hitch }: FrameBox): string {
  const length = formatDuration(seconds);
  if (!hitch && length === formatDuration(host.frames.columns.frameTime.at(row)))
    return `${frameName(row, locale)} · ${length}`;
  if (row + 1 === host.frames.length) return frameName(row, locale);
  return messages[locale].untilFrame(length, frameName(row + 1, locale));
}

/** Writes each frame's length over it. Of frames too narrow for that, a few are bracketed. */
function drawLengths(boxes: FrameBox[], plot: Plot, source: HostSource): Shape[] {
  const edges: number[] = [];
  const hitches: number[] = [];
  const placer = new LabelPlacer(plot.width);
  for (const box of boxes.toSorted((a, b) => Number(b.hitch) - Number(a.hitch))) {
    const { row, left, right, seconds, hitch } = box;
    if (hitch) hitches.push(left, STRIP.top - 3, right - left, 2);
    else if (right - left < BRACKETED_FROM_PIXELS) continue;
    const narrow = !hitch && right - left < LABELLED_FROM_PIXELS;
    if (narrow && row % BRACKET_EVERY_FRAMES !== 0) continue;
    const length = formatDuration(seconds);
    const x = narrow ? right + 3 : Math.max(0, left) + 5;
    const text = firstFitting(right - x - 2, nameOfLength(source, box), length, formatMs(seconds));
    const label = {
      x,
      y: 11,
      text: text ?? length,
      fill: hitch ? 'danger' : 'ink-soft',
      bold: hitch,
    } as const;
    if (!placer.place(label)) continue;
    edges.push(Math.round(left), 2, 1, STRIP.top - 3);
    if (narrow)
      edges.push(Math.round(right) - 3, 2, 1, STRIP.top - 3, left, 7, right - left - 2, 1);
  }
  return [
    { kind: 'boxes', boxes: edges, fill: 'rule-strong' },
    { kind: 'boxes', boxes: hitches, fill: 'danger' },
    ...placer.labels,
  ];
}

/** The stages that get a label at each depth. Deeper spans are painted over shallower ones. */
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
function drawStageStrip(
  source: HostSource,
  plot: Plot,
  band: Band,
): { boxes: Boxes[]; labels: Label[] } {
  const labels: Label[] = [];
  const layers = NAMED_AT_DEPTH.flatMap((named, depth) => {
    const spans = new SpanBoxes(source, band);
    const { times, values, tags } = spansInView(source.host.threads.main.lanes[depth], plot);
    for (let index = 0; index < times.length; index++) {
      const { stage } = source.process.names[tags[index]!]!;
      // The frame's own span has already been painted in the host's colour.
      if (depth > 0 && stage === 'host') continue;
      const left = plot.clippedX(times[index]!);
      const right = plot.clippedX(times[index]! + values[index]!);
      if (right < 0 || left > plot.width || right - left < FAINTEST_PIXELS) continue;
      const group = spans.of(tags[index]!);
      group.boxes.push(left, band.top, right - left, band.height);

      const first = Math.max(0, left);
      const last = Math.min(plot.width, right);
      if (last - first < MIN_LABEL_PIXELS || stage === 'host' || !named.includes(stage)) continue;
      const text = stageNames[source.locale][stage];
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
  return { boxes: layers, labels };
}

/** The scale reaches at least this far, so that steady frames lie low and leave room for a spike. */
const MIN_SCALE_SECONDS = 0.025;
/** And no further than this, so that a load of seconds does not flatten a hitch of 50 ms. */
const MAX_SCALE_SECONDS = 0.1;
/** A wider hitch is drawn pale under a cap, as a solid block would draw too much attention. */
const MAX_SOLID_PIXELS = 6;
const MIN_HITCH_PIXELS = 2;
const MAX_LABELS = 12;

/** The longest frame of each bucket as a column, with the tallest ones labelled. */
function drawFrameTimes(
  host: HostTrace,
  plot: Plot,
  height: number,
  onScale: HostTrace[],
): Shape[] {
  const columns = frameColumns(host, plot, 'longest');
  const longestOfEach = onScale.map((each) =>
    greatestOf(each === host ? columns : frameColumns(each, plot, 'longest')),
  );
  const scaleSeconds = clamp(Math.max(...longestOfEach), MIN_SCALE_SECONDS, MAX_SCALE_SECONDS);
  // A square root, so that ordinary frames keep some height beside a spike.
  const y = (column: FrameBucket): number =>
    height - Math.sqrt(Math.min(1, column.value / scaleSeconds)) * (height - 2);

  const washes: number[] = [];
  const plain: number[] = [];
  const spikes: number[] = [];
  const hitches: FrameBucket[] = [];
  let longest: FrameBucket | undefined;
  for (const column of columns) {
    if (isHitch(host, column.row)) {
      hitches.push(column);
      const left = Math.min(column.left, column.right - MIN_HITCH_PIXELS);
      const wide = column.right - left > MAX_SOLID_PIXELS;
      if (wide) addColumn(washes, left, column.right, y(column), height);
      addColumn(spikes, left, column.right, y(column), wide ? y(column) + 2 : height);
    } else {
      addColumn(plain, column.left, column.right, y(column), height);
      if (!longest || column.value > longest.value) longest = column;
    }
  }

  const placer = new LabelPlacer(plot.width);
  for (const column of hitches.sort((a, b) => b.value - a.value).slice(0, MAX_LABELS)) {
    const text = formatDuration(column.value);
    if (placer.labels.at(-1)?.text === text) continue;
    const x = (column.left + column.right) / 2;
    const top = Math.min(y(column) + 9, height - 12);
    const label = { x, y: top, text, fill: 'danger', bold: true, halo: true } as const;
    const width = column.right - column.left;
    if (width > textWidth(text) + 10)
      placer.place({ ...label, y: top + 8, anchor: 'middle', halo: false });
    else if (width <= MAX_SOLID_PIXELS || !isHitch(host, column.row + 1))
      placer.placeBeside(label, width / 2 + 4);
  }
  if (longest) {
    const text = `≤ ${formatDuration(longest.value)}`;
    placer.place({ x: 2, y: Math.max(10, y(longest) - 4), text, fill: 'ink-soft', halo: true });
  }
  return [
    { kind: 'boxes', boxes: plain, fill: 'stage-host', opacity: 0.5 },
    { kind: 'boxes', boxes: washes, fill: 'danger', opacity: 0.18 },
    { kind: 'boxes', boxes: spikes, fill: 'danger' },
    ...placer.labels,
  ];
}
