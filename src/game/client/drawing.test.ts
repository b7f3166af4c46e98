import { describe, expect, test } from 'vitest';
import { rowsOf, runGame, TWO_HOSTS } from '../../features/world/test-runs.ts';
import { WorldReplay } from '../../features/world/world-replay.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { GameCounter } from '../events.ts';
import { UNITS_PER_SECOND } from '../movement.ts';

const replayOf = (scenario) => new WorldReplay(parseScenario({ ...TWO_HOSTS, ...scenario }));
const drawn = (replay, time, id) =>
  replay.pictureAt(time).client.players.find((player) => player.id === id);

test('others are drawn cl_interp in the past, if that is more than the ratio asks for', () => {
  const drawnTick = (cvars) => replayOf({ duration: 2, cvars }).pictureAt(1.5).client.tick;
  expect(drawnTick({ cl_interp: 0.02 })).toBe(drawnTick({}));
  expect(drawnTick({}) - drawnTick({ cl_interp: 0.125 })).toBeCloseTo(8 - 2, 6);
});

test('lag compensation follows cl_interp', () => {
  const run = runGame({
    ...TWO_HOSTS,
    duration: 2.5,
    strafers: 1,
    cvars: { net_fakelag: 40, cl_interp: 0.25 },
    inputs: [
      { time: 0, aimAt: 1 },
      { time: 1.9, fire: true },
    ],
  });
  expect(run.instants('ShotHit')).toHaveLength(1);
  expect(run.instants('Rewound')[0].value).toBeGreaterThan(0.33);
});

test.each([
  [{}, 0],
  [{ cl_extrapolate: 1 }, 0.25],
  [{ cl_extrapolate: 1, cl_extrapolate_amount: 0.125 }, 0.125],
])('when snapshots stop, %o carries a walker on for %f s', (cvars, seconds) => {
  const replay = replayOf({
    duration: 1.5,
    cvars,
    otherClients: [{ inputs: [{ time: 0.3, move: 'left' }] }],
    script: [{ time: 0.6, command: 'net_fakeloss 100' }],
  });
  const { x, y, between } = drawn(replay, 1.4, 1);
  expect(between.next.x - x).toBeCloseTo(UNITS_PER_SECOND * seconds, 6);
  expect(y).toBe(between.next.y);
});

describe('a server stall that pulls the player back', () => {
  const STALL = {
    duration: 2,
    inputs: [{ time: 0.5, move: 'right' }],
    events: [{ type: 'hitch', time: 0.7, ms: 500, host: 'server' }],
  };
  const cvars = { net_fakelag: 100 };
  const PULL_UNITS = 62.5;

  test('shows as an error that lasts, although the next snapshot is read in the same tick', () => {
    const { trace } = runGame({ ...TWO_HOSTS, ...STALL, cvars });
    const [error, over] = rowsOf(trace.hosts[0].counters(GameCounter.PredictionErrorUnits));
    expect([error.value, over.value]).toEqual([PULL_UNITS, 0]);
    expect(over.time - error.time).toBeGreaterThan(0.01);
    expect(replayOf({ ...STALL, cvars }).pictureAt(error.time).client.errorUnits).toBe(PULL_UNITS);
  });

  test('is blended out over cl_smoothtime, and the world is the same', () => {
    const [plain, smooth] = [0, 1].map((cl_smooth) =>
      replayOf({ ...STALL, cvars: { ...cvars, cl_smooth } }),
    );
    const times = Array.from({ length: 60 }, (_, frame) => 1.3 + frame / 300);
    const [jumping, gliding] = [plain, smooth].map((replay) =>
      times.map((time) => drawn(replay, time, 0).x),
    );
    const longestStep = (xs) => Math.max(...xs.slice(1).map((x, index) => Math.abs(x - xs[index])));
    expect(longestStep(jumping)).toBeGreaterThan(PULL_UNITS - 2);
    expect(longestStep(gliding)).toBeLessThan(3);
    expect(gliding.filter((x, index) => x !== jumping[index]).length).toBeCloseTo(30, -0.5);
    expect(smooth.pictureAt(1.9)).toEqual(plain.pictureAt(1.9));
  });
});
