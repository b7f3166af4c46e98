import fc from 'fast-check';
import { expect, test } from 'vitest';
import { netGraphAt } from '../features/network/net-graph-reading.ts';
import { runGame, TWO_HOSTS } from '../features/world/test-runs.ts';
import { parseScenario } from './scenario/parse.ts';
import { Simulation } from './simulation.ts';

const SEEDED = { seed: 20121108, numRuns: 150 };
const at = (time, command, host) => ({ time, command, host });

function hostsAfter(scenario) {
  const simulation = new Simulation(parseScenario(scenario), { tracer: null });
  simulation.runUntil(Infinity);
  return simulation.drivers.map(({ host }) => host);
}

const RESTART = [at(0.1, 'disconnect', 'server'), at(0.5, 'map depot')];
const LOADS = [
  { ...TWO_HOSTS, script: [at(0.5, 'changelevel depot')] },
  { ...TWO_HOSTS, script: [at(0.5, 'changelevel2 depot')] },
  { ...TWO_HOSTS, script: [at(0.5, 'map depot')] },
  { ...TWO_HOSTS, script: [at(0.5, 'map depot')], start: 'menu' },
  { ...TWO_HOSTS, script: RESTART },
  { ...TWO_HOSTS, events: [{ type: 'workshopMap', time: 0.5, map: 'depot', downloadMs: 200 }] },
  { role: 'listen', script: [at(0.5, 'changelevel depot')] },
  { role: 'singleplayer', script: [at(0.2, 'save quick'), at(0.5, 'load quick')] },
  { role: 'singleplayer', script: [at(0.5, 'restart')] },
];
const link = fc.record({
  net_fakelag: fc.oneof(fc.nat(40), fc.nat(1000)),
  net_fakejitter: fc.nat(100),
});

test('a disconnect at any moment of a load leaves the client out, and its slot free', () => {
  const moment = fc.integer({ min: 550, max: 2500 });
  const side = fc.constantFrom('client', 'server');
  fc.assert(
    fc.property(fc.constantFrom(...LOADS), moment, side, link, (load, ms, side, cvars) => {
      const script = [...(load.script ?? []), at(ms / 1e3, 'disconnect', side)];
      const hosts = hostsAfter({ ...load, script, duration: 5, cvars: { ...cvars, fps_max: 60 } });
      expect(hosts[0].client.signon).toBe('disconnected');
      expect(hosts.at(-1).server.slots).toEqual([]);
    }),
    SEEDED,
  );
});

test('a client whose goodbye is lost is not taken into the next level', () => {
  const script = [
    at(0.5, 'net_fakeloss 100; disconnect'),
    at(1, 'net_fakeloss 0; changelevel depot'),
  ];
  const [client, server] = hostsAfter({ ...TWO_HOSTS, script, duration: 3 });
  expect([client.client.signon, server.server.slots]).toEqual(['disconnected', []]);
});

test('at any lag, a new game takes in a client that left before it or was sent away', () => {
  fc.assert(
    fc.property(link, fc.boolean(), (cvars, leaves) => {
      const script = [...(leaves ? [at(0.4, 'disconnect')] : []), ...RESTART];
      const [client, server] = hostsAfter({ ...TWO_HOSTS, script, cvars, duration: 4 });
      expect([client.client.signon, server.server.slots.length]).toEqual(['active', 1]);
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test.each([
  ['in the menu', 0.3, { script: [at(0.1, 'disconnect'), at(0.5, 'map depot')] }],
  ['during a load', 0.9, { script: [at(0.5, 'changelevel depot')] }],
  ['away from a remote server', 0.4, { ...TWO_HOSTS, script: RESTART }],
])('a key pressed %s does nothing later, but one that is held still moves', (_, time, scenario) => {
  const play = (inputs) => runGame({ ...scenario, inputs, duration: 3 });
  const run = play([{ time, fire: true, throw: true, move: 'down' }]);
  const names = ['KeyPressed', 'PressSampled', 'ShotHit', 'ShotMissed', 'GrenadeThrown'];
  expect(names.flatMap((name) => run.instants(name))).toEqual([]);
  expect(run.world.players[0].body.y).toBeGreaterThan(play([]).world.players[0].body.y);
});

test.each([
  ['a host error on a listen server', { events: [{ type: 'hostError', time: 1.2 }] }],
  ['a lost goodbye', { ...TWO_HOSTS, script: [at(1.2, 'net_fakeloss 100; disconnect', 'client')] }],
])('after %s, net_graph shows no snapshots and no ping', (_, scenario) => {
  const { trace } = runGame({ ...scenario, duration: 3 });
  expect(netGraphAt(trace, 1.1).link.snapshotsPerSecond).toBeCloseTo(64, -0.5);
  expect(netGraphAt(trace, 2.9).link).toMatchObject({ snapshotsPerSecond: 0, pingSeconds: null });
});
