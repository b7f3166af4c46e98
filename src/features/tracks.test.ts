import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PRESETS } from '../sim/presets/presets.ts';
import { runScenario } from '../sim/run-scenario.ts';
import { HostTrace, EngineTrace } from '../sim/recording/host-trace.ts';
import { layoutTimeline } from '../timeline/layout.ts';
import { textWidth } from '../timeline/shapes.ts';
import { TimelineFigure } from '../timeline/timeline-figure.tsx';
import { TRACKS } from './tracks.ts';

const WIDTH = 1000;
const lay = (trace, from, to, more = {}, width = WIDTH) =>
  layoutTimeline({ trace, kinds: TRACKS, view: { from, to }, ...more }, { width, locale: 'en' });
const shapesOf = (layout, id) => layout.tracks.find((track) => track.id === id).shapes;
const labelsOf = (layout, id) => shapesOf(layout, id).flatMap((shape) => shape.text ?? []);
const numbersOf = (shape) =>
  shape.boxes ?? shape.points ?? shape.lines?.flat() ?? [shape.x, shape.y];
const allNumbers = (layout) =>
  [...layout.backdrop, ...layout.tracks.flatMap((track) => track.shapes)].flatMap(numbersOf);

const long = runScenario({
  tickrate: 128,
  duration: 120,
  events: [{ type: 'hitch', time: 71, ms: 50 }],
});
const hitched = runScenario({ ...PRESETS.hitch.scenario, duration: 2 });
const twoHosts = runScenario({
  role: 'client',
  remoteServer: {},
  duration: 3,
  cvars: { net_fakelag: 40, net_fakeloss: 20 },
});

test('a 50 ms hitch is marked where it happened at every zoom', () => {
  for (let seconds = 3600; seconds > 1e-5; seconds /= 1.7) {
    const layout = lay(long, 71.03 - seconds / 2, 71.03 + seconds / 2);
    const marked = shapesOf(layout, 'frames').find(
      (shape) => shape.kind === 'boxes' && shape.fill === 'danger' && !shape.opacity,
    );
    const [x, , width] = marked.boxes;
    expect(width, `${seconds} s in view`).toBeGreaterThanOrEqual(2);
    expect(x).toBeLessThanOrEqual(WIDTH / 2 + 4);
    expect(x + width).toBeGreaterThanOrEqual(WIDTH / 2 - 4);
  }
});

test('the size of a layout is bound by its width, however many spans are in view', () => {
  expect(long.spanCount).toBeGreaterThan(500 * WIDTH);
  for (let seconds = 120; seconds > 0.01; seconds /= 2) {
    expect(allNumbers(lay(long, 0, seconds)).length).toBeLessThan(30 * WIDTH);
  }
});

test('any window of any run gives finite shapes near the picture, at one height', () => {
  const traces = [
    ...Object.values(PRESETS).map(({ scenario }) => runScenario({ ...scenario, duration: 3 })),
    twoHosts,
    new EngineTrace([new HostTrace('listen', 1 / 64)], 'modelled', 0),
  ];
  const heights = traces.map((trace) => lay(trace, 1, 1.01).height);
  const holds = (index, middleMs, power, width) => {
    const [middle, half] = [middleMs / 1e3, 2 ** power];
    const layout = lay(traces[index], middle - half, middle + half, {}, width);
    expect(
      allNumbers(layout).filter((number) => !(Math.abs(number) < width + 100 + layout.height)),
    ).toEqual([]);
    expect(layout.height).toBe(heights[index]);
  };
  const property = fc.property(
    fc.nat(traces.length - 1),
    fc.nat(3200),
    fc.integer({ min: -21, max: 2 }),
    fc.constantFrom(343, 1200),
    holds,
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('no two labels of a track overlap', () => {
  for (const { scenario, view } of Object.values(PRESETS)) {
    const trace = runScenario({ ...scenario, duration: 3 });
    for (const track of [343, 720, 1200].flatMap(
      (width) => lay(trace, view.start, view.end, {}, width).tracks,
    )) {
      const boxes = track.shapes
        .filter((shape) => shape.kind === 'label')
        .map(({ x, y, text, mono, anchor }) => {
          const width = textWidth(text, mono);
          const left = x - width * ({ end: 1, middle: 0.5 }[anchor] ?? 0);
          return { text, y, left, right: left + width };
        });
      const clashes = boxes.filter((a) =>
        boxes.some(
          (b) => a !== b && Math.abs(a.y - b.y) < 10 && a.left < b.right && b.left < a.right,
        ),
      );
      expect(clashes).toEqual([]);
    }
  }
});

test('the remainder shows a hitch as time poured in, time lost and ticks taken out', () => {
  const labels = labelsOf(lay(hitched, 0.96, 1.32), 'remainder');
  expect(labels).toEqual(
    expect.arrayContaining(['+100.0 ms', '153 ms lost', '−6 ticks', '1 tick = 15.63 ms']),
  );
});

test('of the ticks of one frame, only the last is marked as final', () => {
  const { frames } = hitched.hosts[0];
  const { time, end, ticks } = frames.row(frames.rowFrom(1.2));
  const shapes = shapesOf(lay(hitched, time, end), 'ticks');
  const [earlier, finals] = shapes.filter((shape) => shape.kind === 'boxes');
  expect([earlier.boxes.length / 4, finals.boxes.length / 4]).toEqual([ticks - 1, 1]);
  expect(finals.boxes[0]).toBeGreaterThan(earlier.boxes.at(-4));
});

test('two hosts share the axis, with their packets between them', () => {
  const layout = lay(twoHosts, 1, 1.5, { tracks: ['frames', 'ticks', 'packets'] });
  expect(layout.tracks.map((track) => track.title)).toEqual([
    'Client · Frames',
    'Client · Ticks',
    'Packets',
    'Server · Ticks',
    'Server · Frames',
  ]);
  expect(labelsOf(layout, 'packets')).toContain('lost');
});

test('a packet is drawn while it flies, though it was sent before the view begins', () => {
  const { commandPackets } = twoHosts.hosts[0];
  let row = commandPackets.rowFrom(1);
  while (Number.isNaN(commandPackets.columns.transitSeconds.at(row))) row++;
  const middle =
    commandPackets.columns.time.at(row) + commandPackets.columns.transitSeconds.at(row) / 2;
  const layout = lay(twoHosts, middle, middle + 1e-5);
  const shafts = shapesOf(layout, 'packets').find((shape) => shape.stroke === 'stage-input');
  const { height } = layout.tracks.find((track) => track.id === 'packets');
  expect(shafts.lines.map((line) => Math.round(line[1]))).toContain(height / 2);
});

test('a pinned run is drawn under this one, on the same vertical scale', () => {
  const { tracks } = lay(hitched, 0.5, 0.55, {
    tracks: ['remainder'],
    pinned: { trace: long, label: '128 tick', ownLabel: 'this run' },
  });
  expect(tracks.map((track) => track.title)).toEqual([
    'Remainder · this run',
    'Remainder · 128 tick',
  ]);
  const [own, pinned] = tracks.map(
    ({ shapes, height }) => height - shapes.find((shape) => shape.part === 'tick-line').lines[0][1],
  );
  expect(own / pinned).toBeCloseTo(2, 1);
});

test('the stages of a replay are hatched and called modelled, and those of a run are not', () => {
  const replay = lay(runScenario({ frameTimes: [0.01, 0.02, 0.01] }), 0, 0.04);
  const rendering = (layout) =>
    shapesOf(layout, 'main').find((shape) => shape.fill === 'stage-render');
  expect(rendering(replay).hatched).toBe(true);
  expect(labelsOf(replay, 'main')).toContain('stages are modelled');
  expect(rendering(lay(hitched, 0, 0.04)).hatched).toBe(false);
});

test('what breaks the routine is named, in a track that a quiet run does not have', () => {
  const events = [
    { type: 'focus', time: 0.2, on: false },
    { type: 'focus', time: 0.8, on: true },
    { type: 'hostError', time: 1.2 },
  ];
  const labels = labelsOf(lay(runScenario({ duration: 2, events }), 0, 2), 'events');
  expect(labels).toEqual(expect.arrayContaining(['no focus', 'host error']));
  expect(lay(hitched, 0, 2).tracks.map((track) => track.id)).not.toContain('events');
});

test('a trace that has dropped its oldest pages is still drawn', () => {
  const trace = runScenario({ duration: 60 });
  lay(trace, 0, 60);
  trace.dropBefore(45);
  for (const from of [0, 40, 45, 59])
    expect(allNumbers(lay(trace, from, 60)).every(Number.isFinite)).toBe(true);
  expect(labelsOf(lay(trace, 50, 50.04), 'remainder')).toContain('−1 tick');
});

test('a figure renders without a browser, and a caller’s label stays text', () => {
  const marks = [{ time: 1.1, label: '<b>here</b>' }];
  const props = {
    trace: hitched,
    kinds: TRACKS,
    view: { from: 0.96, to: 1.32 },
    label: 'A hitch',
    marks,
  };
  const html = renderToStaticMarkup(createElement(TimelineFigure, props));
  expect(html).toContain('data-part="remainder"');
  expect(html).toContain('data-part="render _Host_RunFrame_Render"');
  expect(html).toContain('&lt;b&gt;here');
});

test('a box that claims a band fills it from top to bottom, at every zoom', () => {
  for (let seconds = 120; seconds > 0.01; seconds /= 3) {
    const banded = lay(long, 71 - seconds / 2, 71 + seconds / 2)
      .tracks.flatMap((track) => track.shapes)
      .filter((shape) => shape.band);
    const strays = banded.filter(
      ({ boxes, band, rounded }) =>
        rounded ||
        boxes.some(
          (number, index) =>
            index % 2 === 1 && number !== (index % 4 === 1 ? band.top : band.height),
        ),
    );
    expect(banded.length).toBeGreaterThan(0);
    expect(strays).toEqual([]);
  }
});

test('the key shows the triangle of a final tick only while ticks have one', () => {
  const triangles = (seconds) =>
    shapesOf(lay(long, 1, 1 + seconds), 'ticks').flatMap((shape) => shape.lines ?? []).length;
  expect([triangles(0.25), triangles(0.75)]).toEqual([32 + 1, 0]);
});

test('the built-in game’s counter has a plain title, and any other keeps its name', () => {
  const host = new HostTrace('listen', 1 / 64);
  for (const name of ['PredictionErrorUnits', 'Focused', 'constructor'])
    host.process.addSample('counters', name, 0, 1);
  const trace = new EngineTrace([host], 'modelled', 0);
  const titlesIn = (locale) =>
    TRACKS.flatMap((kind) => kind({ trace, process: host.process, processIndex: 0, locale }))
      .filter(({ id }) => id.startsWith('counter:'))
      .map(({ title }) => title);
  expect(titlesIn('en')).toEqual(['Prediction error (game units)', 'constructor']);
  expect(titlesIn('zh')).toEqual(['预测误差（游戏单位）', 'constructor']);
});
