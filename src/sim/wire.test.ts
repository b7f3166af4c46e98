import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_BASELINE_AGE } from '../engine/net/baselines.ts';
import { HEADER_BYTES } from '../engine/net/transport.ts';
import { createRandom, nextRandom } from '../engine/random.ts';
import { rowsOf, TWO_HOSTS } from '../features/world/test-runs.ts';
import { GameCounter } from '../game/events.ts';
import { snapshotTraffic } from './recording/traffic.ts';
import { runScenario } from './run-scenario.ts';
import { parseScenario } from './scenario/parse.ts';
import { Simulation } from './simulation.ts';

const BUSY = {
  ...TWO_HOSTS,
  duration: 2,
  bots: 4,
  inputs: [
    { time: 0.1, move: 'right', aimAt: 1, throw: true },
    { time: 0.6, move: 'up-left', fire: true },
  ],
};
const serverOf = (scenario) => runScenario(scenario).hosts.at(-1);

/** Worse than the port allows: it hands over old packets, and some of them twice. */
function unruly(receive, random, { loss, delay, repeat }) {
  const held = [];
  return (slot) => {
    for (let packet; (packet = receive(slot));) if (nextRandom(random) >= loss) held.push(packet);
    if (held.length === 0 || nextRandom(random) < delay) return undefined;
    const index = Math.floor(nextRandom(random) * held.length);
    return nextRandom(random) < repeat ? held[index] : held.splice(index, 1)[0];
  };
}

test('under any loss, reordering and duplication, each accepted snapshot is the server’s world', () => {
  const share = fc.integer({ min: 0, max: 70 }).map((percent) => percent / 100);
  const faults = fc.record({ loss: share, delay: share, repeat: share });
  fc.assert(
    fc.property(fc.nat(1000), faults, (seed, faults) => {
      const random = createRandom(seed, 9);
      const sent = new Map();
      const accepted = [];
      function onLaunch({ transport, gameDll, clientDll }) {
        for (const name of ['receiveFromServer', 'receiveFromClient'])
          transport[name] = unruly(transport[name].bind(transport), random, faults);
        const { snapshot } = gameDll;
        const { receiveSnapshot } = clientDll;
        gameDll.snapshot = (slot) => {
          const made = snapshot(slot);
          sent.set(made.scene.tick, structuredClone(made));
          return made;
        };
        clientDll.receiveSnapshot = (read, tick) => {
          accepted.push([tick, read]);
          receiveSnapshot(read, tick);
        };
      }
      const scenario = parseScenario({ ...BUSY, seed, cvars: { net_fakelag: 30 } });
      new Simulation(scenario, { tracer: null, onLaunch }).runUntil(Infinity);
      expect(accepted.length).toBeGreaterThan(10);
      accepted.forEach(([tick, read], index) => {
        expect(read).toEqual(sent.get(tick));
        expect(tick).toBeGreaterThan(accepted[index - 1]?.[0] ?? 0);
      });
    }),
    { seed: 16, numRuns: 10 },
  );
});

describe('a snapshot’s baseline', () => {
  test('is a round trip old, and until the first answer there is none', () => {
    const rows = rowsOf(serverOf({ ...BUSY, cvars: { net_fakelag: 50 } }).snapshots);
    const [first] = rows.filter(({ count }) => count > 0);
    for (const { time, newest, baseline } of rows.filter(({ count }) => count > 0)) {
      if (time < first.time + 0.1) expect(baseline).toBe(0);
      if (time > first.time + 0.3)
        expect(Math.abs((newest - baseline) / 64 - 0.125)).toBeLessThan(0.026);
    }
  });

  test('is given up when it is too old to keep, and found again afterwards', () => {
    const script = [
      { time: 0.5, command: 'net_fakeloss 100' },
      { time: 2, command: 'net_fakeloss 0' },
    ];
    const cvars = { cl_updaterate: 128 };
    const { snapshots } = serverOf({ ...TWO_HOSTS, tickrate: 128, duration: 2.5, script, cvars });
    const at = (time) => snapshots.row(snapshots.rowAt(time));
    const ages = rowsOf(snapshots).map(({ newest, baseline }) => baseline && newest - baseline);
    expect(Math.max(...ages)).toBe(MAX_BASELINE_AGE);
    expect(at(1.9).baseline).toBe(0);
    expect(at(2.4).baseline).toBeGreaterThan(0);
    expect(at(2.4).bytes).toBeLessThan(at(1.9).bytes);
  });
});

describe('rate', () => {
  test('no client gets more than its rate in any second, give or take one packet', () => {
    const cvars = fc.record({
      rate: fc.integer({ min: 500, max: 12_000 }),
      net_fakelag: fc.nat(150),
      net_fakeloss: fc.nat(30),
    });
    fc.assert(
      fc.property(cvars, fc.constantFrom(64, 128), (cvars, tickrate) => {
        const events = [{ type: 'hitch', time: 1, ms: 200, host: 'server' }];
        const rows = rowsOf(serverOf({ ...BUSY, duration: 3, tickrate, cvars, events }).snapshots);
        for (const { time: from } of rows) {
          const second = rows.filter(({ time }) => time >= from && time <= from + 1);
          const allButLast = second.slice(0, -1).reduce((sum, { bytes }) => sum + bytes, 0);
          expect(allButLast).toBeLessThanOrEqual(cvars.rate);
        }
      }),
      { seed: 16, numRuns: 10 },
    );
  });

  const trafficWith = (scenario) => snapshotTraffic(serverOf({ duration: 3, ...scenario }), 1, 3);

  test('a snapshot is choked, not queued: a line a little too slow carries every second one', () => {
    const free = trafficWith(TWO_HOSTS);
    const tight = trafficWith({ ...TWO_HOSTS, cvars: { rate: 0.9 * free.bytesPerSecond } });
    expect(free).toMatchObject({ sent: 128, chokeShare: 0, lossShare: 0 });
    expect(tight).toMatchObject({ sent: 64, chokeShare: 0.5, lossShare: 0 });
  });

  test.each([
    ['sv_maxrate lowers it', { ...TWO_HOSTS, cvars: { rate: 1e5, sv_maxrate: 2000 } }, 0.5],
    ['sv_maxrate bounds "no limit"', { ...TWO_HOSTS, cvars: { sv_maxrate: 2000 } }, 0.5],
    ['sv_minrate raises it', { ...TWO_HOSTS, cvars: { rate: 2000, sv_minrate: 1e5 } }, 0],
    ['a stand-in has one too', { role: 'dedicated', cvars: { rate: 2000 } }, 0.5],
    ['loopback has none', { cvars: { rate: 100 } }, 0],
  ])('%s', (_, scenario, chokeShare) => {
    expect(trafficWith(scenario).chokeShare).toBe(chokeShare);
  });

  test('choke leaves the prediction exact for a player whom nothing touches', () => {
    const cvars = { rate: 1500, net_fakelag: 60 };
    const trace = runScenario({
      ...BUSY,
      bots: 0,
      inputs: [{ time: 0.3, move: 'up-right' }],
      cvars,
    });
    expect(snapshotTraffic(trace.hosts[1], 0, 2).chokeShare).toBeGreaterThan(0.5);
    expect(trace.hosts[0].counters(GameCounter.PredictionErrorUnits).length).toBe(0);
  });
});

test.each([
  [{ sv_maxupdaterate: 32 }, 32, 64],
  [{ sv_maxcmdrate: 32 }, 128, 32],
  [{ sv_maxcmdrate: 32, sv_mincmdrate: 0, cl_cmdrate: 128 }, 128, 32],
])('the server bounds the packet rates from above: %o', (bounds, snapshots, commands) => {
  const cvars = { cl_updaterate: 128, ...bounds };
  const [client, server] = runScenario({ ...TWO_HOSTS, tickrate: 128, duration: 2, cvars }).hosts;
  const lastSecond = (table) => table.rowAt(2) - table.rowAt(1);
  expect(Math.abs(lastSecond(server.snapshots) - snapshots)).toBeLessThanOrEqual(1);
  expect(Math.abs(lastSecond(client.commandPackets) - commands)).toBeLessThanOrEqual(1);
});

test('a game with no wire format hands its snapshots over by reference', () => {
  const world = {};
  const received = new Set();
  const game = () => ({
    server: { snapshot: () => world },
    client: { receiveSnapshot: (snapshot) => received.add(snapshot) },
  });
  const simulation = new Simulation(parseScenario({ ...TWO_HOSTS, duration: 0.5 }), { game });
  simulation.runUntil(Infinity);
  expect([...received]).toHaveLength(1);
  expect(received.has(world)).toBe(true);
  expect(simulation.trace.hosts[1].snapshots.row(10).bytes).toBe(HEADER_BYTES);
});
