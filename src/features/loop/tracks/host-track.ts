import type { Locale } from '../../../i18n/catalogue.ts';
import { formatCount, formatNumber } from '../../../i18n/format.ts';
import { framePeaks, type FrameMeasure } from '../../../sim/recording/frame-peaks.ts';
import { hostOf, type HostTrace } from '../../../sim/recording/host-trace.ts';
import { addColumn, REACH_PIXELS, type Plot } from '../../../timeline/plot.ts';
import type { Track, TrackKind, TrackSource } from '../../../timeline/track.ts';

// What the tracks of the engine's hosts share.

export interface HostSource extends TrackSource {
  host: HostTrace;
  /** Each host whose values a vertical scale must hold: this one, and the one it is compared with. */
  onScale: HostTrace[];
}

/** A kind of track that needs all the parts that the engine records. */
export function hostTrack(make: (source: HostSource) => Track): TrackKind {
  return (source) => {
    const host = hostOf(source.process);
    const compared = source.compared && hostOf(source.compared);
    return host ? [make({ ...source, host, onScale: compared ? [host, compared] : [host] })] : [];
  };
}

export function frameName(row: number, locale: Locale): string {
  return locale === 'zh' ? `第 ${formatNumber(row)} 帧` : `frame ${formatNumber(row)}`;
}

/** For English messages. */
export function ticksInWords(count: number): string {
  return count === 0 ? 'no tick' : formatCount(count, 'tick');
}

/** A frame lasts until the next begins: its work, then the wait. */
export function frameEnd({ frames }: HostTrace, row: number): number {
  return row + 1 < frames.length ? frames.columns.time.at(row + 1) : frames.columns.end.at(row);
}

/** Of the frames drawn near `time` and the first one after it, the greatest in one column. */
export function tallestFrameNear(
  host: HostTrace,
  plot: Plot,
  time: number,
  measure: 'longest' | 'mostTicks',
): number | undefined {
  const { frames } = host;
  const column = frames.columns[measure === 'longest' ? 'frameTime' : 'ticks'];
  const reach = REACH_PIXELS / plot.pixelsPerSecond;
  const { rows } = framePeaks(host, measure).winners(
    time - reach,
    time + reach,
    plot.bucketSeconds,
  );
  const next = frames.rowFrom(time);
  if (next < frames.length) rows.push(next);
  return rows.toSorted((a, b) => column.at(b) - column.at(a))[0];
}

/** With fewer pixels than this to a frame, tracks draw summaries in place of single frames. */
export const FRAME_PIXELS = 6;

/** The frame that wins each bucket, and the pixels that it stands for. */
export interface FrameBucket {
  row: number;
  /** By the measure that it won. */
  value: number;
  left: number;
  right: number;
}

/** A frame's numbers describe the time that led up to it, so its column reaches back over that. */
export function frameColumns(host: HostTrace, plot: Plot, measure: FrameMeasure): FrameBucket[] {
  const { rows, times, values } = plot.winners(framePeaks(host, measure));
  const columns: FrameBucket[] = [];
  let lastRight = -Infinity;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const time = times[index]!;
    const value = values[index]!;
    const bucket = plot.bucketX(time);
    // A column that touches the one before need not reach back, which saves reading its frame time.
    const hasNeighbour = bucket - lastRight < plot.bucketPixels / 2;
    const reach =
      measure === 'longest' ? value : hasNeighbour ? 0 : host.frames.columns.frameTime.at(row);
    const left = Math.min(bucket, plot.clippedX(time - reach));
    lastRight = bucket + plot.bucketPixels;
    if (left <= plot.width && lastRight >= 0) columns.push({ row, value, left, right: lastRight });
  }
  return columns;
}

export function greatestOf(columns: FrameBucket[]): number {
  return columns.reduce((greatest, { value }) => Math.max(greatest, value), 0);
}

/** A value that repeats with every tick would beat against the pixels, so its range takes in several. */
export function overSeveralTicks(plot: Plot, host: HostTrace): Plot {
  return plot.coarser(4 * host.tickInterval);
}

/**
 * Boxes from the least to the greatest value of each bucket. Both lists cover the same buckets,
 * and the values of `lows` are negated, as the peaks give them.
 */
export function envelope(
  highs: FrameBucket[],
  lows: FrameBucket[],
  y: (value: number) => number,
): number[] {
  const boxes: number[] = [];
  let low = 0;
  let lastRight = -Infinity;
  for (const { value, left, right } of highs) {
    while (low < lows.length - 1 && lows[low]!.right < right) low++;
    addColumn(boxes, Math.max(left, lastRight), right, y(value), y(-(lows[low]?.value ?? -value)));
    lastRight = right;
  }
  return boxes;
}
