import { defineMessages } from '../../i18n/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { addColumn, type Plot } from '../plot.ts';
import type { Explanation, Track, TrackSource } from '../track.ts';
import { bucketWithin, samplePeaks } from '../../trace/peaks.ts';
import type { SampleTable } from '../../trace/process.ts';

const HEIGHT = 30;
const STEP_PIXELS = 3;

const messages = defineMessages({
  en: {
    range: (low: string, high: string) =>
      low === high ? `${low} throughout the view` : `${low} to ${high} in view`,
    text: 'A counter holds its value until its next sample.',
  },
  zh: {
    range: (low, high) => (low === high ? `视图内始终为 ${low}` : `视图内为 ${low} 到 ${high}`),
    text: '计数器的值一直保持到下一次采样。',
  },
});

/** A small chart for each counter. One that `describe` does not know goes by its name. */
export const counterTracks = (
  { trace, process, locale }: TrackSource,
  describe?: (name: string) => Explanation | undefined,
): Track[] =>
  [...process.counters].map(([name, table]): Track => {
    const m = messages[locale];
    const about = describe?.(name) ?? { title: name, text: m.text };
    const { time, value } = table.columns;
    const endOf = (row: number): number =>
      row + 1 < table.length ? time.at(row + 1) : trace.endTime;
    return {
      id: `counter:${name}`,
      title: about.title,
      height: HEIGHT,
      isEmpty: isAlwaysZero(table),
      draw(plot) {
        const steps = stepsInView(table, plot, endOf);
        const low = Math.min(...steps.map((step) => step.low));
        const high = Math.max(...steps.map((step) => step.high));
        const [bottom, top] = [Math.min(0, low), Math.max(0, high)];
        const y = (level: number): number =>
          HEIGHT - 1 - ((level - bottom) / (top - bottom || 1)) * (HEIGHT - 2);
        const washes: number[] = [];
        const levels: number[] = [];
        for (const { left, right, low, high } of steps) {
          addColumn(washes, left, right, y(Math.max(0, high)), y(Math.min(0, low)));
          addColumn(levels, left, right, y(high) - 1, y(low) + 1);
        }
        return {
          caption: steps.length > 0 ? m.range(formatNumber(low, 3), formatNumber(high, 3)) : '',
          shapes: [
            { kind: 'boxes', boxes: [0, HEIGHT - 1, plot.width, 1], fill: 'rule' },
            { kind: 'boxes', boxes: washes, fill: 'accent', opacity: 0.13 },
            { kind: 'boxes', boxes: levels, fill: 'accent', opacity: 0.6 },
          ],
        };
      },
      hit(plot, x) {
        const row = table.rowAt(plot.timeAt(x));
        if (row < table.first) return null;
        const explanation = { ...about, value: formatNumber(value.at(row), 6) };
        return { from: time.at(row), to: endOf(row), explanation };
      },
    };
  });

function isAlwaysZero(table: SampleTable): boolean {
  const { time } = table.columns;
  const [from, to] = [time.at(table.first), time.at(table.length - 1)];
  return (['highest', 'lowest'] as const).every((wins) =>
    samplePeaks(table, wins)
      .winners(from, to, bucketWithin(to - from + 1))
      .values.every((value) => value === 0),
  );
}

interface CounterStep {
  left: number;
  right: number;
  low: number;
  high: number;
}

/** Each sample until the next. Where they crowd, the range of each bucket, then its last value. */
function stepsInView(
  table: SampleTable,
  plot: Plot,
  endOf: (row: number) => number,
): CounterStep[] {
  const { time, value } = table.columns;
  const held = (row: number, left: number): CounterStep => {
    return { left, right: plot.clippedX(endOf(row)), low: value.at(row), high: value.at(row) };
  };
  const inView = ({ left, right }: CounterStep): boolean =>
    right > Math.max(0, left) && left < plot.width;
  if (plot.hasRoom(table, STEP_PIXELS))
    return plot
      .allRows(table)
      .map((row) => held(row, plot.clippedX(time.at(row))))
      .filter(inView);

  // Wide buckets, or a value that repeats every few samples would beat against the pixels.
  const buckets = plot.coarser().coarser();
  const { bucketSeconds, bucketPixels } = buckets;
  const { from, to } = plot.view;
  const highs = samplePeaks(table, 'highest').winners(from, to, bucketSeconds);
  const lows = samplePeaks(table, 'lowest').winners(from, to, bucketSeconds);
  const before = table.rowFrom(from) - 1;
  const steps = before >= table.first ? [held(before, 0)] : [];
  highs.times.forEach((at, index) => {
    const left = buckets.bucketX(at);
    const right = left + bucketPixels;
    const bucketEnd = (Math.floor(at / bucketSeconds) + 1) * bucketSeconds;
    steps.push({ left, right, low: -lows.values[index]!, high: highs.values[index]! });
    steps.push(held(table.rowFrom(bucketEnd) - 1, right));
  });
  return steps.filter(inView);
}
