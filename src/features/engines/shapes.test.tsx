import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { csgoRunOf } from '../../sim/engines/csgo.ts';
import { runScenario } from '../../sim/run-scenario.ts';
import { runModel } from '../../sim/engines/run-loop.ts';
import { HostTrace } from '../../sim/recording/host-trace.ts';
import { clockLine } from './clock-chart.tsx';
import { Comparison } from './comparison.tsx';
import { drawnAt, endOf, frameRate } from './lane.ts';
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

test('a clock line keeps the time that was lost before its window', () => {
  for (const [wall, game] of clockLine(long, { start: 3000, end: 3001 }))
    expect(wall - game).toBeCloseTo(2 / 3, 1);
  expect(frameRate(long, { start: 3000, end: 3001 })).toBeCloseTo(300, 3);
});

test.each([
  [
    'behind',
    [...Array(200).fill(0.01), 0.9, ...Array(300).fill(0.01), 1, ...Array(99).fill(0.01)],
    1,
  ],
  ['ahead', Array(3000).fill(0.0005), -1],
])('the chart and the ball agree on a loop that is %s', (word, times, sign) => {
  const run = csgoRunOf(runScenario({ frameTimes: times }).hosts[0]);
  const html = renderToStaticMarkup(<Comparison lanes={[{ id: 'csgo', run }]} />);
  const [ring, ball] = ['wall-ring', 'ball'].map((name) =>
    Number(new RegExp(`peers-${name}" cx="([\\d.]+)`).exec(html)[1]),
  );
  const { time } = openingOf(run, endOf(run));
  const gap = time - drawnAt(run, time);
  expect(gap * sign).toBeGreaterThan(0.5);
  expect(html).toContain(`CS:GO is ${Math.abs(gap).toFixed(2)} s ${word}.`);
  expect(Math.sign(ring - ball)).toBe(sign);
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
  const points = clockLine(long, { start: end - 0.5, end });
  expect(points.at(-1)[1] - points[0][1]).toBeCloseTo(1 / 3, 6);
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
