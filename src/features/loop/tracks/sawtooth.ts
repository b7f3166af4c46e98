import { clamp } from '../../../base/clamp.ts';
import { formatMs } from '../../../i18n/format.ts';
import { lostTimeOf } from '../../../sim/recording/frames.ts';
import { filledRemainder } from '../../../sim/recording/frame-peaks.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import type { TrackMessages } from '../../../timeline/messages.ts';
import type { Plot } from '../../../timeline/plot.ts';
import type { LabelPlacer, Shape } from '../../../timeline/shapes.ts';

const DOTTED_FROM_PIXELS = 9;
const LABELLED_FROM_PIXELS = 56;
/** A burst of this many is labelled however crowded the picture is. */
const MANY_TICKS = 4;
const MAX_BLOCK_PIXELS = 9;
/** Blocks lower than this are drawn as one, since the gaps between them would not show. */
const MIN_BLOCK_PIXELS = 4;

/**
 * The remainder, frame by frame. The engine adds a frame's time all at once, at the dots; the
 * slope between them is that time going by. Each block is one tick being taken out.
 */
export function drawSawtooth(
  host: HostTrace,
  plot: Plot,
  y: (seconds: number) => number,
  placer: LabelPlacer,
  m: TrackMessages,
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
