import { clamp } from '../../../base/clamp.ts';
import { defineMessages } from '../../../i18n/catalogue.ts';
import { formatCount, formatDuration, formatMs, formatNumber } from '../../../i18n/format.ts';
import { filledRemainder, framePeaks } from '../../../sim/recording/frame-peaks.ts';
import { lostTimeOf, readFrame } from '../../../sim/recording/frames.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../../../timeline/plot.ts';
import { LabelPlacer, type Shape } from '../../../timeline/shapes.ts';
import type { Drawing, Explanation } from '../../../timeline/track.ts';
import {
  envelope,
  frameColumns,
  frameName,
  greatestOf,
  hostTrack,
  overSeveralTicks,
  ticksInWords,
  type HostSource,
} from './host-track.ts';

const HEIGHT = 92;
const FLOOR = HEIGHT - 1;
const HEADROOM_PIXELS = 4;
/** In ticks. The scale moves in steps of a half, so that it stands still while the view pans. */
const MIN_SCALE = 1.5;
const TOOTH_PIXELS = 10;
const MAX_LOSS_LABELS = 12;
/** Anything less would print as 0.0 ms. */
const MIN_LABELLED_LOSS_SECONDS = 5e-5;
const DOTTED_FROM_PIXELS = 9;
const LABELLED_FROM_PIXELS = 56;
/** A burst of this many is labelled however crowded the picture is. */
const MANY_TICKS = 4;
const MAX_BLOCK_PIXELS = 9;
/** Blocks lower than this are drawn as one, since the gaps between them would not show. */
const MIN_BLOCK_PIXELS = 4;

const messages = defineMessages({
  en: {
    title: 'Remainder',
    caption: 'frames pour time in, whole ticks come out',
    zoomedOut: 'its range, lowest to highest',
    oneTick: (length: string) => `1 tick = ${length}`,
    ticksOut: (count: number) => `−${formatCount(count, 'tick')}`,
    lost: (length: string) => `${length} lost`,
    sum: (before: string, added: string, ticks: number, left: string) =>
      `Remainder ${before} + frame ${added} = ${ticksInWords(ticks)}, ${left} left.`,
  },
  zh: {
    title: '余量',
    caption: '帧把时间倒进来，凑满一个 tick 就取走',
    zoomedOut: '取值范围，从最低到最高',
    oneTick: (length) => `1 tick = ${length}`,
    ticksOut: (count) => `−${formatNumber(count)} tick`,
    lost: (length) => `丢失 ${length}`,
    sum: (before, added, ticks, left) =>
      `余量 ${before} + 帧 ${added} = ${ticks} 个 tick，剩 ${left}。`,
  },
});
type Messages = (typeof messages)['en'];

export const remainderTrack = hostTrack((source) => ({
  id: 'remainder',
  title: messages[source.locale].title,
  height: HEIGHT,
  draw: (plot) => drawRemainder(source, plot),
  hit(plot, x) {
    const { frames } = source.host;
    // The slope under the pointer leads up to the next frame; a tick's block follows its frame.
    const row = frames.rowFrom(
      plot.timeAt(x - 2 * REACH_PIXELS * Number(plot.hasRoom(frames, 16))),
    );
    if (row >= frames.length) return null;
    const { time, frameTime } = frames.row(row);
    return { from: time - frameTime, to: time, explanation: explainRemainder(source, row) };
  },
}));

/** One frame's slicing, as a sum. */
export function explainRemainder({ host, locale }: HostSource, row: number): Explanation {
  const m = messages[locale];
  const { remainderBefore, remainder, ticks, lostTime } = readFrame(host, row);
  const added = filledRemainder(host, row) - remainderBefore;
  return {
    title: frameName(row, locale),
    text: m.sum(formatMs(remainderBefore), formatMs(added), ticks, formatMs(remainder)),
    note: lostTime > 0 ? m.lost(formatMs(lostTime)) : undefined,
    page: lostTime > 0 ? 'book/hitches/' : 'book/slicing-time/',
  };
}

function drawRemainder(source: HostSource, plot: Plot): Drawing {
  const { host, onScale, locale } = source;
  const m = messages[locale];
  // Each tooth is a frame that runs ticks, so the teeth fit if either the frames or the ticks do.
  const teethFit = [host.ticks, host.frames].some((table) => plot.hasRoom(table, TOOTH_PIXELS));
  const detailed = teethFit && plot.hasRoom(host.frames, 1);
  const coarse = detailed ? plot : overSeveralTicks(plot, host);
  const fullest = frameColumns(host, coarse, 'fullest');
  let scaleSeconds = 0;
  for (const each of onScale) {
    const columns = each === host ? fullest : frameColumns(each, coarse, 'fullest');
    const ticks = Math.max(MIN_SCALE, greatestOf(columns) / each.tickInterval);
    scaleSeconds = Math.max(scaleSeconds, (Math.ceil(ticks * 2) / 2) * each.tickInterval);
  }
  const y = (seconds: number): number =>
    FLOOR - (seconds / scaleSeconds) * (FLOOR - HEADROOM_PIXELS);

  const placer = new LabelPlacer(plot.width);
  const tickY = Math.round(y(host.tickInterval)) + 0.5;
  const losses = drawLosses(host, coarse, placer, m);

  const levels = detailed
    ? drawSawtooth(host, plot, y, placer, m)
    : [
        {
          kind: 'boxes',
          fill: 'accent',
          opacity: 0.35,
          boxes: envelope(fullest, frameColumns(host, coarse, 'emptiest'), y),
        } satisfies Shape,
      ];
  return {
    caption: detailed ? m.caption : m.zoomedOut,
    key: [
      {
        text: m.oneTick(formatDuration(host.tickInterval)),
        sign: 'dashes',
        colour: 'stage-server-text',
        part: 'tick-line',
      },
    ],
    shapes: [
      { kind: 'boxes', boxes: [0, FLOOR, plot.width, 1], fill: 'rule-strong' },
      ...losses,
      ...levels,
      {
        kind: 'lines',
        lines: [[0, tickY, plot.width, tickY]],
        stroke: 'stage-server-text',
        dashed: true,
        part: 'tick-line',
      },
      ...placer.labels,
    ],
  };
}

/** The stretches of real time that never reached the remainder. */
function drawLosses(host: HostTrace, plot: Plot, placer: LabelPlacer, m: Messages): Shape[] {
  const washes: number[] = [];
  const caps: number[] = [];
  let labelsTried = 0;
  const { times, values } = plot.winners(framePeaks(host, 'mostLost'));
  for (let index = 0; index < times.length; index++) {
    const lost = values[index]!;
    if (!(lost > 0)) continue;
    const time = times[index]!;
    const right = plot.clippedX(time);
    const left = Math.min(plot.clippedX(time - lost), right - 2);
    if (right < 0 || left > plot.width) continue;
    addColumn(washes, left, right, 0, FLOOR);
    addColumn(caps, left, right, 0, 2);
    if (lost < MIN_LABELLED_LOSS_SECONDS || labelsTried++ >= MAX_LOSS_LABELS) continue;
    const x = (Math.max(0, left) + Math.min(plot.width, right)) / 2;
    const text = m.lost(formatMs(lost, lost < 0.01 ? 1 : 0));
    const label = { x, y: 44, text, fill: 'danger', bold: true, halo: true, part: 'lost' } as const;
    if (right - left > TOOTH_PIXELS) placer.place({ ...label, anchor: 'middle' });
    else placer.placeBeside({ ...label, y: 12 }, (right - left) / 2 + 10);
  }
  return [
    { kind: 'boxes', boxes: washes, fill: 'danger', opacity: 0.2, hatched: true, part: 'lost' },
    { kind: 'boxes', boxes: caps, fill: 'danger', part: 'lost' },
  ];
}

/**
 * The remainder, frame by frame. The engine adds a frame's time all at once, at the dots; the
 * slope between them is that time going by. Each block is one tick being taken out.
 */
function drawSawtooth(
  host: HostTrace,
  plot: Plot,
  y: (seconds: number) => number,
  placer: LabelPlacer,
  m: Messages,
): Shape[] {
  const { time, frameTime, remainder, ticks } = host.frames.columns;
  const rows = plot.allRows(host.frames);
  const marked = plot.canMark(host.frames);
  const dotted = (row: number): boolean =>
    marked && frameTime.at(row) * plot.pixelsPerSecond >= DOTTED_FROM_PIXELS;
  const labelled = plot.hasRoom(host.ticks, LABELLED_FROM_PIXELS / 2);
  const tickPixels = host.tickInterval * plot.pixelsPerSecond;
  const blockWidth = clamp(Math.round(tickPixels / 6), 2, MAX_BLOCK_PIXELS);
  const points = rows[0] === 0 ? [plot.x(0), y(0)] : [];
  const dots: number[] = [];
  const blocks: number[] = [];

  for (const row of rows) {
    const x = plot.x(time.at(row));
    const filled = filledRemainder(host, row);
    const left = remainder.at(row);
    const count = ticks.at(row);
    const lost = lostTimeOf(host, row);
    if (lost > 0)
      points.push(Math.max(points.at(-2) ?? -Infinity, plot.x(time.at(row) - lost)), y(filled));
    points.push(x, y(filled));
    if (count > 0) points.push(x, y(left));
    if (x < -blockWidth || x > plot.width) continue;
    if (dotted(row)) dots.push(x, y(left));
    if (count === 0) continue;

    const blockHeight = (y(left) - y(filled)) / count;
    if (blockHeight < MIN_BLOCK_PIXELS) blocks.push(x, y(filled), blockWidth, y(left) - y(filled));
    else {
      for (let tick = 0; tick < count; tick++) {
        blocks.push(x, y(filled) + tick * blockHeight, blockWidth, blockHeight - 1);
      }
    }
    if (count === 1 ? tickPixels < LABELLED_FROM_PIXELS : !labelled && count < MANY_TICKS) continue;
    const label = {
      text: m.ticksOut(count),
      fill: 'stage-server-text',
      bold: true,
      halo: true,
      part: 'server',
    } as const;
    // Above the block if there is room, else beside it; either way clear of the tick line.
    if (y(filled) > 15)
      placer.place({ ...label, x: x + blockWidth / 2, y: y(filled) - 5, anchor: 'middle' });
    else
      placer.placeBeside(
        { ...label, x: x + blockWidth / 2, y: y(filled) + 12 },
        blockWidth / 2 + 4,
      );
  }
  labelPours(host, plot, rows, y, placer);

  const line = plot.clipLine(points);
  const slopes = slopesOf(line);
  // Whole pixels at the sides, or a seam would show between two teeth.
  const area = slopes.map((slope) => {
    const left = Math.round(slope[0]!);
    const right = Math.round(slope.at(-2)!);
    const outline = slope.concat(right, y(0), left, y(0));
    outline[0] = left;
    outline[slope.length - 2] = right;
    return outline;
  });
  const width = marked && plot.hasRoom(host.frames, DOTTED_FROM_PIXELS) ? 1.5 : 1;
  return [
    { kind: 'lines', lines: area, fill: 'accent', opacity: 0.13 },
    { kind: 'lines', lines: slopes, stroke: 'accent', width },
    { kind: 'boxes', boxes: blocks, fill: 'stage-server', rounded: true, part: 'server' },
    { kind: 'dots', points: dots, radius: 2.5, fill: 'paper', stroke: 'accent' },
  ];
}

/** The line without its drops, which the blocks draw. Short paths are far quicker to stroke. */
function slopesOf(line: number[]): number[][] {
  const slopes: number[][] = [];
  let start = 0;
  for (let index = 2; index <= line.length; index += 2) {
    if (index < line.length && line[index] !== line[index - 2]) continue;
    if (index - start > 2) slopes.push(straightened(line.slice(start, index)));
    start = index;
  }
  return slopes;
}

/** Time passes evenly, so most slopes need only their ends. */
function straightened(slope: number[]): number[] {
  const [left, leftY, right, rightY] = [slope[0]!, slope[1]!, slope.at(-2)!, slope.at(-1)!];
  for (let index = 2; index < slope.length - 2; index += 2) {
    const straightY = leftY + ((rightY - leftY) * (slope[index]! - left)) / (right - left);
    if (Math.abs(slope[index + 1]! - straightY) > 0.1) return slope;
  }
  return [left, leftY, right, rightY];
}

/** Writes what each frame adds on its slope. */
function labelPours(
  host: HostTrace,
  plot: Plot,
  rows: number[],
  y: (seconds: number) => number,
  placer: LabelPlacer,
): void {
  const { time, remainder } = host.frames.columns;
  for (const row of rows.slice(1)) {
    const left = plot.x(time.at(row - 1));
    if (plot.x(time.at(row)) - left < LABELLED_FROM_PIXELS) continue;
    const right = plot.x(time.at(row) - lostTimeOf(host, row));
    const [before, filled] = [remainder.at(row - 1), filledRemainder(host, row)];
    if (right - left < LABELLED_FROM_PIXELS) continue;
    const middleY = y((before + filled) / 2);
    // Half a label away from its middle, the slope has moved by this much.
    const rise = ((y(before) - y(filled)) / (right - left)) * 24;
    const baseline = [middleY + rise + 13, middleY - rise - 5, y(host.tickInterval) - 5].find(
      (each) => each < y(0) - 3 && each > 9 && Math.abs(each - 4 - y(host.tickInterval)) > 6,
    );
    if (baseline === undefined) continue;
    placer.place({
      x: (left + right) / 2,
      y: baseline,
      text: `+${formatMs(filled - before)}`,
      fill: 'accent',
      anchor: 'middle',
    });
  }
}
