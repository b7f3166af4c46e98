import { ticks, tickStep } from 'd3';
import { formatFixed, formatNumber } from '../i18n/format.ts';
import type { TimelineMark } from './options.ts';
import type { Plot } from './plot.ts';
import { LabelPlacer, textWidth, type Shape } from './shapes.ts';

export const AXIS_PIXELS = 24;
export const MARKS_PIXELS = 20;
const PIXELS_PER_GRID_LINE = 120;
/** Until here, readers think of a run in milliseconds; from here on, in minutes. */
const LAST_MILLISECOND_TIME = 10;
const FIRST_MINUTE_STEP = 60;

/** A moment, with just the digits that tell it from one `stepSeconds` away. */
function formatMoment(time: number, stepSeconds: number, inMilliseconds = false): string {
  const scale = inMilliseconds ? 1e3 : 1;
  const digits = Math.max(0, Math.ceil(-Math.log10(stepSeconds * scale) - 1e-6));
  return `${formatFixed(time * scale, digits)} ${inMilliseconds ? 'ms' : 's'}`;
}

function gridOf({ view, width }: Plot): { time: number; text: string }[] {
  const count = Math.max(3, width / PIXELS_PER_GRID_LINE);
  const step = tickStep(view.from, view.to, count);
  if (step >= FIRST_MINUTE_STEP) {
    return ticks(view.from / 60, view.to / 60, count).map((minutes) => ({
      time: minutes * 60,
      text: `${formatNumber(minutes)} min`,
    }));
  }
  const inMilliseconds = step < 0.1 && view.to <= LAST_MILLISECOND_TIME;
  return ticks(view.from, view.to, count).map((time) => ({
    time,
    text: formatMoment(time, step, inMilliseconds),
  }));
}

/** The ruler, and its grid lines down to `height`. */
export function drawAxis(plot: Plot, height: number): Shape[] {
  const placer = new LabelPlacer(plot.width);
  const grid: number[] = [];
  const ruler = [0, AXIS_PIXELS - 1, plot.width, 1];
  for (const { time, text } of gridOf(plot)) {
    const x = Math.round(plot.x(time));
    grid.push(x, AXIS_PIXELS, 1, height - AXIS_PIXELS);
    ruler.push(x, AXIS_PIXELS - 6, 1, 5);
    const half = textWidth(text) / 2 + 0.5;
    const inside = Math.max(half, Math.min(plot.width - half, x));
    placer.place({ x: inside, y: 13, text, fill: 'ink-soft', anchor: 'middle' });
  }
  return [
    { kind: 'boxes', boxes: grid, fill: 'rule', opacity: 0.4 },
    { kind: 'boxes', boxes: ruler, fill: 'rule-strong' },
    ...placer.labels,
  ];
}

/** Callers' notes: labels in a row under the ruler, with a line or a band down to `height`. */
export function drawMarks(marks: readonly TimelineMark[], plot: Plot, height: number): Shape[] {
  const placer = new LabelPlacer(plot.width);
  const top = AXIS_PIXELS;
  const shapes = marks.flatMap(({ time, end, label, tone = 'accent' }): Shape[] => {
    const [left, right] = [plot.clippedX(time), plot.clippedX(end ?? time)];
    if (right < 0 || left > plot.width) return [];
    const text = {
      x: Math.max(0, left),
      y: top + 16,
      text: label,
      fill: tone,
      bold: true,
      halo: true,
    };
    // Against the right edge, a label must still reach its own mark.
    const reaches = plot.width - textWidth(label) <= right;
    if (label && !placer.placeBeside(text, 5) && reaches)
      placer.place({ ...text, x: plot.width, anchor: 'end' });
    if (end === undefined) {
      return [{ kind: 'lines', lines: [[left, top, left, height]], stroke: tone, dashed: true }];
    }
    const width = Math.max(2, right - left);
    return [
      { kind: 'boxes', boxes: [left, top, width, height - top], fill: tone, opacity: 0.08 },
      { kind: 'boxes', boxes: [left, top, Math.max(2, width - 2), 2], fill: tone },
    ];
  });
  return [...shapes, ...placer.labels];
}
