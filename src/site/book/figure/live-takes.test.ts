import { expect, test } from 'vitest';
import { runEngine } from './figure-run.ts';
import { film } from './film.ts';
import { LiveTakes } from './live-takes.ts';

const VIEW = { from: 0, to: 2 };
const runAt = (cvars = {}) =>
  runEngine({
    role: 'client',
    remoteServer: {},
    cvars: { fps_max: 60, net_fakelag: 100, ...cvars },
    inputs: [
      { time: 0.2, move: 'right' },
      { time: 1.5, move: 'down' },
    ],
    duration: 2,
  });
const ownOf = ({ stills }) => stills.at(-1).client.players.at(-1);

function play(takes, seconds) {
  for (let refresh = 0; refresh < seconds * 60; refresh++) takes.advance(1 / 60);
}

test('taking over keeps the picture, and drops the rest of the script', () => {
  const run = runAt();
  const live = new LiveTakes([run.scenario], VIEW, 0.6);
  expect(live.takes[0].stills).toEqual(film(run, { from: 0, to: 0.6 }));
  const before = ownOf(live.takes[0]);
  play(live, 1.4);
  expect(ownOf(live.takes[0]).y).toBe(before.y);
  expect(ownOf(live.takes[0]).x - before.x).toBeLessThan(10);
});

test('twins get the same input', () => {
  const live = new LiveTakes([runAt().scenario, runAt({ cl_predict: 0 }).scenario], VIEW, 0);
  const start = 120;
  live.controls.press('right');
  play(live, 0.15);
  expect(ownOf(live.takes[0]).x).toBeGreaterThan(start + 20);
  expect(ownOf(live.takes[1]).x).toBe(start);
  live.controls.release('right');
  play(live, 1);
  expect(ownOf(live.takes[1]).x).toBeCloseTo(ownOf(live.takes[0]).x);
});

test('a long play keeps only the stills in view, and its recording replays to them', () => {
  const live = new LiveTakes([runAt().scenario], VIEW, 0.3);
  play(live, 4);
  live.controls.press('down');
  live.add({ type: 'hitch', ms: 300 });
  play(live, 1);
  const { stills } = live.takes[0];
  expect(live.view.to).toBeCloseTo(5.3);
  expect(stills[1].frame.time).toBeGreaterThan(live.view.from - 1 / 30);
  const replayed = film(runEngine(live.recording), { from: stills[0].frame.time, to: live.time });
  expect(replayed).toEqual(stills);
});

test('a take knows whether its game had closed when the reader took over', () => {
  const { scenario } = runEngine({ script: [{ time: 1, command: 'quit' }], duration: 2 });
  expect(new LiveTakes([scenario], VIEW, 0.5).hasQuit).toBe(false);
  expect(new LiveTakes([scenario], VIEW, 1.5).hasQuit).toBe(true);
});
