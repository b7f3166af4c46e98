import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { runModel } from '../../sim/engines/run-loop.ts';
import { HostTrace } from '../../sim/recording/host-trace.ts';
import { clockLine } from './clock-chart.tsx';
import { Comparison } from './comparison.tsx';
import { endOf, frameRate } from './lane.ts';
import { openingOf, pageAround } from './opening.ts';
import { EnginesView } from './engines-view.tsx';
import { COLUMNS, stepBars } from './step-strips.tsx';

const frameTimes = new Float64Array(1_000_000).fill(1 / 300);
frameTimes[654_321] = 1;
const long = runModel('unity', { frameTimes });
const whole = { start: 0, end: endOf(long) };

test('a million frames make a few hundred bars, and keep their one hitch', () => {
  const bars = stepBars(long, whole);
  expect(bars.length).toBeLessThanOrEqual(2 * COLUMNS);
  expect(bars.reduce((sum, bar) => sum + bar.frames, 0)).toBe(1_000_000);
  expect(bars.filter((bar) => bar.most >= 16)).toHaveLength(1);
});

test('a million frames open on their hitch, as a small picture', () => {
  const html = renderToStaticMarkup(<Comparison lanes={[{ id: 'unity', run: long }]} />);
  expect(html).toContain('frames of 0 to 17 steps');
  expect(html.length).toBeLessThan(60_000);
});

test('a clock line counts only the time lost within its window', () => {
  expect(clockLine(long, whole).fellBehind).toBeCloseTo(2 / 3, 4);
  expect(clockLine(long, { start: 3000, end: 3001 }).fellBehind).toBeCloseTo(0, 6);
  expect(frameRate(long, { start: 3000, end: 3001 })).toBeCloseTo(300, 3);
});

test('a long run opens on a page that holds the whole of its stall', () => {
  const { time, page } = openingOf(long, whole.end);
  const range = pageAround(time, page, whole.end, time);
  expect(time).toBe(long.time[654_321]);
  expect(range.start).toBeLessThan(long.time[654_320]);
  expect(range.end - range.start).toBeCloseTo(5, 9);
});

test('a window that opens inside a stall shows the game time made up after it', () => {
  const end = long.time[654_321] + 1e-4;
  expect(clockLine(long, { start: end - 0.5, end }).points.at(-1)[1]).toBeCloseTo(1 / 3, 6);
});

test('pages stay inside the run', () => {
  expect(pageAround(0.1, 1, 2.5, 1.3)).toEqual({ start: 0, end: 1 });
  expect(pageAround(2.6, 1, 2.75, 1.3)).toEqual({ start: 1.75, end: 2.75 });
  expect(pageAround(1, Infinity, 2.5, 1)).toEqual({ start: 0, end: 2.5 });
});

test('a run with no frames says so, and draws nothing broken', () => {
  const html = renderToStaticMarkup(<EnginesView host={new HostTrace('listen', 1 / 64)} />);
  expect(html).toContain('no frames');
  expect(html).not.toMatch(/NaN|Infinity%/);
});
