import { mailboxPassages, type Passage, type Stretch } from '../../sim/display/mailbox.ts';
import { PRESENTS, screenOf, type Screen } from '../../sim/display/presents.ts';
import { framePeaks } from '../../sim/recording/frame-peaks.ts';
import type { HostTrace } from '../../sim/recording/host-trace.ts';
import type { Plot } from '../../timeline/plot.ts';
import { peaksOf, type PeakMeasure } from '../../trace/peaks.ts';

export type Lane = 'gpu' | 'screen';

/** For each few pixels, the longest time that a frame spent on the GPU or on the screen. */
export function longestStretches(host: HostTrace, lane: Lane, plot: Plot): Stretch[] {
  const coarse = plot.coarser();
  const table = host.process.part(PRESENTS);
  if (!table) return longestInMailbox(host, lane, coarse);
  const { time, gpuStart, gpuEnd, shown } = table.columns;
  // A row says when the frame before it left the screen, since its own end is not known yet.
  const startOf = (row: number): number =>
    lane === 'gpu' ? gpuStart.at(row) : shown.at(Math.max(table.first, row - 1));
  const ends = lane === 'gpu' ? gpuEnd : shown;
  const measure: PeakMeasure = (firstRow, count, seconds) => {
    seconds.set(ends.run(firstRow, count));
    for (let index = 0; index < count; index++) seconds[index]! -= startOf(firstRow + index);
  };
  const { rows } = coarse.winners(peaksOf(lane, { table, times: time, measure }));
  return rows.map((row) => ({ start: startOf(row), end: ends.at(row) }));
}

/** Enough for several screens of buckets. */
const MAX_REMEMBERED = 8192;
const remembered = new WeakMap<HostTrace, { key: string; passages: Map<number, Passage> }>();

/**
 * A mailbox has no table to summarise. Its GPU is steady, so a picture stays longest just before the
 * longest frame time. Buckets are fixed to the axis, so the next redraw asks for much the same rows.
 */
function longestInMailbox(host: HostTrace, lane: Lane, plot: Plot): Stretch[] {
  const display = screenOf(host.process);
  if (!display) return [];
  const key = JSON.stringify(display);
  const known = remembered.get(host);
  if (known?.key !== key || known.passages.size > MAX_REMEMBERED)
    remembered.set(host, { key, passages: new Map() });
  const { passages } = remembered.get(host)!;
  return plot.winners(framePeaks(host, 'longest')).rows.flatMap((row) => {
    const passage = passages.get(row) ?? longestShown(host, display, row);
    if (passage) passages.set(row, passage);
    return passage?.[lane] ?? [];
  });
}

/** What delayed `row` came in one of the two frames before it. If both were dropped, the next that was shown stands in. */
function longestShown({ frames }: HostTrace, display: Screen, row: number): Passage | undefined {
  let longest: Passage | undefined;
  let longestSeconds = 0;
  for (const passage of mailboxPassages(frames, display, row - 2)) {
    const seconds = passage.screen ? passage.screen.end - passage.screen.start : 0;
    // It is still on the screen, so the answer may yet change.
    if (seconds === Infinity) return undefined;
    if (seconds > longestSeconds) [longest, longestSeconds] = [passage, seconds];
    if (longest && passage.row >= row - 1) break;
  }
  return longest;
}
