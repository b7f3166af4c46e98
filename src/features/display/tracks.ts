import { defineMessages, type Locale } from '../../i18n/catalogue.ts';
import { formatCount, formatDuration, formatNumber } from '../../i18n/format.ts';
import {
  displayedBetween,
  repeatedStretch,
  type DisplayedFrame,
} from '../../sim/display/displayed-frames.ts';
import type { Stretch } from '../../sim/display/mailbox.ts';
import { screenOf, type Screen } from '../../sim/display/presents.ts';
import { hostOf, type HostTrace } from '../../sim/recording/host-trace.ts';
import type { KeyEntry } from '../../timeline/key.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../../timeline/plot.ts';
import { firstFitting, LabelPlacer, type Band, type Shape } from '../../timeline/shapes.ts';
import type { Drawing, Explanation, Track, TrackKind } from '../../timeline/track.ts';
import { FRAME_PIXELS, frameName } from '../loop/tracks/host-track.ts';
import { describeWaits } from './describe-waits.ts';
import { longestStretches, type Lane } from './longest.ts';

const CPU_ROW = { top: 0, height: 14 };
const ROWS = { gpu: { top: 30, height: 16 }, screen: { top: 16, height: 18 } };
/** A frame keeps its shade from row to row, so that it can be followed where its number has no room. */
const SHADES = [0.62, 0.42, 0.24];
const MARKED_FROM_PIXELS = 9;
const REFRESH_PIXELS = 8;

const messages = defineMessages({
  en: {
    titles: { gpu: 'GPU', screen: 'Screen' },
    captions: {
      gpu: 'a model: each frame on the CPU, then on the GPU below',
      screen: 'a model: the frame on show, with a line from where the GPU finished it',
    },
    zoomedOut: {
      gpu: 'a model. Height: the longest time on the GPU',
      screen: 'a model. Height: the longest that one frame stayed',
    },
    upTo: (time: string) => `up to ${time}`,
    waits: 'present waits',
    dropped: 'dropped',
    torn: 'torn',
    repeated: 'repeated',
    refresh: 'refresh',
    oneRefresh: 'one refresh',
    waited: (waits: string) => `Present waited ${waits}.`,
    shown: (delay: string, queue: string, gpu: string, flip: string) =>
      `Shown ${delay} after it began. It queued for ${queue}, took ${gpu} on the GPU, and waited ${flip} for the screen.`,
    skipped: 'Dropped: a newer frame came while the GPU was still busy.',
    replaced: 'Dropped: the GPU finished a newer frame before the next refresh.',
    tears: 'It took over in the middle of a refresh, so the picture tears.',
    repeats: (count: number) =>
      `It was shown again in ${formatCount(count, 'refresh', 'refreshes')}, for want of a newer one.`,
  },
  zh: {
    titles: { gpu: 'GPU', screen: '屏幕' },
    captions: {
      gpu: '模型：每一帧先在 CPU 上，再到下方的 GPU 上',
      screen: '模型：正在显示的帧，连线始于 GPU 完成它的时刻',
    },
    zoomedOut: { gpu: '模型。高度：最长的 GPU 耗时', screen: '模型。高度：单帧停留的最长时间' },
    upTo: (time) => `最长 ${time}`,
    waits: 'present 在等待',
    dropped: '丢弃',
    torn: '撕裂',
    repeated: '重复',
    refresh: '刷新',
    oneRefresh: '一次刷新',
    waited: (waits) => `present ${waits}。`,
    shown: (delay, queue, gpu, flip) =>
      `开始后 ${delay} 上屏：排队 ${queue}，GPU 用了 ${gpu}，等屏幕 ${flip}。`,
    skipped: '被丢弃：GPU 还在忙时，更新的一帧已经到来。',
    replaced: '被丢弃：下一次刷新之前，GPU 已经完成了更新的一帧。',
    tears: '它在一次刷新的中途接替上一帧，所以画面撕裂。',
    repeats: (count) => `因为没有更新的帧，它又在 ${formatNumber(count)} 次刷新中重复显示。`,
  },
});
type Messages = (typeof messages)['en'];

/** The tracks `gpu` and `screen`, for a host with a display. */
export const displayTracks: TrackKind = ({ process, compared, locale, trace }) => {
  const host = hostOf(process);
  const display = screenOf(process);
  if (!host || !display) return [];
  const m = messages[locale];
  const onScale = [host, (compared && hostOf(compared)) ?? []].flat();
  return (['gpu', 'screen'] as const).map((lane): Track => {
    const height = ROWS[lane].top + ROWS[lane].height;
    const isDetailed = (plot: Plot): boolean => plot.hasRoom(host.frames, FRAME_PIXELS);
    return {
      id: lane,
      title: m.titles[lane],
      height,
      draw(plot) {
        if (!isDetailed(plot)) return drawLongest(onScale, lane, display, plot, height, m);
        const frames = displayedBetween(host, plot.view.from, plot.view.to);
        const pen = new Pen(plot, plot.hasRoom(host.frames, MARKED_FROM_PIXELS), trace.endTime);
        const key = lane === 'gpu' ? drawGpu(frames, pen, m) : drawScreen(frames, display, pen, m);
        return { caption: m.captions[lane], key, shapes: pen.finish() };
      },
      hit(plot, x, y) {
        const onCpu = lane === 'gpu' && isDetailed(plot) && y < ROWS.gpu.top / 2 + 4;
        const stretchOf = (frame: DisplayedFrame): Stretch | null =>
          onCpu ? { start: frame.start, end: frame.present + frame.waitSeconds } : frame[lane];
        const time = isDetailed(plot) ? plot.timeAt(x) : longestNear(host, lane, plot, x);
        const reach = isDetailed(plot) ? REACH_PIXELS / plot.pixelsPerSecond : 1e-6;
        const near = displayedBetween(host, time - reach, time + reach);
        const within = (slack: number): DisplayedFrame | undefined =>
          near.find((frame) => {
            const stretch = stretchOf(frame);
            return stretch && stretch.start - slack <= time && time < stretch.end + slack;
          });
        const frame = within(0) ?? within(reach);
        if (!frame) return null;
        const { start, end } = stretchOf(frame)!;
        const to = end < Infinity ? end : Math.max(start, trace.endTime);
        const band = isDetailed(plot) ? (onCpu ? CPU_ROW : ROWS[lane]) : undefined;
        return { from: start, to, band, explanation: explain(frame, to - start, locale) };
      },
    };
  });
};

/** Gathers the shapes of single frames. */
class Pen {
  readonly plot: Plot;
  /** There is room for marks and connecting lines. */
  readonly isRoomy: boolean;
  readonly endTime: number;
  readonly over: Shape[] = [];
  private readonly shades = SHADES.map((): number[] => []);
  private readonly links: number[][] = [];
  private readonly placer: LabelPlacer;

  constructor(plot: Plot, isRoomy: boolean, endTime: number) {
    this.plot = plot;
    this.isRoomy = isRoomy;
    this.endTime = endTime;
    this.placer = new LabelPlacer(plot.width);
  }

  /** No numbers, for what lies outside the picture. */
  box({ start, end }: Stretch, { top, height }: Band): number[] {
    const left = this.plot.clippedX(start);
    const right = this.plot.clippedX(end < Infinity ? end : Math.max(start, this.endTime));
    return right < 0 || left > this.plot.width
      ? []
      : [left, top, Math.max(1, right - left - 1), height];
  }

  /** The number goes on the part before `labelEnd`. */
  frame(row: number, stretch: Stretch, band: Band, labelEnd = stretch.end): void {
    this.shades[row % SHADES.length]!.push(...this.box(stretch, band));
    const left = Math.max(0, this.plot.x(stretch.start));
    const right = Math.min(this.plot.width, this.plot.x(Math.min(labelEnd, this.endTime)));
    const text = firstFitting(right - left - 3, String(row));
    const y = band.top + band.height / 2 + 4;
    if (text) this.placer.place({ x: (left + right) / 2, y, text, fill: 'ink', anchor: 'middle' });
  }

  link(from: number, top: number, to: number, bottom: number): void {
    const { plot } = this;
    if (!this.isRoomy || to < plot.view.from || from > plot.view.to) return;
    this.links.push(plot.clipLine([plot.x(from), top, plot.x(to), bottom]));
  }

  /** A sign at each of the times in view. Returns its entry for the key, if it drew any. */
  marks(part: 'dropped' | 'torn', times: number[], y: number, text: string): KeyEntry[] {
    const { plot } = this;
    const xs = times.map((time) => plot.x(time)).filter((x) => x >= 0 && x <= plot.width);
    const size = this.isRoomy ? 3.5 : 2;
    this.over.push(
      part === 'torn'
        ? {
            kind: 'lines',
            lines: xs.map((x) => [x - size, y - size, x + size, y - size, x, y + size]),
            fill: 'danger',
            part,
          }
        : {
            kind: 'dots',
            points: xs.flatMap((x) => [x, y]),
            radius: size - 0.5,
            fill: 'paper',
            stroke: 'danger',
            part,
          },
    );
    const sign = part === 'torn' ? 'triangle' : 'ring';
    return xs.length > 0 ? [{ text, sign, colour: 'danger', part }] : [];
  }

  finish(): Shape[] {
    return [
      { kind: 'lines', lines: this.links, stroke: 'rule-strong', width: 1, part: 'queue' },
      ...this.shades.map((boxes, index): Shape => ({
        kind: 'boxes',
        boxes,
        fill: 'stage-render',
        opacity: SHADES[index],
        rounded: true,
        part: 'render',
      })),
      ...this.over,
      ...this.placer.labels,
    ];
  }
}

function drawGpu(frames: DisplayedFrame[], pen: Pen, m: Messages): KeyEntry[] {
  const waits: number[] = [];
  for (const { row, start, present, waitSeconds, gpu } of frames) {
    pen.frame(row, { start, end: present }, CPU_ROW);
    if (waitSeconds > 0)
      waits.push(...pen.box({ start: present, end: present + waitSeconds }, { top: 4, height: 6 }));
    if (!gpu) continue;
    pen.link(present, CPU_ROW.height, gpu.start, ROWS.gpu.top);
    pen.frame(row, gpu, ROWS.gpu);
  }
  const part = 'present-wait';
  pen.over.push({ kind: 'boxes', boxes: waits, fill: 'rule-strong', hatched: true, part });
  const skipped = frames.filter(({ gpu }) => !gpu).map(({ present }) => present);
  return [
    ...(waits.length > 0
      ? [{ text: m.waits, sign: 'hatch', colour: 'rule-strong', part } as const]
      : []),
    ...pen.marks('dropped', skipped, CPU_ROW.height + 6, m.dropped),
  ];
}

function drawScreen(frames: DisplayedFrame[], display: Screen, pen: Pen, m: Messages): KeyEntry[] {
  const { top, height } = ROWS.screen;
  const repeats: number[] = [];
  for (const { row, gpu, screen } of frames) {
    if (!gpu || !screen) continue;
    const repeated = repeatedStretch(screen, display);
    pen.link(gpu.end, 0, screen.start, top);
    pen.frame(row, screen, ROWS.screen, repeated?.start);
    if (repeated) repeats.push(...pen.box(repeated, ROWS.screen));
  }
  const refreshes = refreshLines(display, pen).map((x) => [x, top - 5, x, top + height]);
  pen.over.push(
    {
      kind: 'boxes',
      boxes: repeats,
      fill: 'danger',
      hatched: true,
      opacity: 0.6,
      part: 'repeated',
    },
    { kind: 'lines', lines: refreshes, stroke: 'ink', width: 1, dashed: true, part: 'refresh' },
  );
  const torn = frames.flatMap((frame) => (frame.torn ? frame.screen!.start : []));
  const replaced = frames.flatMap(({ gpu, screen }) => (gpu && !screen ? gpu.end : []));
  const key: (KeyEntry | false)[] = [
    ...pen.marks('torn', torn, top - 4, m.torn),
    ...pen.marks('dropped', replaced, 5, m.dropped),
    repeats.length > 0 && { text: m.repeated, sign: 'hatch', colour: 'danger', part: 'repeated' },
    refreshes.length > 0 && { text: m.refresh, sign: 'dashes', colour: 'ink', part: 'refresh' },
  ];
  return key.filter((entry) => entry !== false);
}

/** A variable refresh has no times of its own. */
function refreshLines({ refreshHz, vrr }: Screen, { plot, endTime }: Pen): number[] {
  if (vrr || plot.pixelsPerSecond / refreshHz < REFRESH_PIXELS) return [];
  const first = Math.ceil(Math.max(0, plot.view.from) * refreshHz);
  const length = Math.floor(Math.min(plot.view.to, endTime) * refreshHz) - first + 1;
  return Array.from(
    { length },
    (_, index) => Math.round(plot.x((first + index) / refreshHz)) - 0.5,
  );
}

function drawLongest(
  onScale: HostTrace[],
  lane: Lane,
  { refreshHz }: Screen,
  plot: Plot,
  height: number,
  m: Messages,
): Drawing {
  const all = onScale.map((host) => longestStretches(host, lane, plot));
  const longestOf = (stretches: Stretch[]): number =>
    Math.max(0, ...stretches.map(({ start, end }) => end - start));
  const scale = Math.max(1.5 / refreshHz, ...all.map(longestOf));
  const y = (seconds: number): number => height - (seconds / scale) * height;
  const { bucketPixels } = plot.coarser();
  const boxes: number[] = [];
  for (const { start, end } of all[0]!) {
    const left = plot.coarser().bucketX(start);
    const right = Math.max(left + 2 * bucketPixels, plot.clippedX(end));
    addColumn(boxes, left, right, y(end - start), height);
  }
  const level = Math.round(y(1 / refreshHz)) + 0.5;
  return {
    caption: m.zoomedOut[lane],
    key: [
      { text: m.upTo(formatDuration(longestOf(all[0]!))), sign: 'box', colour: 'stage-render' },
      { text: m.oneRefresh, sign: 'dashes', colour: 'ink' },
    ],
    shapes: [
      { kind: 'boxes', boxes, fill: 'stage-render', part: 'render' },
      {
        kind: 'lines',
        lines: [[0, level, plot.width, level]],
        stroke: 'ink',
        width: 1,
        dashed: true,
      },
    ],
  };
}

/** The middle of the longest stretch within reach of `x`. */
function longestNear(host: HostTrace, lane: Lane, plot: Plot, x: number): number {
  const [stretch] = longestStretches(host, lane, plot)
    .filter(
      ({ start, end }) => plot.x(start) - REACH_PIXELS <= x && x <= plot.x(end) + REACH_PIXELS,
    )
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  return stretch ? (stretch.start + stretch.end) / 2 : plot.timeAt(x);
}

function explain(frame: DisplayedFrame, seconds: number, locale: Locale): Explanation {
  const m = messages[locale];
  const { row, start, present, gpu, screen, waits, torn, repeats } = frame;
  const waited = describeWaits(waits, locale);
  const notes = [waited && m.waited(waited), torn && m.tears, repeats > 0 && m.repeats(repeats)];
  const fate = (): string => {
    if (!gpu) return m.skipped;
    if (!screen) return m.replaced;
    return m.shown(
      formatDuration(screen.start - start),
      formatDuration(gpu.start - present),
      formatDuration(gpu.end - gpu.start),
      formatDuration(screen.start - gpu.end),
    );
  };
  return {
    title: frameName(row, locale),
    stage: 'render',
    value: formatDuration(seconds),
    text: fate(),
    note: notes.filter(Boolean).join(' ') || undefined,
  };
}
