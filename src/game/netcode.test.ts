import { describe, expect, test } from 'vitest';
import { GameCounter } from './events.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { Simulation } from '../sim/simulation.ts';
import { rowsOf, runGame, TWO_HOSTS } from '../features/world/test-runs.ts';
import { worldPicture, worldPictures } from '../features/world/world-picture.ts';
import { createGame } from './game.ts';
import { MOVES } from './player-input.ts';

const own = (pane) => pane.players.find(({ id }) => id === 0);
const other = (pane) => pane.players.find(({ id }) => id === 1);
const errors = ({ trace }) => rowsOf(trace.hosts[0].counters(GameCounter.PredictionErrorUnits));
const STROLL = [
  { time: 0.1, move: 'right' },
  { time: 0.9, move: 'up-right', aim: { x: 10, y: 10 } },
  { time: 1.3, move: 'down' },
  { time: 1.8, move: 'left' },
  { time: 2, move: 'none' },
];

describe('prediction', () => {
  test.each(
    [0, 7, 75, 400, 2000].flatMap((lag) => [
      [lag, 64, 300],
      [lag, 128, 45],
    ]),
  )(
    'has no error at all with %i ms of lag, at %i tick and %i fps',
    (net_fakelag, tickrate, fps_max) => {
      const cvars = { net_fakelag, fps_max };
      const run = runGame({ ...TWO_HOSTS, tickrate, duration: 7, cvars, inputs: STROLL });
      const { client, server } = run.picture;
      expect(own(server).x).toBeGreaterThan(300);
      expect([own(client).x, own(client).y]).toEqual([own(server).x, own(server).y]);
      expect(run.instants('PressAnswered')).toHaveLength(STROLL.length);
      expect(errors(run)).toEqual([]);
    },
  );

  test.each([{ host_thread_mode: 0 }, { host_thread_mode: 2 }])(
    'has none on loopback with %o',
    (cvars) => {
      expect(errors(runGame({ duration: 3, cvars, inputs: STROLL }))).toEqual([]);
    },
  );

  test('moves the player a round trip before the server’s answer would', () => {
    const drawnX = (cl_predict) => {
      const scenario = {
        ...TWO_HOSTS,
        cvars: { cl_predict, net_fakelag: 100 },
        inputs: [{ time: 1, move: 'right' }],
      };
      return worldPictures(parseScenario(scenario), [1.05, 1.19, 1.35]).map(
        ({ client }) => own(client).x > 120,
      );
    };
    expect(drawnX(1)).toEqual([true, true, true]);
    expect(drawnX(0)).toEqual([false, false, true]);
  });

  test('is corrected after a blast that it could not foresee, and converges', () => {
    const inputs = [
      { time: 0.2, aim: { x: 640, y: 200 }, throw: true },
      { time: 1, move: 'right' },
      { time: 1.8, move: 'none' },
    ];
    const run = runGame({ ...TWO_HOSTS, duration: 3, cvars: { net_fakelag: 75 }, inputs });
    expect(errors(run).map(({ value }) => value > 5)).toEqual([true, false]);
    expect(errors(run)[1].value).toBe(0);
    expect(own(run.picture.client).x).toBe(own(run.picture.server).x);
    const [{ client }] = worldPictures(run.scenario, [errors(run)[0].time + 0.05]);
    expect(client.correction.from.x - client.correction.to.x).toBeCloseTo(errors(run)[0].value);
  });

  test('converges after heavy loss and jitter', () => {
    const cvars = { net_fakelag: 60, net_fakejitter: 40, net_fakeloss: 70 };
    const run = runGame({ ...TWO_HOSTS, duration: 4, cvars, inputs: STROLL });
    expect(errors(run).length).toBeGreaterThan(0);
    expect(own(run.picture.client)).toMatchObject({
      x: own(run.picture.server).x,
      y: own(run.picture.server).y,
    });
  });
});

describe('other players', () => {
  const watch = (cvars) => {
    const times = Array.from({ length: 50 }, (_, index) => 1.5 + index / 250);
    return worldPictures(parseScenario({ strafers: 1, cvars }), times);
  };

  test.each([
    [2, 64, 2],
    [4, 64, 4],
    [9, 64, 5],
    [2, 16, 8],
  ])(
    'with ratio %i at %i updates a second are drawn %i ticks in the past',
    (cl_interp_ratio, cl_updaterate, ticks) => {
      for (const { client, server } of watch({
        cl_interp_ratio,
        cl_updaterate,
        sv_minupdaterate: 0,
      }))
        expect(Math.floor(client.tick)).toBe(server.tick - ticks);
    },
  );

  test('move in every frame, but only with each snapshot without cl_interpolate', () => {
    const places = (cl_interpolate) =>
      new Set(watch({ cl_interpolate }).map(({ client }) => other(client).y)).size;
    expect(places(1)).toBe(50);
    expect(places(0)).toBeLessThanOrEqual(14);
  });
});

describe('a shot at a moving target’s drawn position', () => {
  const shoot = (cvars, more = {}) =>
    runGame({
      ...TWO_HOSTS,
      duration: 4,
      strafers: 1,
      cvars,
      inputs: [
        { time: 0, aimAt: 1 },
        { time: 1.8, fire: true },
        { time: 2.7, fire: true },
      ],
      ...more,
    });
  const hits = (run) => [run.instants('ShotHit').length, run.instants('ShotMissed').length];

  describe.each([
    ['a ping', 75],
    ['a one-way lag', 150],
  ])('with %s of 150 ms', (_, net_fakelag) => {
    test.each([64, 128])('hits with sv_unlag 1 and misses with 0, at %i tick', (tickrate) => {
      expect(hits(shoot({ net_fakelag, sv_unlag: 1 }, { tickrate }))).toEqual([2, 0]);
      expect(hits(shoot({ net_fakelag, sv_unlag: 0 }, { tickrate }))).toEqual([0, 2]);
    });
  });

  test('is tested within a tick’s walk of where the target was drawn', () => {
    const run = shoot({ net_fakelag: 75 });
    const times = [run.instants('PressSampled')[0].time - 0.001, run.instants('ShotHit')[0].time];
    const [seen, judged] = worldPictures(run.scenario, times);
    const { target, rewindSeconds } = judged.server.effects[0];
    expect(Math.abs(target.tested.y - other(seen.client).y)).toBeLessThan(250 / 64);
    expect(Math.abs(target.tested.y - target.actual.y)).toBeGreaterThan(32);
    expect(rewindSeconds).toBeGreaterThan(0.15 + 1 / 64);
  });

  test('hits without interpolation too', () => {
    expect(hits(shoot({ net_fakelag: 75, cl_interpolate: 0 }))).toEqual([2, 0]);
  });

  test('is not rewound far past sv_maxunlag', () => {
    const run = shoot({ net_fakelag: 200, sv_maxunlag: 0.1 });
    expect(run.instants('Rewound').map(({ value }) => value <= 0.1)).toEqual([true, true]);
  });
});

test('the same command for each tick gives the same world at 30, 144 and 1000 fps', () => {
  const moves = Object.keys(MOVES);
  const scenes = [30, 144, 1000].map((fps_max) => {
    const seen = new Map();
    const game = (engine) => {
      const { client, server, state, plugins } = createGame(
        engine,
        parseScenario({
          seed: 3,
          bots: 3,
          strafers: 1,
        }),
        0,
      );
      const createCommand = (n, seconds) => {
        const keys = { fire: n % 20 === 0, throw: n % 90 === 0, use: n % 30 === 0 };
        client.input({ move: moves[(n >> 4) % moves.length], ...keys });
        return { ...client.createCommand(n, seconds), aim: MOVES[moves[1 + (n % 8)]] };
      };
      const networkPropertyEvents = () => {
        server.networkPropertyEvents();
        const { tick, players, grenades, door, effects } = state.server.world;
        const people = players.map(({ body, health, tickBase }) => ({ body, health, tickBase }));
        seen.set(tick, JSON.stringify({ people, grenades, door, effects }));
      };
      return {
        plugins,
        client: { ...client, createCommand },
        server: { ...server, networkPropertyEvents },
      };
    };
    const costsMs = { render: 0.2, server: 0.2 };
    const simulation = new Simulation(parseScenario({ cvars: { fps_max }, costsMs }), {
      game,
      tracer: null,
    });
    simulation.runUntil(Infinity);
    return [...seen.values()].slice(0, 600);
  });
  expect(new Set(scenes[0]).size).toBe(600);
  expect(scenes[1]).toEqual(scenes[0]);
  expect(scenes[2]).toEqual(scenes[0]);
});

describe('a link that loses packets', () => {
  const blackout = (seconds, cvars = {}) =>
    runGame({
      ...TWO_HOSTS,
      duration: 2,
      cvars,
      inputs: [
        { time: 0.5, move: 'right' },
        { time: 1.7, move: 'none' },
      ],
      script: [
        { time: 1, command: 'net_fakeloss 100' },
        { time: 1 + seconds, command: 'net_fakeloss 0' },
      ],
    });
  const lost = (run) =>
    rowsOf(run.trace.hosts[0].commandPackets).filter((packet) =>
      Number.isNaN(packet.transitSeconds),
    ).length;
  const unharmedX = () => own(blackout(0).picture.server).x;

  test('costs nothing while the backups cover it', () => {
    const run = blackout(1 / 64);
    expect(lost(run)).toBeGreaterThan(0);
    expect(run.instants('CommandsRepeated')).toEqual([]);
    expect(own(run.picture.server).x).toBe(unharmedX());
  });

  test('has the last known command repeated beyond them', () => {
    const run = blackout(0.15);
    expect(run.instants('CommandsRepeated')).toHaveLength(1);
    expect(own(run.picture.server).x).toBe(unharmedX());
  });

  test('has commands dropped beyond sv_maxusrcmdprocessticks, unless that is 0', () => {
    const run = blackout(0.5);
    const [dropped] = run.instants('CommandsDropped');
    expect(dropped.value).toBeGreaterThan(10);
    expect(own(run.picture.server).x).toBe(unharmedX() - (dropped.value * 250) / 64);
    expect(own(blackout(0.5, { sv_maxusrcmdprocessticks: 0 }).picture.server).x).toBe(unharmedX());
  });

  test('at 100% ends in a time-out and a message at both ends', () => {
    const run = runGame({ ...TWO_HOSTS, duration: 67, cvars: { net_fakeloss: 100, fps_max: 60 } });
    for (const { messages } of run.trace.hosts) {
      expect(messages.map(({ text }) => text.en)).toEqual([expect.stringContaining('timed out')]);
      expect(messages[0].time).toBeCloseTo(65, 1);
    }
    expect(run.picture).toMatchObject({ client: null, server: { players: [] } });
  });
});

test('what is appended to a running simulation replays to the same frames and the same world', () => {
  const live = new Simulation(parseScenario({ ...TWO_HOSTS, duration: 4, bots: 2, jitter: 0.3 }));
  const entries = [
    { move: 'right' },
    { command: 'net_fakelag 40; fps_max 90' },
    { type: 'focus', on: false },
    { aimAt: 1, fire: true },
    { type: 'hitch', ms: 120, stage: 'server' },
    { move: 'up', throw: true },
    { type: 'focus', on: true },
  ];
  for (let step = 1; step < 100; step++) {
    live.runUntil(step * 0.037);
    live.append(entries[step % entries.length]);
  }
  live.runUntil(Infinity);
  const replay = runGame(JSON.parse(JSON.stringify(live.scenario)));
  expect(replay.picture).toEqual(worldPicture(live));
  for (const host of [0, 1])
    expect(rowsOf(replay.trace.hosts[host].frames)).toEqual(rowsOf(live.trace.hosts[host].frames));
});
