import { clamp } from '../../../base/clamp.ts';
import { formatDuration } from '../../../i18n/format.ts';
import type { HostTrace } from '../../../sim/recording/host-trace.ts';
import { HITCH, isHitch } from '../landmarks.ts';
import { addColumn, type Plot } from '../../../timeline/plot.ts';
import { LabelPlacer, textWidth, type Shape } from '../../../timeline/shapes.ts';
import { frameColumns, greatestOf, type FrameColumn } from './frame-columns.ts';

/** The scale reaches at least this far, so that steady frames lie low and leave room for a spike. */
const MIN_SCALE_SECONDS = 0.025;
/** And no further than this, so that a load of seconds does not flatten a hitch of 50 ms. */
const MAX_SCALE_SECONDS = 0.1;
/** A wider hitch is drawn pale under a cap, or it would shout. */
const MAX_SOLID_PIXELS = 6;
const MIN_HITCH_PIXELS = 2;
const MAX_LABELS = 12;

/** The longest frame of each bucket as a column, with the tallest ones labelled. */
export function drawFrameTimes(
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
  const y = (column: FrameColumn): number =>
    height - Math.sqrt(Math.min(1, column.value / scaleSeconds)) * (height - 2);

  const washes: number[] = [];
  const plain: number[] = [];
  const spikes: number[] = [];
  const hitches: FrameColumn[] = [];
  let longest: FrameColumn | undefined;
  for (const column of columns) {
    if (column.value > HITCH.shortestSeconds && isHitch(host, column.row)) {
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
