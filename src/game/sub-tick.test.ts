import { describe, expect, test } from 'vitest';
import { rowsOf, runGame, TWO_HOSTS } from '../features/world/test-runs.ts';
import { worldPictures } from '../features/world/world-picture.ts';
import { GameCounter, GameEvent } from './events.ts';
import { distance } from './geometry.ts';
import { MAPS } from './maps.ts';
import { UNITS_PER_SECOND } from './movement.ts';

const TICK = 1 / 64;
const PHASES = Array.from({ length: 12 }, (_, index) => 0.25 + (TICK * index) / 12);
const play = (model_subtick, inputs, { cvars, ...more } = {}) =>
  runGame({
    ...TWO_HOSTS,
    duration: 0.5,
    inputs,
    ...more,
    cvars: { model_subtick, net_fakelag: 20, ...cvars },
  });

describe('a tap', () => {
  const TAP_SECONDS = 0.024;
  const tap = (subTick, time, more) =>
    play(
      subTick,
      [
        { time, move: 'right' },
        { time: time + TAP_SECONDS, move: 'none' },
      ],
      more,
    );
  const units = ({ world }) => world.players[0].body.x - MAPS.yard.spawns[0].x;

  test('moves one tick or two without the model', () => {
    const ticks = PHASES.map((time) => units(tap(0, time)) / UNITS_PER_SECOND / TICK);
    expect(new Set(ticks)).toEqual(new Set([1, 2]));
  });

  test.each([
    ['at 300 fps', 300, {}],
    ['at 100 fps and 128 tick', 100, { tickrate: 128 }],
    ['on a threaded listen server', 300, { role: 'listen', remoteServer: undefined }],
  ])('moves the same distance at any phase, to within a frame, %s', (_, fps_max, more) => {
    for (const time of PHASES) {
      const run = tap(1, time, { ...more, cvars: { fps_max, host_thread_mode: 2 } });
      const longestFrame = Math.max(
        ...rowsOf(run.trace.hosts[0].frames).map((row) => row.frameTime),
      );
      expect(Math.abs(units(run) / UNITS_PER_SECOND - TAP_SECONDS)).toBeLessThan(longestFrame);
      expect(run.trace.hosts[0].counters(GameCounter.PredictionErrorUnits).length).toBe(0);
    }
  });

  test('reaches the server no sooner', () => {
    const arrival = (run) => run.instants(GameEvent.PressRun)[0].time;
    for (const time of PHASES)
      expect(arrival(tap(1, time))).toBeGreaterThanOrEqual(arrival(tap(0, time)));
  });
});

describe('a shot', () => {
  const shotOf = ({ world }) => world.effects[0];

  test('in a flick lands where the click was, and without the model where the tick finds the aim', () => {
    const target = MAPS.yard.spawns[1];
    const flick = (subTick) => (time) => {
      const inputs = [
        { time, aim: target, fire: true },
        { time: time + 0.004, aim: { x: target.x, y: target.y + 60 } },
      ];
      return shotOf(play(subTick, inputs, { clients: 2 })).victim;
    };
    expect(PHASES.map(flick(1))).toEqual(PHASES.map(() => 1));
    expect(PHASES.map(flick(0)).filter((victim) => victim === null).length).toBeGreaterThan(6);
  });

  test("is tested against its own frame's picture", () => {
    for (const time of PHASES) {
      const run = play(1, [{ time, aimAt: 1, fire: true }], { strafers: 1 });
      const [stamp] = run.instants(GameEvent.PressStamped);
      const drawn = worldPictures(run.scenario, [stamp.time])[0].client.players[0];
      expect(distance(shotOf(run).target.tested, drawn)).toBeLessThan(1e-9);
    }
  });
});
