import { describe, expect, test } from 'vitest';
import { Instant } from '../engine/events/signals.ts';
import { rowsOf, runGame, TWO_HOSTS } from '../features/world/test-runs.ts';
import { worldPictures } from '../features/world/world-picture.ts';
import { WorldReplay } from '../features/world/world-replay.ts';
import { compactScenario } from '../formats/scenario/compact.ts';
import { duel } from '../sim/presets/duel.ts';
import { withDefaults } from '../sim/scenario/defaults.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import { Simulation } from '../sim/simulation.ts';
import { GameCounter, GameEvent } from './events.ts';
import { seenBy } from './picture.ts';

const THREE = {
  ...TWO_HOSTS,
  duration: 2,
  bots: 1,
  cvars: { net_fakelag: 10, sv_minupdaterate: 10 },
  otherClients: [
    {
      cvars: { fps_max: 100, net_fakelag: 40 },
      inputs: [{ time: 0.2, move: 'up', reverseMs: 300 }],
    },
    { cvars: { cl_updaterate: 16, net_fakeloss: 20 }, jitter: 0.3, spawn: { x: 60, y: 120 } },
  ],
};

describe('several real clients', () => {
  test('each has its own frames, link, rates and player', () => {
    const { trace, picture, world } = runGame({ ...THREE, bots: 0, strafers: 1 });
    const [own, slow, lossy] = trace.clients;
    const transits = (table) =>
      new Set(rowsOf(table).map((row) => Math.round(row.transitSeconds * 1e3)));
    expect([own, slow].map(({ frames }) => Math.round(frames.length / 20))).toEqual([30, 10]);
    expect([own.commandPackets, trace.server.snapshots].map(transits)).toEqual([
      new Set([10]),
      new Set([10]),
    ]);
    expect([slow.commandPackets, slow.snapshots].map(transits)).toEqual([
      new Set([40]),
      new Set([40]),
    ]);
    expect(transits(lossy.snapshots)).toEqual(new Set([0, NaN]));
    expect(Math.abs(lossy.snapshots.length - 32)).toBeLessThan(2);
    expect(world.players.map(({ body }) => `${body.id} ${body.kind}`).sort()).toEqual([
      '0 you',
      '1 player',
      '2 player',
      '3 strafer',
    ]);
    expect(seenBy(picture, 2).client.confirmed).toMatchObject({ id: 2, x: 60, y: 120 });
    expect(slow.counters(GameCounter.PredictionErrorUnits).length).toBe(0);
    expect(slow.instants(Instant.SnapshotRead).length).toBeGreaterThan(120);
  });

  test('`clients` still counts everyone, and stand-ins fill the rest', () => {
    const { world } = runGame({ ...THREE, bots: 0, clients: 5, duration: 0.1 });
    expect(world.players.map(({ body }) => body.kind).join()).toBe(
      'you,player,player,standIn,standIn',
    );
  });

  test('all follow a change of level, and one can leave', () => {
    const script = [{ time: 0.2, command: 'changelevel depot' }];
    const leaver = { script: [{ time: 1.7, command: 'disconnect' }] };
    const { picture, world } = runGame({
      ...TWO_HOSTS,
      duration: 2,
      script,
      otherClients: [leaver, {}],
    });
    expect(picture.screens.map((screen) => screen?.map)).toEqual(['depot', undefined, 'depot']);
    expect(world.players.map(({ body }) => body.id)).toEqual([0, 2]);
  });

  test("a command reaches the others only if it sets the server's variable", () => {
    const simulation = new Simulation(parseScenario(THREE));
    simulation.append({ command: 'sv_unlag 0; cl_predict 0' });
    simulation.runUntil(0.1);
    const replayed = new Simulation(parseScenario(simulation.scenario));
    replayed.runUntil(0.1);
    for (const { drivers } of [simulation, replayed]) {
      expect(drivers.map(({ host }) => host.cvars.sv_unlag)).toEqual([0, 0, 0, 0]);
      expect(drivers.map(({ host }) => host.cvars.cl_predict)).toEqual([0, 0, 1, 1]);
    }
  });

  test('a checkpoint gives every screen back', () => {
    const scenario = parseScenario(THREE);
    const replay = new WorldReplay(scenario);
    replay.pictureAt(1.9);
    expect(replay.pictureAt(1.3)).toEqual(worldPictures(scenario, [1.3 + 1e-9])[0]);
  });

  test('they are stored without their defaults', () => {
    expect(compactScenario(parseScenario(THREE))).toEqual({ version: 1, ...THREE });
    expect(withDefaults(THREE)).toEqual(parseScenario(THREE));
  });

  test.each([
    [{ role: 'listen', remoteServer: undefined }, /^otherClients: .*"remoteServer"/],
    [{ otherClients: Array(10).fill({}) }, /^otherClients: .*limit of 9/],
    [
      { otherClients: [{ cvars: { sv_unlag: 0 } }] },
      /^otherClients\[0\].cvars: "sv_unlag" belongs to the server/,
    ],
    [{ otherClients: [{}, { cvars: { fps_mx: 0 } }] }, /^otherClients\[1\].cvars: .*"fps_max"/],
    [
      { otherClients: [{ script: [{ time: 0, command: 'pause' }] }] },
      /script\[0\]: "pause" belongs/,
    ],
    [
      { otherClients: [{ events: [{ type: 'hitch', ms: 1 }] }] },
      /^otherClients\[0\].events\[0\]: give either/,
    ],
    [
      { otherClients: [{ inputs: [{ time: 0, aimAt: 1 }] }] },
      /aimAt: player 1 is the one who aims/,
    ],
    [{ spawn: { x: 200, y: 80 } }, /^spawn: .*in a wall/],
    [{ duration: 14_000 }, /frames, over the limit/],
  ])('%j is refused', (change, message) => {
    expect(() => parseScenario({ ...THREE, ...change })).toThrow(message);
  });
});

test("the server's work grows with its players, bots and snapshots", () => {
  const workMs = (more) => {
    const costsMs = { serverPerPlayer: 0.1, snapshot: 0.05 };
    const { frames } = runGame({ role: 'dedicated', duration: 1, costsMs, ...more }).trace.server;
    const rows = rowsOf(frames).filter(({ ticks }) => ticks === 1);
    return (1e3 * rows.reduce((sum, { time, end }) => sum + end - time, 0)) / rows.length;
  };
  expect(workMs({ clients: 11 }) - workMs({ clients: 1 })).toBeCloseTo(1.5, 1);
  expect(workMs({ bots: 10 }) - workMs({})).toBeCloseTo(1, 2);
});

describe("peeker's advantage", () => {
  const PEEKER_REACTION_MS = 400;

  /** How much faster the holder must react to win, found by playing the duel over and over. */
  function advantageMs(peekerPing, holderPing, you = 'peeker') {
    let [wins, loses] = [0, 512];
    while (loses - wins > 4) {
      const reactionMs = (wins + loses) / 2;
      const scenario = duel({
        peeker: { pingMs: peekerPing, reactionMs: PEEKER_REACTION_MS },
        holder: { pingMs: holderPing, reactionMs },
        you,
        peekTime: 0.5,
      });
      const deaths = runGame({ ...scenario, duration: 1.3 }).instants(GameEvent.PlayerKilled);
      expect(deaths).toHaveLength(1);
      if (deaths[0].value === (you === 'peeker' ? 0 : 1)) wins = reactionMs;
      else loses = reactionMs;
    }
    return PEEKER_REACTION_MS - wins;
  }

  // Commands and snapshots wait for ticks, so the advantage moves in steps of one, found to 4 ms.
  const TICK_MS = 1e3 / 64;
  const STEP_MS = TICK_MS + 4;

  test.each(['peeker', 'holder'])(
    "grows one for one with the holder's ping, playing the %s",
    (you) => {
      const base = advantageMs(20, 20, you);
      expect(base).toBeGreaterThan(20 + TICK_MS);
      for (const more of [100, 280])
        expect(Math.abs(advantageMs(20, 20 + more, you) - base - more)).toBeLessThanOrEqual(
          STEP_MS,
        );
    },
  );

  test('of two shots that wait for the same tick, the first to arrive wins', () => {
    const dead = (ownLag, otherLag) => {
      const player = (net_fakelag, aimAt) => ({
        cvars: { net_fakelag },
        inputs: [{ time: 0.5, aimAt, fire: true }],
      });
      const run = runGame({
        ...TWO_HOSTS,
        duration: 1,
        shotDamage: 100,
        ...player(ownLag, 1),
        otherClients: [player(otherLag, 0)],
      });
      return run.instants(GameEvent.PlayerKilled);
    };
    const [[first], [second]] = [dead(20, 21), dead(21, 20)];
    expect([first.value, second.value]).toEqual([1, 0]);
    expect(first.time).toBe(second.time);
  });

  test("does not grow with the peeker's ping", () => {
    const base = advantageMs(20, 50);
    for (const ping of [60, 130, 250])
      expect(Math.abs(advantageMs(ping, 50) - base)).toBeLessThanOrEqual(STEP_MS);
  });
});
