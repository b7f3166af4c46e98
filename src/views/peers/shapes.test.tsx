import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { runPeer } from '../../peers/run-loop.ts';
import { HostTrace } from '../../trace/host-trace.ts';
import { clockLine } from './clock-line.ts';
import { Comparison } from './comparison.tsx';
import { endOf, frameRate, pageAround } from './lane.ts';
import { PeersView } from './peers-view.tsx';
import { COLUMNS, stepBars } from './step-bars.ts';

const frameTimes = new Float64Array(1_000_000).fill(1 / 300);
frameTimes[654_321] = 1;
const long = runPeer('unity', { frameTimes });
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

test('the last page ends with the run', () => {
  expect(pageAround(1.2, 1, 2.5)).toEqual({ start: 1, end: 2 });
  expect(pageAround(2.4, 1, 2.5)).toEqual({ start: 1.5, end: 2.5 });
  expect(pageAround(1, Infinity, 2.5)).toEqual({ start: 0, end: 2.5 });
});

test('a run with no frames says so, and draws nothing broken', () => {
  const html = renderToStaticMarkup(<PeersView host={new HostTrace('listen', 1 / 64)} />);
  expect(html).toContain('no frames');
  expect(html).not.toMatch(/NaN|Infinity%/);
});
