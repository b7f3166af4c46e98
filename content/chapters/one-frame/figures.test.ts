import { expect, test } from 'vitest';
import { layersOf } from './layers.ts';
import { shareDone, stageArcs } from './stage-arcs.ts';
import { ownUnits } from '../../shared/street.tsx';
import { flipbook, layers, rhythm, ring, walk } from './figures.tsx';
import { runAt } from '../../shared/test-figures.ts';

test('more pictures show the same run, in smaller steps', () => {
  const [few, many] = [10, 60].map((fps) =>
    runAt(flipbook, { fps }).derived[0].stills.map(ownUnits),
  );
  const longestStep = (places) => Math.max(...places.slice(1).map((x, i) => x - places[i]));
  expect(longestStep(few)).toBeCloseTo(25, 0);
  expect(longestStep(many)).toBeCloseTo(250 / 60, 0);
  // A key is read once in a frame, so the two may differ by one of the longer steps.
  expect(Math.abs(Math.max(...few) - Math.max(...many))).toBeLessThan(25);
});

test('the ring shows a frame of one tick, however slow the drawing', () => {
  for (const render of [1, 5, 16]) expect(runAt(ring, { render }).frames[1].ticks).toBe(1);
});

test.each([1, 5, 16])('with %i ms of drawing, the sketch does its jobs in order', (render) => {
  const { host, view } = runAt(ring, { render });
  const arcs = stageArcs(host, view.from, view.to);
  const jobs = ['input', 'server', 'client', 'render', 'sound'] as const;
  const finished = arcs.map(({ end }) => jobs.filter((job) => shareDone(arcs, job, end) === 1));
  for (const done of finished) expect(done).toEqual(jobs.slice(0, done.length));
  expect(finished.at(-1)).toEqual(jobs);
});

test('the ticks in a second do not follow the frame rate', () => {
  for (const fps of [30, 120, 240]) {
    expect(runAt(rhythm, { fps }).summary.ticksPerSecond).toBeCloseTo(64, 0);
  }
});

test.each([0, 1, 2])('a frame of %i ticks repeats its middle, and draws once', (ticks) => {
  const { host, derived } = runAt(layers, { ticks });
  const calls = Object.fromEntries(layersOf(host, derived).map((l) => [l.id, l.calls.length]));
  expect(calls).toMatchObject({ Input: ticks, GameFrame: ticks, Client: ticks, Render: 1 });
});

test('the walk follows the code, and only the server moves its count of ticks', () => {
  const steps = walk.steps(runAt(walk, { ticks: 2 }));
  const tick = ['runInput(', 'serverFrame(', 'runClientTick('];
  const rest = ['interpolate(', 'runPrediction(', 'extraMouseUpdate(', 'present('];
  expect(steps.map(({ line }) => line)).toEqual(['for (let tick', ...tick, ...tick, ...rest]);
  const counts = steps.map(({ variables }) => Number(variables['server.tick']));
  expect(counts.map((count) => count - counts[0])).toEqual([0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2]);
  expect([steps[1].variables.finalTick, steps[4].variables.finalTick]).toEqual(['false', 'true']);
});
