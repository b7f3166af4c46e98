import { expect, test } from 'vitest';
import { SPANS } from '../engine/events/spans.ts';
import { runScenario } from '../sim/run-scenario.ts';
import { hitTest, layoutTimeline } from '../timeline/layout.ts';
import { STACK_ROW_PIXELS } from '../timeline/tracks/threads.ts';
import { outermostSpan, rowOfSpan, walkSpans } from '../timeline/interaction/selection.ts';
import { TRACKS } from './tracks.ts';

const trace = runScenario({ duration: 60, events: [{ type: 'hitch', time: 30, ms: 50 }] });
const [host] = trace.hosts;
const tick = host.ticks.row(10);
const midTick = (tick.start + tick.end) / 2;

function pointAt(view, id, time, y = 10, locale = 'en') {
  const layout = layoutTimeline({ trace, kinds: TRACKS, view }, { width: 1000, locale });
  return hitTest(
    layout,
    layout.plot.x(time),
    layout.tracks.find((track) => track.id === id).top + y,
  );
}
const near = { from: tick.start - 0.005, to: tick.end + 0.005 };

test('pointing down a call stack finds each of its spans', () => {
  const stack = host.threads.main.stackAt(midTick);
  expect(stack.length).toBeGreaterThan(5);
  for (const span of stack) {
    const hit = pointAt(near, 'main', midTick, span.depth * STACK_ROW_PIXELS + 5);
    expect(hit.span).toMatchObject(span);
  }
});

test('a span is explained in both editions, with a link to its chapter', () => {
  const hit = pointAt(near, 'main', midTick, 3 * STACK_ROW_PIXELS + 5);
  expect(hit.explanation).toMatchObject({
    title: 'SV_Frame',
    page: 'book/server-tick/#SV_Frame',
  });
  expect(pointAt(near, 'main', midTick, 3 * STACK_ROW_PIXELS + 5, 'zh').explanation.text).toMatch(
    /\p{Script=Han}/u,
  );
});

test('the remainder is explained as a sum', () => {
  const hit = pointAt(near, 'remainder', tick.start - 0.001);
  const [before, added, left] = hit.explanation.text.match(/\d+\.\d/g).map(Number);
  expect(Math.abs(before + added - 15.625 - left)).toBeLessThan(0.16);
});

test('from far away, pointing near a hitch finds it', () => {
  const hit = pointAt({ from: 0, to: 60 }, 'frames', 30.15);
  expect(hit.to - hit.from).toBeGreaterThan(0.05);
});

test('empty space is nothing', () => {
  expect(pointAt(near, 'ticks', tick.end + 0.003)).toBeNull();
  expect(pointAt({ from: 59, to: 62 }, 'frames', 61)).toBeNull();
});

test('the keys walk down to the span under the playhead, along its row, and back up', () => {
  const nameOf = (span) => SPANS[span.span].name;
  let span = outermostSpan(trace, midTick);
  for (let depth = 0; depth < 3; depth++)
    span = walkSpans(host.threads.main, span, 'down', midTick);
  expect(nameOf(span)).toBe('SV_Frame');
  expect(nameOf(walkSpans(host.threads.main, span, 'previous', midTick))).toBe(
    '_Host_RunFrame_Input',
  );
  expect(nameOf(walkSpans(host.threads.main, span, 'up', midTick))).toBe('_Host_RunFrame');
  expect(walkSpans(host.threads.main, outermostSpan(trace, midTick), 'up', midTick)).toBeNull();
});

test('a span of one run is not found in another', () => {
  const span = outermostSpan(trace, 1);
  expect(rowOfSpan(host.threads.main, span)).toBeGreaterThan(0);
  expect(
    rowOfSpan(runScenario({ duration: 2, cvars: { fps_max: 70 } }).hosts[0].threads.main, span),
  ).toBe(-1);
});
